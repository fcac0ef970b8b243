"""How a battle's events and answers are saved. The keys and keywords here are the saved names."""

from typing import get_args

from skirmish.content.saves.codec import (
    FLAG,
    INT,
    NUMBER,
    TEXT,
    RecordCodec,
    Renamed,
    many,
    one_of,
    optional,
    tagged,
)
from skirmish.content.saves.table_format import (
    ACTION_KIND,
    CASTING,
    DICE,
    DO,
    EDGE,
    ENCHANTMENTS,
    FIGURE,
    GIFT,
    INTS,
    ITEM,
    LOSS,
    OUTCOME,
    SPENT,
    SQUARE,
    SQUARES,
    STATE,
    TABLE,
    TASK_PROGRESS,
    TERRAIN_CHANGES,
    TEXTS,
    TURN,
)
from skirmish.rules import choices, events
from skirmish.rules.battle import Record
from skirmish.rules.choices import DefenceKind
from skirmish.rules.combat.damage import Damage, RolledArmour
from skirmish.rules.combat.defences import Blow, Defence
from skirmish.rules.effects.changes import Adjustment
from skirmish.rules.events.actions import ItemChange, Placing, SpellEnd, Test
from skirmish.rules.events.combat import Fate, Mishap
from skirmish.rules.events.rounds import Interruption
from skirmish.rules.geometry.footing import Crossing, Going
from skirmish.rules.model.body import Location
from skirmish.rules.model.circumstances import Occasion, Reaction
from skirmish.rules.odds.chance import Cause, Chance, Modifier
from skirmish.rules.odds.grading import Grade, Result, Roll
from skirmish.rules.standing_orders import StandingOrders

_DEFENCE_KIND = one_of(*get_args(DefenceKind))

