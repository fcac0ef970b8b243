"""A figure on the table: everything about it that a battle can change."""

from dataclasses import dataclass, field, fields
from functools import lru_cache
from operator import attrgetter
from typing import Literal, NamedTuple

from skirmish.rules.geometry.grid import Square
from skirmish.rules.model.body import LOCATIONS, Body, Location, full_parts
from skirmish.rules.model.gear import FIST, Shield, Weapon
from skirmish.rules.model.profile import Profile, Spell
from skirmish.rules.model.ruleset import Ruleset
from skirmish.rules.model.scenario import Placement
from skirmish.rules.model.traits import Gift, Spent

# A stirring figure is down but healed, and comes round as soon as its square is free.
State = Literal["active", "down", "stirring", "slain", "yielded", "escaped", "removed"]
ActionKind = Literal[
    "attack", "aim", "ambush", "reload", "cast", "run", "disengage", "first-aid", "recover", "work",
    "challenge", "barge",
]  # fmt: skip

LIVING: tuple[State, ...] = ("active", "down", "stirring")
ON_TABLE: tuple[State, ...] = (*LIVING, "slain")

FigureId = int  # an index into `Table.figures`
Slot = int  # an index into `Figure.items`: the profile's weapons, and then these two
FISTS = -2
SHIELD = -1
_A_TIGERS_NERVE = 3


class Item(NamedTuple):
    """The state of one weapon or shield."""

    hit_points: int
    shots: int = 1
    reloading: int = 0  # actions spent so far
    dropped: Square | None = None


# Looking one up is quicker than making it.
_item, _body = lru_cache(maxsize=1024)(Item), lru_cache(maxsize=4096)(Body)


class Enchantment(NamedTuple):
    spell: Spell
    last_round: int


class Casting(NamedTuple):
    """A spell under way, at a figure or else at a square."""

    spell: Spell
    target: FigureId | None
    square: Square | None
    round: int  # when it lands
    delay: int  # ranks after the caster's own in that round
    held: bool = False  # it found no target on landing, and waits for the caster's next activation
    abandoned: bool = False  # the caster's own move put the target out of sight or range


