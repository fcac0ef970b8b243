<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="props" tilewidth="96" tileheight="96" tilecount="88" columns="8">
 <tileoffset x="-16" y="16" />
 <image source="props.png" width="768" height="1056" />
 <tile id="0" type="tree">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="1" type="tree">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="2" type="tree">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="3" type="tree">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="4" type="tree">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="5" type="tree">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="6" type="tree">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="7" type="tree">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="8" type="tree">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="9" type="tree">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="10" type="tree">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="11" type="tree">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="12" type="tree">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="13" type="tree">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="14" type="tree">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="15" type="tree">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="16" type="scrub">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="17" type="scrub">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="18" type="scrub">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="19" type="scrub">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="20" type="scrub">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="21" type="scrub">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="22" type="scrub">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="23" type="scrub">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="24" type="rubble">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="25" type="rubble">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="26" type="rubble">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="27" type="rubble">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="28" type="rubble">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="29" type="rubble">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="30" type="mud">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="31" type="mud">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="32" type="mud">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="33" type="mud">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="34" type="wheat">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="35" type="wheat">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="36" type="wheat">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="37" type="wheat">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="38" type="wheat">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="39" type="wheat">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="40" type="ford">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="41" type="ford">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="42" type="ford">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="43" type="ford">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="44" type="ford">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="45" type="ford">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="46" type="crates">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="47" type="crates">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="48" type="crates">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="49" type="crates">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="50" type="barrels">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="51" type="barrels">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="52" type="barrels">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="53" type="barrels">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="54" type="table">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="55" type="table">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="56" type="table">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="57" type="table">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="58" type="table">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="59" type="table">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="60" type="hay">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="61" type="hay">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="62" type="logs">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="63" type="logs">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="64" type="well">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="65" type="altar">
  <properties>
   <property name="terrain" value="low" />
  </properties>
 </tile>
 <tile id="66" type="pillar">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="67" type="pillar">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="68" type="pillar">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="69" type="pillar">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="70" type="post">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="71" type="boulder">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="72" type="boulder">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="73" type="boulder">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="74" type="boulder">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="75" type="standing stone">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="76" type="standing stone">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="77" type="standing stone">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="78" type="standing stone">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="79" type="standing stone">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="80" type="standing stone">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
</tileset>
