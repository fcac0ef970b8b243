"""Standing orders: the small decisions that a side makes without being asked."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from skirmish.rules.choices import Attack, Release
from skirmish.rules.combat.reactions import waylay_square
from skirmish.rules.combat.spells import centre_of, net_damage, releases
from skirmish.rules.geometry.grid import Square, distance, distance_squared
from skirmish.rules.geometry.pushes import far_side, push_of
from skirmish.rules.model.circumstances import ACTION, WAYLAY, Timing
from skirmish.rules.model.figure import Figure
from skirmish.rules.model.table import Table
from skirmish.rules.model.traits import Trigger
from skirmish.rules.odds.forecast import best_feint, forecast
from skirmish.rules.odds.spread import exceeds


@dataclass(frozen=True, slots=True)
class StandingOrders:
    # "kneel" is the best defence, kneeling behind a shield against missiles where that helps.
    defence: Literal["best", "kneel", "ask"] = "best"
    # "best" waits for the best odds on the path; "first" takes the first chance.
    ambush: Literal["best", "first", "return-fire", "ask"] = "best"
    # Follow-ups, sweeps and parting blows.
    free_attacks: Literal["best", "ask"] = "best"
    critical: Literal["best", "ask"] = "best"
    # "pass" gives up whatever is left of the walk.
    after_attack: Literal["ask", "pass"] = "ask"
    # When a spell or an aimed shot finds its target gone, "best" takes the best other one.
    lost_target: Literal["best", "ask"] = "best"
    # What a trait leaves open. "choices" asks all but whether to press or follow a foe.
    traits: Literal["best", "choices", "ask"] = "best"


ASK_EVERYTHING = StandingOrders("ask", "ask", "ask", "ask", lost_target="ask", traits="ask")


def best_attack(
    table: Table,
    attacker: Figure,
    targets: Iterable[Figure],
    timing: Timing = ACTION,
    knock_out: bool | None = None,
) -> Attack:
    """The attack, with its best feint, that is likeliest to fell and then does the most damage."""
    attacks = [
        Attack(target.id, best_feint(table, attacker, target, knock_out, timing), knock_out)
        for target in targets
    ]
    if len(attacks) == 1:
        return attacks[0]

    def worth(attack: Attack) -> tuple[float, float, int]:
        target = table.figures[attack.target]
        odds = forecast(table, attacker, target, attack.feint, knock_out, timing)
        return odds.fell, odds.mean, -target.lot

    return max(attacks, key=worth)


def best_release(table: Table, caster: Figure) -> Release | None:
    """Where the spell under way would do the most now; None if it would be wasted everywhere."""
    assert caster.casting
    spell = caster.casting.spell
    ways = [way for way in releases(table, caster) if way.target is not None or spell.summons]

    def worth(way: Release) -> float:
        if way.target is None:
            return 1.0
        target = table.figures[way.target]
        if spell.damage:
            return net_damage(table, caster, spell, target)
        if spell.heals:
            return (target.profile.hit_points - target.hit_points) * (target.side == caster.side)
        has_it = target.stunned or any(old.name == spell.name for old, _ in target.enchantments)
        return target.active and not has_it and (target.side != caster.side) == spell.hostile

    def rank(way: Release) -> tuple[float, int]:
        return worth(way), -distance_squared(caster.square, centre_of(table, way.target, way.square))

    best = max(ways, key=rank, default=None)
    return best if best and worth(best) > 0 else None


def best_recipient(table: Table, trigger: Trigger, figures: list[Figure]) -> Figure:
    """Healing goes to the worst hurt, harm to the weakest, and other help to the foremost."""

    def need(figure: Figure) -> tuple[int, int]:
        if trigger.do == "heal":
            return figure.profile.hit_points - figure.hit_points, -figure.lot
        if trigger.to == "another-foe":
            return -figure.hit_points, -figure.lot
        gaps = [distance(figure.square, enemy.square) for enemy in table.enemies(figure)]
        near = -min(gaps, default=0)
        return -abs(near + 2) if trigger.do == "step" else near, -figure.lot

    return max(figures, key=need)


def presses_well(table: Table, presser: Figure, target: Figure, squares: int) -> bool:
    """Not if it would spoil a flank, leave a friend behind, meet more enemies or give up high ground."""
    board, left = table.board, target.square
    end = push_of(table, presser.square, target, squares, True).square
    if end == left:
        return True
    friends = board.ring(left) & table.stands[presser.side] & ~board.bit(presser.square)
    others = table.enemy_squares(presser) & ~board.bit(left)
    flanks = [far_side(board, left, presser.square), far_side(board, end, left)]
    return not (
        (friends & flanks[0] and not friends & flanks[1])
        or friends & ~board.ring(end)
        or (board.ring(left) & others).bit_count() > (board.ring(presser.square) & others).bit_count()
        or board.level(left) - board.level(end) < board.level(presser.square) - board.level(left)
        or _leaves_its_post(table, presser, left)
    )


def _leaves_its_post(table: Table, figure: Figure, to: Square) -> bool:
    zones = [table.scenario.zones[goal.zone] for goal in table.scenario.goals if goal.kind == "hold"]
    return any(figure.square in zone and to not in zone for zone in zones)


def best_step(table: Table, figure: Figure, squares: tuple[Square, ...], follows: bool) -> Square | None:
    """A fighter closes, unless it is engaged already; a shooter draws off."""
    enemies, fights = table.enemies(figure), figure.weapon.kind == "melee"
    if not enemies or (follows and not fights) or (fights and not follows and table.engaged_with(figure)):
        return None

    def gap(square: Square) -> int:
        return min([distance_squared(square, enemy.square) for enemy in enemies]) * (1 if fights else -1)

    best = min(squares, key=gap)
    return best if follows or gap(best) < gap(figure.square) else None


def waylay_mean(table: Table, ambusher: Figure, mover: Figure) -> float:
    """The expected damage of a waylay on the mover where it stands; -1 if there can be none."""
    square = waylay_square(table, ambusher, mover)
    if square is None:
        return -1.0
    with table.supposing(ambusher, square):
        return forecast(table, ambusher, mover, timing=WAYLAY).mean


def better_ahead(table: Table, ambusher: Figure, mover: Figure, ahead: Sequence[Square]) -> bool:
    """Whether a later step of the path gives the ambusher better odds than this one."""
    now = waylay_mean(table, ambusher, mover)
    for square in filter(table.is_free, ahead):
        with table.supposing(mover, square):
            if exceeds(waylay_mean(table, ambusher, mover), now):
                return True
    return False
