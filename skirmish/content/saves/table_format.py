"""How a table and all that is on it are saved.

The keywords here are the saved names, and never change. A new field needs a default in its class.
"""

from pathlib import Path
from typing import get_args

from skirmish.content.folders import MAPS
from skirmish.content.saves.codec import (
    FLAG,
    INT,
    NUMBER,
    TEXT,
    Codec,
    RecordCodec,
    by_name,
    converted,
    either,
    fixed,
    many,
    one_of,
    optional,
    shared,
    tagged,
)
from skirmish.rules.effects.vocabulary import FACTS
from skirmish.rules.geometry.board import shared_board
from skirmish.rules.geometry.grid import Terrain
from skirmish.rules.geometry.relief import Relief
from skirmish.rules.model.figure import ActionKind, Casting, Enchantment, Figure, Item, State
from skirmish.rules.model.gear import Armour, Length, Shield, Special, Weapon, WeaponKind
from skirmish.rules.model.options import OPTIONS, Option
from skirmish.rules.model.profile import Characteristics, Profile, Spell, Targets
from skirmish.rules.model.ruleset import Ruleset
from skirmish.rules.model.scenario import Goal, Placement, Reinforcement, Scenario, Task
from skirmish.rules.model.table import Loss, Outcome, Table, TaskProgress, Turn, TurnKind
from skirmish.rules.model.traits import (
    Change,
    Check,
    Do,
    Gift,
    Limit,
    On,
    Operator,
    Requirement,
    Spent,
    To,
    Trait,
    Trigger,
)
from skirmish.rules.odds.dice import Dice

INTS = many(INT)
SQUARE = fixed(INT, INT)
SQUARES = many(SQUARE)
TERRAIN_CHANGES = many(fixed(SQUARE, one_of(*get_args(Terrain))))
ACTION_KIND = one_of(*get_args(ActionKind))
STATE = one_of(*get_args(State))
DICE = RecordCodec(Dice, terms=many(fixed(INT, INT)), flat=INT)

EDGE = fixed(INT, INT, one_of("east", "south"))
_EDGES, _LINKS = many(EDGE), many(fixed(SQUARE, SQUARE))
_RELIEF = RecordCodec(
    Relief, heights=many(TEXT), walls=_EDGES, doors=_EDGES, windows=_EDGES, ladders=_LINKS, ropes=_LINKS,
    opened=_EDGES, locked=_EDGES,
)  # fmt: skip
_BOARD = RecordCodec(shared_board, rows=many(TEXT), relief=_RELIEF)
BOARD = shared(lambda: _BOARD)
PROFILE = shared(lambda: _PROFILE)
RULESET = shared(lambda: _RULESET)
SCENARIO = shared(lambda: _SCENARIO)
SPELL = shared(lambda: _SPELL)
WEAPON = shared(lambda: _WEAPON)
TRAIT = shared(lambda: _TRAIT)
TRAITS = many(TRAIT)
TEXTS = many(TEXT)
DO = one_of(*get_args(Do))


def _option(option: Option) -> Codec:
    values = [*option.values, *option.numbers]
    return one_of(*values) if values else DICE  # type: ignore[arg-type]


