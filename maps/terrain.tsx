<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="terrain" tilewidth="64" tileheight="64" tilecount="1100" columns="25">
 <image source="terrain.png" width="1600" height="2816" />
 <tile id="0" type="grass" />
 <tile id="1" type="grass" />
 <tile id="2" type="grass" />
 <tile id="3" type="grass" />
 <tile id="4" type="grass" />
 <tile id="5" type="grass" />
 <tile id="6" type="grass" />
 <tile id="7" type="grass" />
 <tile id="8" type="grass" />
 <tile id="9" type="grass" />
 <tile id="10" type="grass" />
 <tile id="11" type="grass" />
 <tile id="12" type="grass" />
 <tile id="13" type="ritual circle" />
 <tile id="14" type="ritual circle" />
 <tile id="15" type="ritual circle" />
 <tile id="16" type="ritual circle" />
 <tile id="17" type="ritual circle" />
 <tile id="18" type="floorboards" />
 <tile id="19" type="floorboards" />
 <tile id="20" type="floorboards" />
 <tile id="21" type="floorboards" />
 <tile id="22" type="floorboards" />
 <tile id="23" type="floorboards" />
 <tile id="24" type="floorboards" />
 <tile id="25" type="grass" />
 <tile id="26" type="grass" />
 <tile id="27" type="grass" />
 <tile id="28" type="grass" />
 <tile id="29" type="grass" />
 <tile id="30" type="grass" />
 <tile id="31" type="grass" />
 <tile id="32" type="grass" />
 <tile id="33" type="grass" />
 <tile id="34" type="grass" />
 <tile id="35" type="grass" />
 <tile id="36" type="grass" />
 <tile id="37" type="grass" />
 <tile id="38" type="ritual circle" />
 <tile id="39" type="ritual circle" />
 <tile id="40" type="ritual circle" />
 <tile id="41" type="ritual circle" />
 <tile id="42" type="ritual circle" />
 <tile id="43" type="floorboards" />
 <tile id="44" type="floorboards" />
 <tile id="45" type="floorboards" />
 <tile id="46" type="floorboards" />
 <tile id="47" type="floorboards" />
 <tile id="48" type="floorboards" />
 <tile id="49" type="floorboards" />
 <tile id="50" type="grass" />
 <tile id="51" type="grass" />
 <tile id="52" type="grass" />
 <tile id="53" type="grass" />
 <tile id="54" type="grass" />
 <tile id="55" type="grass" />
 <tile id="56" type="grass" />
 <tile id="57" type="grass" />
 <tile id="58" type="grass" />
 <tile id="59" type="grass" />
 <tile id="60" type="grass" />
 <tile id="61" type="grass" />
 <tile id="62" type="grass" />
 <tile id="63" type="ritual circle" />
 <tile id="64" type="ritual circle" />
 <tile id="65" type="ritual circle" />
 <tile id="66" type="ritual circle" />
 <tile id="67" type="ritual circle" />
 <tile id="68" type="floorboards" />
 <tile id="69" type="floorboards" />
 <tile id="70" type="floorboards" />
 <tile id="71" type="floorboards" />
 <tile id="72" type="floorboards" />
 <tile id="73" type="floorboards" />
 <tile id="74" type="floorboards" />
 <tile id="75" type="grass" />
 <tile id="76" type="grass" />
 <tile id="77" type="grass" />
 <tile id="78" type="grass" />
 <tile id="79" type="grass" />
 <tile id="80" type="grass" />
 <tile id="81" type="grass" />
 <tile id="82" type="grass" />
 <tile id="83" type="grass" />
 <tile id="84" type="grass" />
 <tile id="85" type="grass" />
 <tile id="86" type="grass" />
 <tile id="87" type="grass" />
 <tile id="88" type="ritual circle" />
 <tile id="89" type="ritual circle" />
 <tile id="90" type="ritual circle" />
 <tile id="91" type="ritual circle" />
 <tile id="92" type="ritual circle" />
 <tile id="93" type="floorboards" />
 <tile id="94" type="floorboards" />
 <tile id="95" type="floorboards" />
 <tile id="96" type="floorboards" />
 <tile id="97" type="floorboards" />
 <tile id="98" type="floorboards" />
 <tile id="99" type="floorboards" />
 <tile id="100" type="grass" />
 <tile id="101" type="grass" />
 <tile id="102" type="grass" />
 <tile id="103" type="grass" />
 <tile id="104" type="grass" />
 <tile id="105" type="grass" />
 <tile id="106" type="grass" />
 <tile id="107" type="grass" />
 <tile id="108" type="grass" />
 <tile id="109" type="grass" />
 <tile id="110" type="grass" />
 <tile id="111" type="grass" />
 <tile id="112" type="grass" />
 <tile id="113" type="ritual circle" />
 <tile id="114" type="ritual circle" />
 <tile id="115" type="ritual circle" />
 <tile id="116" type="ritual circle" />
 <tile id="117" type="ritual circle" />
 <tile id="118" type="tiled house">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="119" type="tiled house">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="120" type="tiled house">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="121" type="tiled house">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="122" type="cottage">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="123" type="cottage">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="124" type="cottage">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="125" type="grass" />
 <tile id="126" type="grass" />
 <tile id="127" type="grass" />
 <tile id="128" type="grass" />
 <tile id="129" type="grass" />
 <tile id="130" type="grass" />
 <tile id="131" type="grass" />
 <tile id="132" type="grass" />
 <tile id="133" type="grass" />
 <tile id="134" type="grass" />
 <tile id="135" type="grass" />
 <tile id="136" type="grass" />
 <tile id="137" type="grass" />
 <tile id="138" type="slate house">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="139" type="slate house">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="140" type="slate house">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="141" type="slate house">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="142" type="lush grass" />
 <tile id="143" type="tiled house">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="144" type="tiled house">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="145" type="tiled house">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="146" type="tiled house">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="147" type="cottage">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="148" type="cottage">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="149" type="cottage">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="150" type="grass" />
 <tile id="151" type="grass" />
 <tile id="152" type="grass" />
 <tile id="153" type="grass" />
 <tile id="154" type="grass" />
 <tile id="155" type="grass" />
 <tile id="156" type="grass" />
 <tile id="157" type="grass" />
 <tile id="158" type="grass" />
 <tile id="159" type="grass" />
 <tile id="160" type="grass" />
 <tile id="161" type="grass" />
 <tile id="162" type="grass" />
 <tile id="163" type="slate house">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="164" type="slate house">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="165" type="slate house">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="166" type="slate house">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="167" type="lush grass" />
 <tile id="168" type="tiled house">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="169" type="tiled house">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="170" type="tiled house">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="171" type="tiled house">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="172" type="cottage">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="173" type="cottage">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="174" type="cottage">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="175" type="grass" />
 <tile id="176" type="grass" />
 <tile id="177" type="grass" />
 <tile id="178" type="grass" />
 <tile id="179" type="grass" />
 <tile id="180" type="grass" />
 <tile id="181" type="grass" />
 <tile id="182" type="grass" />
 <tile id="183" type="grass" />
 <tile id="184" type="grass" />
 <tile id="185" type="grass" />
 <tile id="186" type="grass" />
 <tile id="187" type="grass" />
 <tile id="188" type="slate house">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="189" type="slate house">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="190" type="slate house">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="191" type="slate house">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="192" type="barn">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="193" type="barn">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="194" type="barn">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="195" type="barn">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="196" type="barn">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="197" type="tent">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="198" type="tent">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="199" type="lush grass" />
 <tile id="200" type="grass" />
 <tile id="201" type="grass" />
 <tile id="202" type="grass" />
 <tile id="203" type="grass" />
 <tile id="204" type="grass" />
 <tile id="205" type="grass" />
 <tile id="206" type="grass" />
 <tile id="207" type="grass" />
 <tile id="208" type="grass" />
 <tile id="209" type="grass" />
 <tile id="210" type="grass" />
 <tile id="211" type="grass" />
 <tile id="212" type="grass" />
 <tile id="213" type="firelight" />
 <tile id="214" type="firelight" />
 <tile id="215" type="firelight" />
 <tile id="216" type="firelight" />
 <tile id="217" type="barn">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="218" type="barn">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="219" type="barn">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="220" type="barn">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="221" type="barn">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="222" type="tent">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="223" type="tent">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="224" type="lush grass" />
 <tile id="225" type="rug" />
 <tile id="226" type="rug" />
 <tile id="227" type="rug" />
 <tile id="228" type="arches" />
 <tile id="229" type="arches" />
 <tile id="230" type="arches" />
 <tile id="231" type="gate">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="232" type="gate">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="233" type="hearth">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="234" type="hearth">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="235" type="cart">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="236" type="cart">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="237" type="lush grass" />
 <tile id="238" type="firelight" />
 <tile id="239" type="firelight" />
 <tile id="240" type="firelight" />
 <tile id="241" type="firelight" />
 <tile id="242" type="barn">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="243" type="barn">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="244" type="barn">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="245" type="barn">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="246" type="barn">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="247" type="lush grass" />
 <tile id="248" type="lush grass" />
 <tile id="249" type="lush grass" />
 <tile id="250" type="rug" />
 <tile id="251" type="rug" />
 <tile id="252" type="rug" />
 <tile id="253" type="lush grass" />
 <tile id="254" type="lush grass" />
 <tile id="255" type="lush grass" />
 <tile id="256" type="lush grass" />
 <tile id="257" type="lush grass" />
 <tile id="258" type="lush grass" />
 <tile id="259" type="lush grass" />
 <tile id="260" type="lush grass" />
 <tile id="261" type="lush grass" />
 <tile id="262" type="lush grass" />
 <tile id="263" type="lush grass" />
 <tile id="264" type="lush grass" />
 <tile id="265" type="road" />
 <tile id="266" type="road" />
 <tile id="267" type="road" />
 <tile id="268" type="road" />
 <tile id="269" type="road" />
 <tile id="270" type="road" />
 <tile id="271" type="road" />
 <tile id="272" type="road" />
 <tile id="273" type="road" />
 <tile id="274" type="road" />
 <tile id="275" type="road" />
 <tile id="276" type="road" />
 <tile id="277" type="road" />
 <tile id="278" type="road" />
 <tile id="279" type="road" />
 <tile id="280" type="road" />
 <tile id="281" type="road" />
 <tile id="282" type="road" />
 <tile id="283" type="road" />
 <tile id="284" type="road" />
 <tile id="285" type="road" />
 <tile id="286" type="road" />
 <tile id="287" type="road" />
 <tile id="288" type="road" />
 <tile id="289" type="road" />
 <tile id="290" type="road" />
 <tile id="291" type="road" />
 <tile id="292" type="road" />
 <tile id="293" type="road" />
 <tile id="294" type="road" />
 <tile id="295" type="road" />
 <tile id="296" type="road" />
 <tile id="297" type="road" />
 <tile id="298" type="road" />
 <tile id="299" type="road" />
 <tile id="300" type="road" />
 <tile id="301" type="road" />
 <tile id="302" type="road" />
 <tile id="303" type="road" />
 <tile id="304" type="road" />
 <tile id="305" type="road" />
 <tile id="306" type="road" />
 <tile id="307" type="road" />
 <tile id="308" type="road" />
 <tile id="309" type="road" />
 <tile id="310" type="road" />
 <tile id="311" type="road" />
 <tile id="312" type="road" />
 <tile id="313" type="road" />
 <tile id="314" type="road" />
 <tile id="315" type="road" />
 <tile id="316" type="road" />
 <tile id="317" type="road" />
 <tile id="318" type="road" />
 <tile id="319" type="road" />
 <tile id="320" type="road" />
 <tile id="321" type="road" />
 <tile id="322" type="road" />
 <tile id="323" type="road" />
 <tile id="324" type="road" />
 <tile id="325" type="road" />
 <tile id="326" type="road" />
 <tile id="327" type="road" />
 <tile id="328" type="road" />
 <tile id="329" type="road" />
 <tile id="330" type="road" />
 <tile id="331" type="road" />
 <tile id="332" type="road" />
 <tile id="333" type="road" />
 <tile id="334" type="road" />
 <tile id="335" type="road" />
 <tile id="336" type="road" />
 <tile id="337" type="road" />
 <tile id="338" type="road" />
 <tile id="339" type="road" />
 <tile id="340" type="road" />
 <tile id="341" type="road" />
 <tile id="342" type="road" />
 <tile id="343" type="road" />
 <tile id="344" type="road" />
 <tile id="345" type="road" />
 <tile id="346" type="road" />
 <tile id="347" type="road" />
 <tile id="348" type="road" />
 <tile id="349" type="road" />
 <tile id="350" type="road" />
 <tile id="351" type="road" />
 <tile id="352" type="road" />
 <tile id="353" type="road" />
 <tile id="354" type="road" />
 <tile id="355" type="road" />
 <tile id="356" type="road" />
 <tile id="357" type="road" />
 <tile id="358" type="road" />
 <tile id="359" type="road" />
 <tile id="360" type="road" />
 <tile id="361" type="road" />
 <tile id="362" type="road" />
 <tile id="363" type="road" />
 <tile id="364" type="road" />
 <tile id="365" type="road" />
 <tile id="366" type="road" />
 <tile id="367" type="road" />
 <tile id="368" type="road" />
 <tile id="369" type="road" />
 <tile id="370" type="road" />
 <tile id="371" type="road" />
 <tile id="372" type="road" />
 <tile id="373" type="road" />
 <tile id="374" type="road" />
 <tile id="375" type="road" />
 <tile id="376" type="road" />
 <tile id="377" type="road" />
 <tile id="378" type="road" />
 <tile id="379" type="road" />
 <tile id="380" type="road" />
 <tile id="381" type="road" />
 <tile id="382" type="road" />
 <tile id="383" type="road" />
 <tile id="384" type="road" />
 <tile id="385" type="road" />
 <tile id="386" type="road" />
 <tile id="387" type="road" />
 <tile id="388" type="road" />
 <tile id="389" type="road" />
 <tile id="390" type="road" />
 <tile id="391" type="road" />
 <tile id="392" type="road" />
 <tile id="393" type="road" />
 <tile id="394" type="road" />
 <tile id="395" type="road" />
 <tile id="396" type="road" />
 <tile id="397" type="road" />
 <tile id="398" type="road" />
 <tile id="399" type="road" />
 <tile id="400" type="road" />
 <tile id="401" type="road" />
 <tile id="402" type="road" />
 <tile id="403" type="road" />
 <tile id="404" type="road" />
 <tile id="405" type="road" />
 <tile id="406" type="road" />
 <tile id="407" type="road" />
 <tile id="408" type="road" />
 <tile id="409" type="road" />
 <tile id="410" type="road" />
 <tile id="411" type="road" />
 <tile id="412" type="road" />
 <tile id="413" type="road" />
 <tile id="414" type="road" />
 <tile id="415" type="cobbles" />
 <tile id="416" type="cobbles" />
 <tile id="417" type="cobbles" />
 <tile id="418" type="cobbles" />
 <tile id="419" type="cobbles" />
 <tile id="420" type="cobbles" />
 <tile id="421" type="cobbles" />
 <tile id="422" type="cobbles" />
 <tile id="423" type="cobbles" />
 <tile id="424" type="cobbles" />
 <tile id="425" type="cobbles" />
 <tile id="426" type="cobbles" />
 <tile id="427" type="cobbles" />
 <tile id="428" type="cobbles" />
 <tile id="429" type="cobbles" />
 <tile id="430" type="cobbles" />
 <tile id="431" type="cobbles" />
 <tile id="432" type="cobbles" />
 <tile id="433" type="cobbles" />
 <tile id="434" type="cobbles" />
 <tile id="435" type="cobbles" />
 <tile id="436" type="cobbles" />
 <tile id="437" type="cobbles" />
 <tile id="438" type="cobbles" />
 <tile id="439" type="cobbles" />
 <tile id="440" type="cobbles" />
 <tile id="441" type="cobbles" />
 <tile id="442" type="cobbles" />
 <tile id="443" type="cobbles" />
 <tile id="444" type="cobbles" />
 <tile id="445" type="flagstones" />
 <tile id="446" type="flagstones" />
 <tile id="447" type="flagstones" />
 <tile id="448" type="flagstones" />
 <tile id="449" type="flagstones" />
 <tile id="450" type="flagstones" />
 <tile id="451" type="flagstones" />
 <tile id="452" type="flagstones" />
 <tile id="453" type="flagstones" />
 <tile id="454" type="flagstones" />
 <tile id="455" type="flagstones" />
 <tile id="456" type="flagstones" />
 <tile id="457" type="flagstones" />
 <tile id="458" type="flagstones" />
 <tile id="459" type="flagstones" />
 <tile id="460" type="flagstones" />
 <tile id="461" type="broken flagstones" />
 <tile id="462" type="broken flagstones" />
 <tile id="463" type="broken flagstones" />
 <tile id="464" type="broken flagstones" />
 <tile id="465" type="broken flagstones" />
 <tile id="466" type="broken flagstones" />
 <tile id="467" type="broken flagstones" />
 <tile id="468" type="broken flagstones" />
 <tile id="469" type="broken flagstones" />
 <tile id="470" type="broken flagstones" />
 <tile id="471" type="broken flagstones" />
 <tile id="472" type="broken flagstones" />
 <tile id="473" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="474" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="475" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="476" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="477" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="478" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="479" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="480" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="481" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="482" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="483" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="484" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="485" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="486" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="487" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="488" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="489" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="490" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="491" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="492" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="493" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="494" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="495" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="496" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="497" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="498" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="499" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="500" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="501" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="502" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="503" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="504" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="505" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="506" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="507" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="508" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="509" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="510" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="511" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="512" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="513" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="514" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="515" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="516" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="517" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="518" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="519" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="520" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="521" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="522" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="523" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="524" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="525" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="526" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="527" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="528" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="529" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="530" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="531" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="532" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="533" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="534" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="535" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="536" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="537" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="538" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="539" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="540" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="541" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="542" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="543" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="544" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="545" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="546" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="547" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="548" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="549" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="550" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="551" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="552" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="553" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="554" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="555" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="556" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="557" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="558" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="559" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="560" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="561" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="562" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="563" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="564" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="565" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="566" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="567" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="568" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="569" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="570" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="571" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="572" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="573" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="574" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="575" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="576" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="577" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="578" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="579" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="580" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="581" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="582" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="583" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="584" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="585" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="586" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="587" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="588" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="589" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="590" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="591" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="592" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="593" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="594" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="595" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="596" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="597" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="598" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="599" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="600" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="601" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="602" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="603" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="604" type="water">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="605" type="bridge east">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="606" type="bridge east">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="607" type="bridge east">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="608" type="bridge east">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="609" type="bridge east">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="610" type="bridge east">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="611" type="bridge east">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="612" type="bridge east">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="613" type="bridge east">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="614" type="bridge east">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="615" type="bridge east">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="616" type="bridge east">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="617" type="bridge east">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="618" type="bridge east">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="619" type="bridge east">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="620" type="bridge east">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="621" type="bridge east">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="622" type="bridge east">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="623" type="bridge east">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="624" type="bridge east">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="625" type="bridge east">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="626" type="bridge east">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="627" type="bridge east">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="628" type="bridge east">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="629" type="bridge north">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="630" type="bridge north">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="631" type="bridge north">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="632" type="bridge north">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="633" type="bridge north">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="634" type="bridge north">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="635" type="bridge north">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="636" type="bridge north">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="637" type="bridge north">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="638" type="bridge north">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="639" type="bridge north">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="640" type="bridge north">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="641" type="bridge north">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="642" type="bridge north">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="643" type="bridge north">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="644" type="bridge north">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="645" type="bridge north">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="646" type="bridge north">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="647" type="bridge north">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="648" type="bridge north">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="649" type="bridge north">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="650" type="bridge north">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="651" type="bridge north">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="652" type="bridge north">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="653" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="654" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="655" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="656" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="657" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="658" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="659" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="660" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="661" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="662" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="663" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="664" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="665" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="666" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="667" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="668" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="669" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="670" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="671" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="672" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="673" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="674" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="675" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="676" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="677" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="678" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="679" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="680" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="681" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="682" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="683" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="684" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="685" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="686" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="687" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="688" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="689" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="690" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="691" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="692" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="693" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="694" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="695" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="696" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="697" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="698" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="699" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="700" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="701" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="702" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="703" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="704" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="705" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="706" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="707" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="708" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="709" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="710" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="711" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="712" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="713" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="714" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="715" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="716" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="717" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="718" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="719" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="720" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="721" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="722" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="723" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="724" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="725" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="726" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="727" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="728" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="729" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="730" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="731" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="732" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="733" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="734" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="735" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="736" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="737" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="738" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="739" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="740" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="741" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="742" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="743" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="744" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="745" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="746" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="747" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="748" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="749" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="750" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="751" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="752" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="753" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="754" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="755" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="756" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="757" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="758" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="759" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="760" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="761" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="762" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="763" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="764" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="765" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="766" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="767" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="768" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="769" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="770" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="771" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="772" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="773" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="774" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="775" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="776" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="777" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="778" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="779" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="780" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="781" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="782" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="783" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="784" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="785" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="786" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="787" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="788" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="789" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="790" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="791" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="792" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="793" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="794" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="795" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="796" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="797" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="798" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="799" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="800" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="801" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="802" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="803" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="804" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="805" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="806" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="807" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="808" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="809" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="810" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="811" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="812" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="813" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="814" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="815" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="816" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="817" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="818" type="stone wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="819" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="820" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="821" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="822" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="823" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="824" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="825" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="826" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="827" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="828" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="829" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="830" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="831" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="832" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="833" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="834" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="835" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="836" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="837" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="838" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="839" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="840" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="841" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="842" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="843" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="844" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="845" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="846" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="847" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="848" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="849" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="850" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="851" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="852" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="853" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="854" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="855" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="856" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="857" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="858" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="859" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="860" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="861" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="862" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="863" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="864" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="865" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="866" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="867" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="868" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="869" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="870" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="871" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="872" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="873" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="874" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="875" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="876" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="877" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="878" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="879" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="880" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="881" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="882" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="883" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="884" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="885" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="886" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="887" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="888" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="889" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="890" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="891" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="892" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="893" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="894" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="895" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="896" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="897" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="898" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="899" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="900" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="901" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="902" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="903" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="904" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="905" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="906" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="907" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="908" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="909" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="910" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="911" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="912" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="913" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="914" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="915" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="916" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="917" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="918" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="919" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="920" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="921" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="922" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="923" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="924" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="925" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="926" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="927" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="928" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="929" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="930" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="931" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="932" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="933" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="934" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="935" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="936" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="937" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="938" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="939" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="940" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="941" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="942" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="943" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="944" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="945" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="946" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="947" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="948" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="949" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="950" type="timber wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="951" type="shadow north" />
 <tile id="952" type="shadow west" />
 <tile id="953" type="shadow corner" />
 <tile id="954" type="shadow north west" />
 <tile id="955" type="shadow north corner" />
 <tile id="956" type="shadow west corner" />
 <tile id="957" type="shadow north west corner" />
 <tile id="958" type="low wall">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="959" type="low wall">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="960" type="low wall">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="961" type="low wall">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="962" type="low wall">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="963" type="low wall">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="964" type="low wall">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="965" type="low wall">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="966" type="low wall">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="967" type="low wall">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="968" type="low wall">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="969" type="low wall">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="970" type="low wall">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="971" type="low wall">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="972" type="low wall">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="973" type="low wall">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="974" type="low wall">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="975" type="low wall">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="976" type="low wall">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="977" type="low wall">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="978" type="low wall">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="979" type="low wall">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="980" type="low wall">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="981" type="low wall">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="982" type="low wall">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="983" type="low wall">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="984" type="low wall">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="985" type="low wall">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="986" type="low wall">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="987" type="low wall">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="988" type="low wall">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="989" type="low wall">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="990" type="low wall">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="991" type="low wall">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="992" type="low wall">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="993" type="low wall">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="994" type="low wall">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="995" type="low wall">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="996" type="low wall">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="997" type="low wall">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="998" type="fence">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="999" type="fence">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="1000" type="fence">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="1001" type="fence">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="1002" type="fence">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="1003" type="fence">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="1004" type="fence">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="1005" type="fence">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="1006" type="fence">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="1007" type="fence">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="1008" type="fence">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="1009" type="fence">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="1010" type="fence">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="1011" type="fence">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="1012" type="fence">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="1013" type="fence">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="1014" type="fence">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="1015" type="fence">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="1016" type="fence">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="1017" type="fence">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="1018" type="fence">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="1019" type="fence">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="1020" type="fence">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="1021" type="fence">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="1022" type="flower bed">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="1023" type="flower bed">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="1024" type="flower bed">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="1025" type="flower bed">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="1026" type="flower bed">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="1027" type="flower bed">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="1028" type="flower bed">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="1029" type="flower bed">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="1030" type="flower bed">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="1031" type="flower bed">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="1032" type="flower bed">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="1033" type="flower bed">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="1034" type="flower bed">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="1035" type="flower bed">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="1036" type="flower bed">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="1037" type="flower bed">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="1038" type="bar">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="1039" type="bar">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="1040" type="bar">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="1041" type="bar">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="1042" type="bar">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="1043" type="bar">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="1044" type="bar">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="1045" type="bar">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="1046" type="bar">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="1047" type="bar">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="1048" type="bar">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="1049" type="bar">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="1050" type="bar">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="1051" type="bar">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="1052" type="bar">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="1053" type="bar">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="1054" type="bar">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="1055" type="bar">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="1056" type="bar">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="1057" type="bar">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="1058" type="bar">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="1059" type="bar">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="1060" type="bar">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="1061" type="bar">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="1062" type="flowers" />
 <tile id="1063" type="flowers" />
 <tile id="1064" type="flowers" />
 <tile id="1065" type="flowers" />
 <tile id="1066" type="flowers" />
 <tile id="1067" type="flowers" />
 <tile id="1068" type="flowers" />
 <tile id="1069" type="flowers" />
 <tile id="1070" type="flowers" />
 <tile id="1071" type="flowers" />
 <tile id="1072" type="flowers" />
 <tile id="1073" type="flowers" />
 <tile id="1074" type="litter" />
 <tile id="1075" type="litter" />
 <tile id="1076" type="litter" />
 <tile id="1077" type="litter" />
 <tile id="1078" type="litter" />
 <tile id="1079" type="litter" />
 <tile id="1080" type="straw" />
 <tile id="1081" type="straw" />
 <tile id="1082" type="straw" />
 <tile id="1083" type="straw" />
 <tile id="1084" type="straw" />
 <tile id="1085" type="straw" />
 <wangsets>
  <wangset name="lush grass" type="corner" tile="263">
   <wangcolor name="lush grass" color="#e8c16a" tile="-1" probability="1" />
   <wangtile tileid="142" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="167" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="199" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="224" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="237" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="247" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="248" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="249" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="253" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="254" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="255" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="256" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="257" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="258" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="259" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="260" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="261" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="262" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="263" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="264" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="road" type="corner" tile="334">
   <wangcolor name="road" color="#e8c16a" tile="-1" probability="1" />
   <wangcolor name="track" color="#8fb257" tile="-1" probability="1" />
   <wangtile tileid="265" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="266" wangid="0,0,0,0,0,0,0,2" />
   <wangtile tileid="267" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="268" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="269" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="270" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="271" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="272" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="273" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="274" wangid="0,0,0,0,0,1,0,2" />
   <wangtile tileid="275" wangid="0,0,0,0,0,2,0,0" />
   <wangtile tileid="276" wangid="0,0,0,0,0,2,0,1" />
   <wangtile tileid="277" wangid="0,0,0,0,0,2,0,2" />
   <wangtile tileid="278" wangid="0,0,0,0,0,2,0,2" />
   <wangtile tileid="279" wangid="0,0,0,0,0,2,0,2" />
   <wangtile tileid="280" wangid="0,0,0,0,0,2,0,2" />
   <wangtile tileid="281" wangid="0,0,0,0,0,2,0,2" />
   <wangtile tileid="282" wangid="0,0,0,0,0,2,0,2" />
   <wangtile tileid="283" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="284" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="285" wangid="0,0,0,1,0,0,0,2" />
   <wangtile tileid="286" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="287" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="288" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="289" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="290" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="291" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="292" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="293" wangid="0,0,0,1,0,1,0,2" />
   <wangtile tileid="294" wangid="0,0,0,1,0,2,0,0" />
   <wangtile tileid="295" wangid="0,0,0,1,0,2,0,1" />
   <wangtile tileid="296" wangid="0,0,0,1,0,2,0,2" />
   <wangtile tileid="297" wangid="0,0,0,2,0,0,0,0" />
   <wangtile tileid="298" wangid="0,0,0,2,0,0,0,1" />
   <wangtile tileid="299" wangid="0,0,0,2,0,0,0,2" />
   <wangtile tileid="300" wangid="0,0,0,2,0,1,0,0" />
   <wangtile tileid="301" wangid="0,0,0,2,0,1,0,1" />
   <wangtile tileid="302" wangid="0,0,0,2,0,1,0,2" />
   <wangtile tileid="303" wangid="0,0,0,2,0,2,0,0" />
   <wangtile tileid="304" wangid="0,0,0,2,0,2,0,0" />
   <wangtile tileid="305" wangid="0,0,0,2,0,2,0,0" />
   <wangtile tileid="306" wangid="0,0,0,2,0,2,0,0" />
   <wangtile tileid="307" wangid="0,0,0,2,0,2,0,0" />
   <wangtile tileid="308" wangid="0,0,0,2,0,2,0,0" />
   <wangtile tileid="309" wangid="0,0,0,2,0,2,0,1" />
   <wangtile tileid="310" wangid="0,0,0,2,0,2,0,2" />
   <wangtile tileid="311" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="312" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="313" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="314" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="315" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="316" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="317" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="318" wangid="0,1,0,0,0,0,0,2" />
   <wangtile tileid="319" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="320" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="321" wangid="0,1,0,0,0,1,0,2" />
   <wangtile tileid="322" wangid="0,1,0,0,0,2,0,0" />
   <wangtile tileid="323" wangid="0,1,0,0,0,2,0,1" />
   <wangtile tileid="324" wangid="0,1,0,0,0,2,0,2" />
   <wangtile tileid="325" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="326" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="327" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="328" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="329" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="330" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="331" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="332" wangid="0,1,0,1,0,0,0,2" />
   <wangtile tileid="333" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="334" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="335" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="336" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="337" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="338" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="339" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="340" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="341" wangid="0,1,0,1,0,2,0,0" />
   <wangtile tileid="342" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="343" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="344" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="345" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="346" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="347" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="348" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="349" wangid="0,1,0,2,0,0,0,0" />
   <wangtile tileid="350" wangid="0,1,0,2,0,0,0,1" />
   <wangtile tileid="351" wangid="0,1,0,2,0,0,0,2" />
   <wangtile tileid="352" wangid="0,1,0,2,0,1,0,0" />
   <wangtile tileid="353" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="354" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="355" wangid="0,1,0,2,0,2,0,0" />
   <wangtile tileid="356" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="357" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="358" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="359" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="360" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="361" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="362" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="363" wangid="0,2,0,0,0,0,0,0" />
   <wangtile tileid="364" wangid="0,2,0,0,0,0,0,1" />
   <wangtile tileid="365" wangid="0,2,0,0,0,0,0,2" />
   <wangtile tileid="366" wangid="0,2,0,0,0,0,0,2" />
   <wangtile tileid="367" wangid="0,2,0,0,0,0,0,2" />
   <wangtile tileid="368" wangid="0,2,0,0,0,0,0,2" />
   <wangtile tileid="369" wangid="0,2,0,0,0,0,0,2" />
   <wangtile tileid="370" wangid="0,2,0,0,0,0,0,2" />
   <wangtile tileid="371" wangid="0,2,0,0,0,1,0,0" />
   <wangtile tileid="372" wangid="0,2,0,0,0,1,0,1" />
   <wangtile tileid="373" wangid="0,2,0,0,0,1,0,2" />
   <wangtile tileid="374" wangid="0,2,0,0,0,2,0,0" />
   <wangtile tileid="375" wangid="0,2,0,0,0,2,0,1" />
   <wangtile tileid="376" wangid="0,2,0,0,0,2,0,2" />
   <wangtile tileid="377" wangid="0,2,0,1,0,0,0,0" />
   <wangtile tileid="378" wangid="0,2,0,1,0,0,0,1" />
   <wangtile tileid="379" wangid="0,2,0,1,0,0,0,2" />
   <wangtile tileid="380" wangid="0,2,0,1,0,1,0,0" />
   <wangtile tileid="381" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="382" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="383" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="384" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="385" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="386" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="387" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="388" wangid="0,2,0,1,0,2,0,0" />
   <wangtile tileid="389" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="390" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="391" wangid="0,2,0,2,0,0,0,0" />
   <wangtile tileid="392" wangid="0,2,0,2,0,0,0,0" />
   <wangtile tileid="393" wangid="0,2,0,2,0,0,0,0" />
   <wangtile tileid="394" wangid="0,2,0,2,0,0,0,0" />
   <wangtile tileid="395" wangid="0,2,0,2,0,0,0,0" />
   <wangtile tileid="396" wangid="0,2,0,2,0,0,0,0" />
   <wangtile tileid="397" wangid="0,2,0,2,0,0,0,1" />
   <wangtile tileid="398" wangid="0,2,0,2,0,0,0,2" />
   <wangtile tileid="399" wangid="0,2,0,2,0,1,0,0" />
   <wangtile tileid="400" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="401" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="402" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="403" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="404" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="405" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="406" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="407" wangid="0,2,0,2,0,2,0,0" />
   <wangtile tileid="408" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="409" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="410" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="411" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="412" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="413" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="414" wangid="0,2,0,2,0,2,0,2" />
  </wangset>
  <wangset name="cobbles" type="corner" tile="441">
   <wangcolor name="cobbles" color="#e8c16a" tile="-1" probability="1" />
   <wangtile tileid="415" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="416" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="417" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="418" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="419" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="420" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="421" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="422" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="423" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="424" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="425" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="426" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="427" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="428" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="429" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="430" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="431" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="432" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="433" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="434" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="435" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="436" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="437" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="438" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="439" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="440" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="441" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="442" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="443" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="444" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="water" type="mixed" tile="599">
   <wangcolor name="water" color="#e8c16a" tile="-1" probability="1" />
   <wangtile tileid="479" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="480" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="481" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="482" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="483" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="484" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="485" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="486" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="487" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="488" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="489" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="490" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="491" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="492" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="493" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="494" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="495" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="496" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="497" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="498" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="499" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="500" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="501" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="502" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="503" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="504" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="505" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="506" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="507" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="508" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="509" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="510" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="511" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="512" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="513" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="514" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="515" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="516" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="517" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="518" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="519" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="520" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="521" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="522" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="523" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="524" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="525" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="526" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="527" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="528" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="529" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="530" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="531" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="532" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="533" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="534" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="535" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="536" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="537" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="538" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="539" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="540" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="541" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="542" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="543" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="544" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="545" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="546" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="547" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="548" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="549" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="550" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="551" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="552" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="553" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="554" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="555" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="556" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="557" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="558" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="559" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="560" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="561" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="562" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="563" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="564" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="565" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="566" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="567" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="568" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="569" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="570" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="571" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="572" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="573" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="574" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="575" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="576" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="577" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="578" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="579" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="580" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="581" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="582" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="583" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="584" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="585" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="586" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="587" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="588" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="589" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="590" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="591" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="592" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="593" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="594" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="595" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="596" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="597" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="598" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="599" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="600" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="601" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="602" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="603" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="604" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="bridge east" type="edge" tile="627">
   <wangcolor name="bridge east" color="#e8c16a" tile="-1" probability="1" />
   <wangtile tileid="607" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="608" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="609" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="610" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="611" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="612" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="613" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="614" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="615" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="616" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="617" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="618" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="619" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="620" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="621" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="622" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="623" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="624" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="625" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="626" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="627" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="628" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="bridge north" type="edge" tile="651">
   <wangcolor name="bridge north" color="#e8c16a" tile="-1" probability="1" />
   <wangtile tileid="631" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="632" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="633" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="634" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="635" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="636" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="637" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="638" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="639" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="640" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="641" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="642" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="643" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="644" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="645" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="646" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="647" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="648" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="649" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="650" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="651" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="652" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="stone wall" type="mixed" tile="811">
   <wangcolor name="stone wall" color="#e8c16a" tile="-1" probability="1" />
   <wangtile tileid="661" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="662" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="663" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="664" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="665" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="666" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="667" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="668" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="669" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="670" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="671" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="672" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="673" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="674" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="675" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="676" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="677" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="678" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="679" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="680" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="681" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="682" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="683" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="684" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="685" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="686" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="687" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="688" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="689" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="690" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="691" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="692" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="693" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="694" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="695" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="696" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="697" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="698" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="699" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="700" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="701" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="702" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="703" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="704" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="705" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="706" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="707" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="708" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="709" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="710" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="711" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="712" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="713" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="714" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="715" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="716" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="717" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="718" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="719" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="720" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="721" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="722" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="723" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="724" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="725" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="726" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="727" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="728" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="729" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="730" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="731" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="732" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="733" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="734" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="735" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="736" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="737" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="738" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="739" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="740" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="741" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="742" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="743" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="744" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="745" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="746" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="747" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="748" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="749" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="750" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="751" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="752" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="753" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="754" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="755" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="756" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="757" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="758" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="759" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="760" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="761" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="762" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="763" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="764" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="765" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="766" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="767" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="768" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="769" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="770" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="771" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="772" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="773" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="774" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="775" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="776" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="777" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="778" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="779" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="780" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="781" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="782" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="783" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="784" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="785" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="786" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="787" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="788" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="789" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="790" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="791" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="792" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="793" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="794" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="795" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="796" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="797" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="798" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="799" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="800" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="801" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="802" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="803" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="804" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="805" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="806" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="807" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="808" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="809" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="810" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="811" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="812" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="813" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="814" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="815" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="816" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="817" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="818" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="timber wall" type="mixed" tile="945">
   <wangcolor name="timber wall" color="#e8c16a" tile="-1" probability="1" />
   <wangtile tileid="825" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="826" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="827" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="828" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="829" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="830" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="831" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="832" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="833" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="834" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="835" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="836" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="837" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="838" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="839" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="840" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="841" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="842" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="843" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="844" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="845" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="846" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="847" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="848" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="849" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="850" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="851" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="852" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="853" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="854" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="855" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="856" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="857" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="858" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="859" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="860" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="861" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="862" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="863" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="864" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="865" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="866" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="867" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="868" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="869" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="870" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="871" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="872" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="873" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="874" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="875" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="876" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="877" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="878" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="879" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="880" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="881" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="882" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="883" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="884" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="885" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="886" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="887" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="888" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="889" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="890" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="891" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="892" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="893" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="894" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="895" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="896" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="897" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="898" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="899" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="900" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="901" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="902" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="903" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="904" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="905" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="906" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="907" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="908" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="909" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="910" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="911" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="912" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="913" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="914" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="915" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="916" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="917" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="918" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="919" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="920" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="921" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="922" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="923" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="924" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="925" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="926" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="927" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="928" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="929" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="930" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="931" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="932" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="933" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="934" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="935" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="936" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="937" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="938" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="939" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="940" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="941" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="942" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="943" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="944" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="945" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="946" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="947" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="948" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="949" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="950" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="low wall" type="edge" tile="994">
   <wangcolor name="low wall" color="#e8c16a" tile="-1" probability="1" />
   <wangtile tileid="962" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="963" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="964" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="965" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="966" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="967" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="968" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="969" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="970" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="971" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="972" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="973" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="974" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="975" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="976" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="977" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="978" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="979" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="980" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="981" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="982" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="983" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="984" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="985" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="986" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="987" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="988" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="989" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="990" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="991" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="992" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="993" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="994" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="995" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="996" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="997" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="fence" type="edge" tile="1020">
   <wangcolor name="fence" color="#e8c16a" tile="-1" probability="1" />
   <wangtile tileid="1000" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="1001" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1002" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1003" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="1004" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1005" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1006" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="1007" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1008" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1009" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1010" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="1011" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1012" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1013" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1014" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1015" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="1016" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="1017" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="1018" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="1019" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="1020" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="1021" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="flower bed" type="edge" tile="1037">
   <wangcolor name="flower bed" color="#e8c16a" tile="-1" probability="1" />
   <wangtile tileid="1023" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="1024" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1025" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1026" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="1027" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1028" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="1029" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1030" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1031" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="1032" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1033" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1034" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="1035" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="1036" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="1037" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="bar" type="edge" tile="1060">
   <wangcolor name="bar" color="#e8c16a" tile="-1" probability="1" />
   <wangtile tileid="1040" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="1041" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1042" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1043" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="1044" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1045" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1046" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="1047" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1048" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1049" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1050" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="1051" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1052" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1053" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1054" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1055" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="1056" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="1057" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="1058" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="1059" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="1060" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="1061" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
 </wangsets>
</tileset>