@dataclass(slots=True)
class Figure:
    """Every field holds an immutable value, so a shallow copy is a whole one."""

    id: FigureId
    side: int
    profile: Profile
    square: Square
    hit_points: int
    magic_points: int
    nerve: int  # its points against challenges
    items: tuple[Item, ...]
    hand: Slot  # the slot of the weapon in hand
    rank: int
    parts: tuple[int, ...] = ()
    prone: bool = False
    ambush: bool = False
    state: State = "active"
    lot: int = 0
    precedence: int = 0  # on equal ranks this round, the lower goes first
    shielded: bool = False  # kneeling behind its shield
    lame: bool = False
    reaction: bool = True
    defences: int = 0  # made this round
    declared: ActionKind | None = None
    challenged: bool = False
    stunned: int = 0  # activations still to lose
    bleeding: bool = False
    loses_action: bool = False
    untreated: int = 0  # wounds that first aid has not been tried on
    last_round: int | None = None  # after a major wound
    casting: Casting | None = None
    enchantments: tuple[Enchantment, ...] = ()
    gifts: tuple[Gift, ...] = ()
    spent: tuple[Spent, ...] = ()
    last_move: int = 0  # inches, in its latest activation
    delayed: bool = False  # this round
    leader: bool = False
    summoned: bool = False
    # The weapon in hand and the listed skill with it, which `take_up` keeps in step with `hand`.
    weapon: Weapon = field(init=False, repr=False, compare=False)
    skill: int = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        self.weapon, self.skill = self.profile.arms[self.hand]

    def __reduce__(self) -> tuple[object, ...]:
        return Figure, _values(self)

    def take_up(self, slot: Slot) -> None:
        self.hand = slot
        self.weapon, self.skill = self.profile.arms[slot]

    @classmethod
    def set_out(cls, figure_id: int, placement: Placement, rules: Ruleset) -> "Figure":
        """The placement's profile is already `fitted` to the rules."""
        profile = placement.profile
        stats, shield = profile.characteristics, profile.shield
        weapons = [
            _item(weapon.hit_points, 0 if placement.unloaded and weapon.reload else weapon.shots)
            for weapon in profile.weapons
        ]
        return cls(
            figure_id,
            placement.side,
            profile,
            placement.square,
            hit_points=profile.hit_points,
            magic_points=stats.POW,
            nerve=_A_TIGERS_NERVE if profile.paper_tiger else stats.POW,
            items=(*weapons, _item(FIST.hit_points), _item(shield.hit_points if shield else 0)),
            hand=0 if weapons else FISTS,
            rank=stats.DEX,
            parts=full_parts(profile.hit_points, profile.paper_tiger) if rules.wounds == "locations" else (),
            prone=placement.prone,
            ambush=placement.ambush,
            leader=placement.leader,
        )

    def copy(self) -> "Figure":
        return Figure(*_values(self))

    @property
    def name(self) -> str:
        return self.profile.name

    @property
    def active(self) -> bool:
        return self.state == "active"

    @property
    def able(self) -> bool:
        """Whether it can move, act and react at all."""
        return self.state == "active" and not self.stunned

    @property
    def can_react(self) -> bool:
        return self.reaction and self.casting is None and self.able

    @property
    def body(self) -> Body:
        return _body(self.profile.hit_points, self.hit_points, self.parts, self.profile.paper_tiger)

    def weapon_in(self, slot: Slot) -> Weapon:
        return self.profile.arms[slot][0]

    def item_name(self, slot: Slot) -> str:
        shield = self.profile.shield
        return shield.name if slot == SHIELD and shield else self.weapon_in(slot).name

    def is_fist(self, slot: Slot) -> bool:
        return self.item_name(slot) == FIST.name

    def is_bare(self, slot: Slot) -> bool:
        return slot != SHIELD and self.weapon_in(slot).bare

    @property
    def loaded(self) -> bool:
        return self.items[self.hand].shots > 0

    @property
    def weapon_slots(self) -> list[int]:
        return weapon_slots(self.profile, self.items)

    def carries(self, slot: Slot) -> bool:
        """False once the item is broken, dropped or all thrown."""
        return _is_carried(self.items[slot], self.weapon_in(slot))

    @property
    def crippled(self) -> tuple[Location, ...]:
        return tuple([location for location, left in zip(LOCATIONS, self.parts, strict=False) if left <= 0])

    def can_use(self, weapon: Weapon) -> bool:
        return not self.parts or can_wield(weapon, self.crippled)

    @property
    def ready_shield(self) -> Shield | None:
        """Its shield, if it can defend with it now."""
        ready = self.carries(SHIELD) and can_use_shield(self.weapon, self.crippled)
        return self.profile.shield if ready else None


def can_wield(weapon: Weapon, crippled: tuple[Location, ...]) -> bool:
    return "weapon-arm" not in crippled and (weapon.hands == 1 or "shield-arm" not in crippled)


def can_use_shield(in_hand: Weapon, crippled: tuple[Location, ...]) -> bool:
    return in_hand.hands == 1 and "shield-arm" not in crippled


def _is_carried(item: Item, weapon: Weapon) -> bool:
    hit_points, shots, _, dropped = item
    return hit_points > 0 and dropped is None and (shots > 0 or weapon.kind != "thrown")


def weapon_slots(profile: Profile, items: tuple[Item, ...]) -> list[Slot]:
    """The weapons that are not broken, dropped or all thrown, with fists last if it has no better."""
    slots = [slot for slot, weapon in enumerate(profile.weapons) if _is_carried(items[slot], weapon)]
    for slot in slots:
        if profile.weapons[slot].bare and profile.weapons[slot].kind == "melee":
            return slots
    return [*slots, FISTS]


_values = attrgetter(*(field.name for field in fields(Figure) if field.init))
