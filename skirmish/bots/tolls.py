"""What an attack or a spell takes out of a figure, by the rules' exact odds.

A bot asks this thousands of times a battle, so it asks about small keys that like figures share.
"""

from dataclasses import dataclass, replace
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from skirmish.rules.attacks import knocks_out, may_feint
from skirmish.rules.body import LEGS, LOCATION_BY_FACE, LOCATION_FACES, LOCATIONS, Body, injure
from skirmish.rules.chance import Modifier
from skirmish.rules.damage import Spread, damage_odds, harm_of, spell_damage
from skirmish.rules.defences import defences
from skirmish.rules.figure import FISTS, SHIELD, Casting, Enchantment, Figure, Item
from skirmish.rules.forecast import Forecast, Prospect, feint_for, odds_of
from skirmish.rules.grading import success_odds
from skirmish.rules.profile import Profile, Spell
from skirmish.rules.ruleset import Ruleset
from skirmish.rules.scenario import Placement
from skirmish.rules.skills import skill_chance

# A figure on its last hit point still strikes as hard as ever, so it keeps this much of its health.
_ON_ITS_FEET = 0.35
_CRIPPLED = {"weapon-arm": 0.15, "shield-arm": 0.85} | dict.fromkeys(LEGS, 0.5)
_MOST_PROFILES = 4096
_SOME_SPELL = Casting(Spell("", 0, 0), None, None, 0, 0)


@dataclass(frozen=True, eq=False, slots=True)
class Kit:
    """A sheet under some rules. Figures that differ only in name have the very same kit."""

    profile: Profile
    rules: Ruleset


_kit_like = lru_cache(maxsize=_MOST_PROFILES)(Kit)
_kits: dict[tuple[int, int], tuple[Kit, Profile, Ruleset]] = {}  # by identity, as a sheet is slow to hash


def kit_of(profile: Profile, rules: Ruleset) -> Kit:
    known = _kits.get((id(profile), id(rules)))
    if known is None:
        if len(_kits) > _MOST_PROFILES:
            _kits.clear()
        kit = _kit_like(replace(profile, name="", look=""), rules)
        known = _kits[id(profile), id(rules)] = kit, profile, rules
    return known[0]


@dataclass(frozen=True, eq=False, slots=True)
class Stance:
    """All that decides how well a figure strikes and defends, but for where it is and its wounds."""

    kit: Kit
    hand: int
    enchantments: tuple[Enchantment, ...]
    has_shield: bool
    arms: tuple[int, ...]  # 1 for each location that works, under hit locations
    shielded: bool
    stunned: bool
    casting: bool

    def holding(self, slot: int) -> "Stance":
        return _stance(self.kit, slot, self.enchantments, *_state(self))

    def enchanted(self, spell: Spell) -> "Stance":
        return _stance(self.kit, self.hand, (*self.enchantments, Enchantment(spell, 0)), *_state(self))

    def figure(self, worn: int = 0) -> Figure:
        figure = Figure.set_out(0, Placement(self.kit.profile, 0, (0, 0)), self.kit.rules)
        figure.take_up(self.hand)
        figure.enchantments, figure.parts = self.enchantments, self.arms
        figure.shielded, figure.stunned, figure.defences = self.shielded, self.stunned, worn
        figure.casting = _SOME_SPELL if self.casting else None
        if not self.has_shield:
            figure.items = (*figure.items[:SHIELD], Item(0))
        return figure


_stance = lru_cache(maxsize=16384)(Stance)  # like ones are the same one, which is quick to look up by
_state = attrgetter("has_shield", "arms", "shielded", "stunned", "casting")


def fresh_stance(kit: Kit) -> Stance:
    """As the figure is set out."""
    return _stance(kit, 0 if kit.profile.weapons else FISTS, (), True, (), False, False, False)