# fmt: off
_CONDITIONS = many(RecordCodec(
    Requirement, fact=one_of(*FACTS), of_foe=FLAG,
    checks=many(RecordCodec(Check, comparison=one_of(*get_args(Operator)), value=either(INT, TEXT))),
))
_LIMIT = one_of(*get_args(Limit))
_TRAIT: RecordCodec = RecordCodec(
    Trait, name=TEXT, when=_CONDITIONS, manoeuvre=FLAG, about=TEXT, gives=TRAITS, cause=one_of("trait"),
    effects=many(tagged({
        "Change": RecordCodec(
            Change, what=TEXT, when=_CONDITIONS, of_foe=FLAG, add=DICE, per=TEXT, ease=INT, forbid=FLAG,
            set=optional(INT), times=NUMBER,
        ),
        "Trigger": RecordCodec(
            Trigger, on=one_of(*get_args(On)), do=DO, to=one_of(*get_args(To)), when=_CONDITIONS, within=INT,
            whom=_CONDITIONS, amount=DICE, trait=TEXT, rounds=INT, until_activation=FLAG, resist=TEXT,
            may=FLAG, limit=optional(_LIMIT), uses=INT,
        ),
    })),
)
GIFT = RecordCodec(Gift, trait=TRAIT, last_round=optional(INT), until_activation=FLAG)
SPENT = many(RecordCodec(Spent, trait=TEXT, effect=INT, limit=_LIMIT))
_ARMOUR = RecordCodec(
    Armour, name=TEXT, points=INT, penalty=INT, physical=INT, firearm=optional(INT), dice=DICE, traits=TRAITS
)
_SHIELD = RecordCodec(Shield, name=TEXT, block=INT, hit_points=INT, traits=TRAITS)
_WEAPON: RecordCodec = RecordCodec(
    Weapon, name=TEXT, base=INT, damage=DICE, special=one_of(*get_args(Special)),
    kind=one_of(*get_args(WeaponKind)), hands=INT, length=one_of(*get_args(Length)), hit_points=INT,
    attacks=INT, range=INT, reload=INT, shots=INT, misfire=optional(INT), natural=FLAG, tags=TEXTS,
    traits=TRAITS,
)
_SPELL: RecordCodec = RecordCodec(
    Spell, name=TEXT, points=INT, range=INT, damage=optional(DICE), ignores_armour=FLAG, dodge=FLAG, area=INT,
    heals=optional(DICE), armour=INT, melee_chance=INT, melee_damage=INT, rounds=INT, stuns=INT,
    summons=optional(PROFILE), targets=optional(one_of(*get_args(Targets))), gives=optional(TRAIT),
    tags=TEXTS,
)
_PROFILE: RecordCodec = RecordCodec(
    Profile, name=TEXT,
    characteristics=RecordCodec(
        Characteristics, STR=INT, CON=INT, SIZ=INT, INT=INT, POW=INT, DEX=INT, CHA=INT, MOV=INT
    ),
    hit_points=INT, weapons=many(WEAPON),
    armour=_ARMOUR, shield=optional(_SHIELD),
    spells=many(SPELL), skills=by_name(INT), other_skills=optional(INT), paper_tiger=FLAG, chaos=INT, law=INT,
    look=TEXT, notes=TEXT, traits=TRAITS, routine=TEXTS, own_bonus=optional(DICE), other_base=INT,
    talents=TRAITS,
)
# An option is saved under the name that users type, which is just as fixed.
_RULESET: RecordCodec = RecordCodec(
    Ruleset, name=TEXT, traits=TRAITS,
    gear=many(tagged({
        "Weapon": _WEAPON, "Armour": _ARMOUR, "Shield": _SHIELD, "Spell": _SPELL, "Trait": _TRAIT,
    })),
    **{name: _option(option) for name, option in OPTIONS.items()},
)
# A shipped map goes by its file name, so that it is found wherever Skirmish is installed.
MAP_FILE = converted(
    TEXT,
    lambda file: Path(file).relative_to(MAPS).as_posix() if MAPS in Path(file).parents else file,
    lambda file: file and str(MAPS / file),  # a whole path stays as it is
)
ZONES = by_name(SQUARES)
_PLACEMENT = RecordCodec(
    Placement, profile=PROFILE, side=INT, square=SQUARE, ambush=FLAG, prone=FLAG, unloaded=FLAG, leader=FLAG
)
_SCENARIO: RecordCodec = RecordCodec(
    Scenario, title=TEXT, board=BOARD, sides=many(TEXT), figures=many(_PLACEMENT),
    reinforcements=many(RecordCodec(Reinforcement, placement=_PLACEMENT, round=INT)), deploy_zones=TEXTS,
    rules=RULESET, briefing=TEXT, round_limit=INT, winner_at_limit=optional(INT), zones=ZONES,
    law_zones=by_name(INT),
    tasks=many(RecordCodec(
        Task, name=TEXT, square=SQUARE, hit_points=INT, skill=TEXT, side=optional(INT),
        changes=TERRAIN_CHANGES, door=optional(EDGE),
    )),
    goals=many(RecordCodec(
        Goal, kind=one_of("fell", "task", "escape", "hold"), side=INT, figure=optional(INT),
        task=optional(INT), zone=TEXT, count=INT,
    )),
    map_file=MAP_FILE, side_briefings=TEXTS, zone_traits=by_name(TRAITS),
)

ITEM = RecordCodec(Item, hit_points=INT, shots=INT, reloading=INT, dropped=optional(SQUARE))
CASTING = RecordCodec(
    Casting, spell=SPELL, target=optional(INT), square=optional(SQUARE), round=INT, delay=INT, held=FLAG,
    abandoned=FLAG,
)
ENCHANTMENTS = many(RecordCodec(Enchantment, spell=SPELL, last_round=INT))
FIGURE = RecordCodec(
    Figure, id=INT, side=INT, profile=PROFILE, square=SQUARE, hit_points=INT, magic_points=INT, nerve=INT,
    items=many(ITEM), hand=INT, rank=INT, parts=INTS, prone=FLAG, ambush=FLAG, state=STATE, lot=INT,
    precedence=INT, shielded=FLAG, lame=FLAG, reaction=FLAG, defences=INT, declared=optional(ACTION_KIND),
    challenged=FLAG, stunned=INT, bleeding=FLAG, loses_action=FLAG, untreated=INT, last_round=optional(INT),
    casting=optional(CASTING), enchantments=ENCHANTMENTS, gifts=many(GIFT), spent=SPENT, last_move=INT,
    delayed=FLAG, leader=FLAG, summoned=FLAG,
)
TURN = RecordCodec(
    Turn, order=INTS, kind=one_of(*get_args(TurnKind)), figure=INT, rank=INT, target=optional(INT),
    knock_out=optional(FLAG), slot=optional(INT),
)
TASK_PROGRESS = RecordCodec(TaskProgress, hit_points=INT, botches=INT)
OUTCOME = RecordCodec(
    Outcome, winner=optional(INT), reason=one_of("goal", "last-standing", "round-limit", "no-survivor"),
    goal=optional(INT),
)
LOSS = RecordCodec(Loss, side=INT, by_firearm=FLAG)
TABLE = RecordCodec(
    Table, scenario=SCENARIO, rules=RULESET, board=BOARD, figures=many(FIGURE, list),
    tasks=many(TASK_PROGRESS), held=INTS, beaten=INTS, law=INT, round=INT, queue=many(TURN, list),
    turn=optional(TURN), moved=INT, action=optional(one_of(*get_args(ActionKind), "lost")),
    changed_weapon=FLAG, released=FLAG, outcome=optional(OUTCOME), last_blood=INT, halted=FLAG, due=INTS,
    losses=many(LOSS),
)
# fmt: on
