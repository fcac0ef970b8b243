"""The game's own rules, where they fit the vocabulary of traits."""

from functools import lru_cache

from skirmish.rules.model.profile import Spell
from skirmish.rules.model.ruleset import Ruleset
from skirmish.rules.model.traits import Change, Requirement, Trait, Trigger, requires
from skirmish.rules.odds.chance import EASY, HARD, Cause
from skirmish.rules.odds.dice import Dice

_MELEE, _SHOT = requires("weapon_kind", "melee"), requires("weapon_kind", "melee", comparison="!=")
_SHOT_AT = requires("foe.weapon_kind", "bow", "crossbow", "firearm")

_WITH_HANDS = ("first-aid", "work", "challenge", "recover", "doors", "ladders")

BEAST = Trait("beast", tuple([Change(what, forbid=True) for what in _WITH_HANDS]))
FLYING = Trait("flying", about='Its steps cost 1" over any ground or figure, but not through walls.')
FEARLESS = Trait("fearless", about="It cannot be challenged, and never flees.")
CORNERED = Trait("cornered", (Change("defence", ease=HARD),))
NAMED = {trait.name: trait for trait in (BEAST, FLYING, FEARLESS, CORNERED)}

SWEEP_RULE = Trait(
    "sweep",
    (Trigger("fells", "attack", "another-foe", whom=(requires("paper_tiger", True),)),),
    (
        requires("paper_tiger", False),
        _MELEE,
        requires("weapon_attacks", 1),
        requires("foe.paper_tiger", True),
        requires("occasion", "action"),
    ),
)


def _rule(cause: Cause, change: Change, *when: Requirement) -> Trait:
    return Trait(cause, (change,), when, cause=cause)


def _attack(cause: Cause, ease: int, *when: Requirement) -> Trait:
    return _rule(cause, Change("attack", ease=ease), *when)


def _true(fact: str) -> Requirement:
    return requires(fact, True)


MODIFIERS = (
    _attack("prone", HARD, _true("prone")),
    _attack("target-prone", EASY, _true("foe.prone"), requires("range", 1, comparison="<=")),
    _attack("target-prone", HARD, _true("foe.prone"), requires("range", 1, comparison=">")),
    _attack("engaged", HARD, _SHOT, _true("shooter_engaged")),
    _attack("point-blank", EASY, _SHOT, _true("point_blank")),
    _attack("long-range", HARD, _SHOT, _true("long_range")),
    _attack("cover", HARD, _SHOT, _true("foe.cover")),
)


@lru_cache(maxsize=256)
def everybodys(rules: Ruleset) -> tuple[Trait, ...]:
    """In the order in which they are itemised."""
    in_the_way = Change("attack", add=Dice(flat=-rules.friend_in_the_way))
    shot_at = Change("dodge", ease=HARD, forbid=rules.missile_dodge == "none")
    repeated = Change("defence", add=Dice(flat=-rules.repeat_defence), per="defences")
    return (
        *MODIFIERS,
        _rule("friend-in-the-way", in_the_way, _SHOT, _true("friend_in_the_way")),
        *([] if rules.brawl else [_attack("knock-out", HARD, _MELEE, _true("knock_out"))]),
        *([] if rules.missile_dodge == "routine" else [_rule("shot", shot_at, _SHOT_AT)]),
        _rule("stunned", Change("defence", ease=HARD), _true("stunned")),
        _rule("earlier-defences", repeated),
        *([SWEEP_RULE] if rules.sweep else []),
    )


@lru_cache(maxsize=1024)
def enchantment(spell: Spell) -> Trait:
    """A lasting spell's bonuses."""
    changes = (
        Change("armour", add=Dice(flat=spell.armour)),
        Change("attack", (_MELEE,), add=Dice(flat=spell.melee_chance)),
        Change("damage", (_MELEE,), add=Dice(flat=spell.melee_damage)),
    )
    return Trait(spell.name, tuple([change for change in changes if change.add.flat]), cause="enchanted")