def stance_of(figure: Figure, kit: Kit) -> Stance:
    crippled = figure.parts and min(figure.parts) <= 0
    return _stance(
        kit,
        figure.hand,
        figure.enchantments and tuple(Enchantment(spell, 0) for spell, _ in figure.enchantments),
        kit.profile.shield is None or figure.carries(SHIELD),
        tuple(int(left > 0) for left in figure.parts) if crippled else (),
        figure.shielded,
        figure.stunned > 0,
        figure.casting is not None,
    )


class Toll(NamedTuple):
    loss: float  # of health, on average
    fell: float
    wound: float
    hit: float  # the target must use up a defence
    feint: int = 0


@lru_cache(maxsize=8192)
def health(body: Body, down_at: int) -> float:
    """How much is left of a figure that is still in the fight: 1 when it is whole."""
    spare = max(0, body.hit_points - down_at) / max(1, body.full - down_at)
    left = _ON_ITS_FEET + (1 - _ON_ITS_FEET) * spare
    for location, points in zip(LOCATIONS, body.parts, strict=False):
        if points <= 0:
            left *= _CRIPPLED.get(location, 1)
    return left


@lru_cache(maxsize=32768)
def _wound(body: Body, points: int, knock_out: bool, down_at: int) -> tuple[float, float]:
    """The health that so many points take on average, and the odds that they fell."""
    left = fell = 0.0
    for location, faces in LOCATION_FACES.items() if body.parts else [(None, len(LOCATION_BY_FACE))]:
        hit_points, parts, plight, _ = injure(body, points, location, knock_out, down_at)
        if plight == "active":
            left += faces * health(Body(body.full, hit_points, parts, body.paper_tiger), down_at)
        else:
            fell += faces
    return health(body, down_at) - left / len(LOCATION_BY_FACE), fell / len(LOCATION_BY_FACE)


def spread_toll(damage: Spread, body: Body, knock_out: bool, down_at: int) -> tuple[float, float, float]:
    """The mean loss of health, and the odds of felling and of wounding."""
    loss = fell = wound = 0.0
    for points, odds in damage:
        if points:
            taken, felled = _wound(body, points, knock_out, down_at)
            loss += odds * taken
            fell += odds * felled
            wound += odds
    return loss, fell, wound


_stand_in = lru_cache(maxsize=4096)(Stance.figure)


@lru_cache(maxsize=32768)
def _odds(attacker: Stance, target: Stance, worn: int, ease: int, points: int) -> tuple[Forecast, int, bool]:
    rules, striker, struck = attacker.kit.rules, _stand_in(attacker, 0), _stand_in(target, worn)
    weapon = striker.weapon
    if weapon.kind == "melee":
        points += sum(spell.melee_chance for spell, _ in attacker.enchantments)
    prospect = Prospect(
        rules.grading,
        rules.difficulty,
        skill_chance(striker.profile, weapon.name, rules, (Modifier("referee", points, ease),)),
        weapon.misfire,
        defences(struck, weapon, rules),
        harm_of(striker, struck, rules),
    )
    feint = feint_for(prospect) if may_feint(striker, rules) else 0
    return odds_of(prospect.with_feint(feint) if feint else prospect), feint, knocks_out(striker, rules, None)


@lru_cache(maxsize=65536)
def toll(attacker: Stance, target: Stance, body: Body, worn: int, ease: int, points: int = 0) -> Toll:
    """One attack, with its best feint, on a target that has made `worn` defences this round."""
    odds, feint, knock_out = _odds(attacker, target, worn, ease, points)
    return Toll(*spread_toll(odds.damage, body, knock_out, attacker.kit.rules.down_at), odds.hit, feint)


@lru_cache(maxsize=8192)
def spell_toll(spell: Spell, target: Stance, body: Body, worn: int = 0) -> Toll:
    """A spell that has landed, after any dodge."""
    rules, struck = target.kit.rules, _stand_in(target, worn)
    dodges = defences(struck, None, rules) if spell.dodge else ()
    touches = 1 - success_odds(dodges[0].chance, rules) if dodges else 1.0
    loss, fell, wound = spread_toll(
        damage_odds(spell_damage(spell, struck, rules)), body, False, rules.down_at
    )
    return Toll(touches * loss, touches * fell, touches * wound, touches)