# fmt: off
CHANCE = RecordCodec(
    Chance, skill=INT,
    modifiers=many(RecordCodec(Modifier, cause=one_of(*get_args(Cause)), points=INT, ease=INT, trait=TEXT)),
    ease=INT, total=INT, value=INT, reroll=FLAG,
)
ROLL = RecordCodec(
    Roll, number=INT, grade=one_of(*get_args(Grade)), result=one_of(*get_args(Result)), other=optional(INT),
    confirmation=optional(INT),
    rerolled=optional(INT),
)
_ADJUSTMENT = RecordCodec(Adjustment, set=optional(INT), times=NUMBER, add=DICE, traits=TEXTS)
_ROLLED_ARMOUR = RecordCodec(RolledArmour, dice=DICE, percent=INT, wards=INT, adjustment=_ADJUSTMENT)
_DAMAGE = RecordCodec(
    Damage, dice=DICE, bonus=DICE, half_bonus=FLAG, armour=INT, armour_traits=TEXTS, wound=_ADJUSTMENT,
    rolled_armour=optional(_ROLLED_ARMOUR),
    adjustment=_ADJUSTMENT,
)
EVENTS = {
    "ActionLost": RecordCodec(events.ActionLost, figure=INT),
    "ActionSpent": RecordCodec(events.ActionSpent, figure=INT, kind=ACTION_KIND),
    "AmbushChanged": RecordCodec(events.AmbushChanged, figure=INT, ambush=FLAG),
    "ArmourTested": RecordCodec(events.ArmourTested, figure=INT, penalty=INT, number=INT),
    "Attacked": RecordCodec(
        events.Attacked, figure=INT, target=INT, occasion=one_of(*get_args(Occasion)), chance=CHANCE,
        roll=ROLL, misfired=FLAG, knock_out=FLAG, manoeuvre=TEXT,
    ),
    "BattleBegan": RecordCodec(events.BattleBegan, lots=INTS, law=INT),
    "BattleEnded": RecordCodec(events.BattleEnded, outcome=OUTCOME),
    "BleedingChanged": RecordCodec(events.BleedingChanged, figure=INT, bleeding=FLAG),
    "Cancelled": RecordCodec(events.Cancelled, turn=TURN, why=one_of(*get_args(Interruption))),
    "Challenged": RecordCodec(events.Challenged, figure=INT, target=INT, points=INT, nerve=INT),
    "Declared": RecordCodec(events.Declared, figure=INT, kind=ACTION_KIND),
    "Defended": RecordCodec(
        events.Defended, figure=INT, attacker=INT,
        defence=RecordCodec(Defence, kind=_DEFENCE_KIND, chance=CHANCE, kneel=FLAG),
        roll=ROLL, stopped=FLAG, defences=INT,
    ),
    "Delayed": RecordCodec(events.Delayed, figure=INT, turn=TURN),
    "DoorChanged": RecordCodec(events.DoorChanged, figure=INT, door=EDGE, opened=FLAG, moved=INT),
    "Enchanted": RecordCodec(
        events.Enchanted, figure=INT, spell=TEXT, gained=FLAG, enchantments=ENCHANTMENTS
    ),
    "Entered": RecordCodec(
        events.Entered, newcomer=FIGURE, summoner=optional(INT), reinforcement=optional(INT)
    ),
    "Fell": RecordCodec(events.Fell, figure=INT, square=SQUARE, levels=INT),
    "Fumbled": RecordCodec(events.Fumbled, figure=INT, number=INT, mishap=one_of(*get_args(Mishap))),
    "GiftChanged": RecordCodec(events.GiftChanged, figure=INT, gift=GIFT, gained=FLAG, gifts=many(GIFT)),
    "Halted": RecordCodec(
        events.Halted, figure=INT, how=one_of(*get_args(Crossing)), towards=SQUARE, moved=INT
    ),
    "HitPointsChanged": RecordCodec(
        events.HitPointsChanged, figure=INT, why=one_of("bleeding", "healing", "referee", "trait", "fall"),
        change=INT, hit_points=INT, parts=INTS, by=optional(INT),
    ),
    "ItemChanged": RecordCodec(
        events.ItemChanged, figure=INT, slot=INT, item=ITEM,
        news=Renamed("how", one_of(*get_args(ItemChange)))
    ),
    "LossTaken": RecordCodec(events.LossTaken, loss=LOSS),
    "MajorWound": RecordCodec(events.MajorWound, figure=INT, last_round=INT),
    "Placed": RecordCodec(
        events.Placed, figure=INT, square=SQUARE, why=one_of(*get_args(Placing))
    ),
    "Reacted": RecordCodec(events.Reacted, figure=INT, enemy=INT, reaction=one_of(*get_args(Reaction))),
    "Refereed": RecordCodec(events.Refereed, figure=INT),
    "RollTakenBack": RecordCodec(events.RollTakenBack, figure=INT, purpose=TEXT),
    "RoundBegan": RecordCodec(events.RoundBegan, round=INT, ranks=INTS, precedences=INTS, queue=many(TURN)),
    "Scheduled": RecordCodec(events.Scheduled, turn=TURN),
    "SidesBeaten": RecordCodec(events.SidesBeaten, sides=INTS),
    "SpellBegun": RecordCodec(events.SpellBegun, figure=INT, casting=CASTING, magic_points=INT),
    "SpellChanged": RecordCodec(
        events.SpellChanged, figure=INT, casting=CASTING, how=one_of("held", "turned", "released", "moved")
    ),
    "SpellEnded": RecordCodec(
        events.SpellEnded, figure=INT, casting=CASTING, end=one_of(*get_args(SpellEnd))
    ),
    "StartedAgain": RecordCodec(events.StartedAgain),
    "StateChanged": RecordCodec(events.StateChanged, figure=INT, state=STATE, why=one_of(*get_args(Fate))),
    "Stepped": RecordCodec(events.Stepped, figure=INT, path=SQUARES, moved=INT, how=one_of(*get_args(Going))),
    "Stood": RecordCodec(events.Stood, figure=INT, moved=INT),
    "Struck": RecordCodec(
        events.Struck, figure=INT, attacker=INT, blow=one_of(*get_args(Blow), "spell"),
        damage=_DAMAGE, armour_rolled=optional(INT),
        total=INT, points=INT, location=optional(one_of(*get_args(Location))), hit_points=INT, parts=INTS,
        untreated=INT,
    ),
    "StunChanged": RecordCodec(events.StunChanged, figure=INT, activations=INT, wearing_off=FLAG),
    "Tended": RecordCodec(events.Tended, figure=INT, patient=INT, untreated=INT),
    "TerrainChanged": RecordCodec(events.TerrainChanged, changes=TERRAIN_CHANGES),
    "Tested": RecordCodec(events.Tested, figure=INT, test=one_of(*get_args(Test)), chance=CHANCE, roll=ROLL),
    "Triggered": RecordCodec(
        events.Triggered, figure=INT, trait=TEXT, effect=INT, does=DO, target=INT, spent=SPENT
    ),
    "TurnBegan": RecordCodec(events.TurnBegan, turn=TURN),
    "TurnEnded": RecordCodec(events.TurnEnded),
    "WentProne": RecordCodec(
        events.WentProne, figure=INT, how=one_of("knelt", "behind-shield", "fell", "lamed")
    ),
    "Wielded": RecordCodec(events.Wielded, figure=INT, slot=INT, chosen=FLAG),
    "Worked": RecordCodec(events.Worked, figure=INT, task=INT, points=INT, progress=TASK_PROGRESS),
    "ZoneHeld": RecordCodec(events.ZoneHeld, goal=INT, rounds=INT),
}
_ORDERS = {
    "Aim": RecordCodec(choices.Aim, target=INT, waits=INT),
    "Ambush": RecordCodec(choices.Ambush),
    "Attack": RecordCodec(choices.Attack, target=INT, feint=INT, knock_out=optional(FLAG), manoeuvre=TEXT),
    "Barge": RecordCodec(choices.Barge, door=EDGE),
    "Cast": RecordCodec(choices.Cast, spell=TEXT, target=optional(INT), square=optional(SQUARE)),
    "Challenge": RecordCodec(choices.Challenge, target=INT),
    "Delay": RecordCodec(choices.Delay, rank=INT),
    "Disengage": RecordCodec(choices.Disengage),
    "FirstAid": RecordCodec(choices.FirstAid, target=INT),
    "GiveUpSpell": RecordCodec(choices.GiveUpSpell),
    "Kneel": RecordCodec(choices.Kneel),
    "Move": RecordCodec(choices.Move, path=SQUARES, jumps=FLAG),
    "Pass": RecordCodec(choices.Pass),
    "Recover": RecordCodec(choices.Recover, slot=INT),
    "Release": RecordCodec(choices.Release, spell=TEXT, target=optional(INT), square=optional(SQUARE)),
    "Reload": RecordCodec(choices.Reload),
    "StandUp": RecordCodec(choices.StandUp),
    "UseDoor": RecordCodec(choices.UseDoor, door=EDGE),
    "Wield": RecordCodec(choices.Wield, slot=INT),
    "Work": RecordCodec(choices.Work, task=INT),
}
CHOICES = {
    **_ORDERS,
    "Declare": RecordCodec(choices.Declare, kind=ACTION_KIND),
    "Defend": RecordCodec(choices.Defend, kind=_DEFENCE_KIND, kneel=FLAG),
    "InTurn": RecordCodec(choices.InTurn, orders=many(tagged(_ORDERS))),
    "Shown": RecordCodec(choices.Shown, total=INT),
    "Strike": RecordCodec(choices.Strike, blow=one_of("critical", "special")),
    "TakenBack": RecordCodec(choices.TakenBack),
    "UseTrait": RecordCodec(choices.UseTrait, target=optional(INT), square=optional(SQUARE)),
}
EVENT = tagged(EVENTS)
BATTLE = RecordCodec(
    Record, opening=TABLE, events=many(EVENT), present=TABLE, settled=INT, answers=many(tagged(CHOICES)),
    seed=INT, dice_rolled=INT,
    orders=many(RecordCodec(
        StandingOrders, defence=one_of("best", "kneel", "ask"),
        ambush=one_of("best", "first", "return-fire", "ask"), free_attacks=one_of("best", "ask"),
        critical=one_of("best", "ask"), after_attack=one_of("ask", "pass"), lost_target=one_of("best", "ask"),
        traits=one_of("best", "choices", "ask"),
    )),
    real_dice=INTS,
)
# fmt: on
