"""What a figure risks on each square until its next activation, and on the way there."""

from math import expm1, hypot, sqrt

from skirmish.bots.veteran.position.edges import pushes_over
from skirmish.bots.veteran.position.reach import (
    between,
    from_above,
    next_shot_zones,
    seen_after_walking,
    shot_zones,
)
from skirmish.bots.veteran.position.survey import Piece, Survey
from skirmish.bots.veteran.scoring.attack_value import flurry
from skirmish.bots.veteran.scoring.score_map import Layer, Patch, overlaid, ranked, score_at
from skirmish.rules.combat.attack_terms import range_bands
from skirmish.rules.combat.reactions import may_give_parting_blow, may_waylay, waylay_reach
from skirmish.rules.combat.spells import centre_of
from skirmish.rules.combat.targets import timing_of
from skirmish.rules.geometry.board import view
from skirmish.rules.geometry.grid import Mask, Square, within
from skirmish.rules.model.circumstances import PARTING_BLOW, WAYLAY, Circumstances, Timing, circumstances
from skirmish.rules.model.figure import Casting, Slot

# The odds that an enemy brings off a threat for which it must first do something else.
_BREAKS_AWAY = 0.3
_WALKS_TO_SEE = 0.55
_CASTS = 0.5
# Of a spell's value, after hiding where its caster can follow, and where it cannot.
_FOLLOWED, _TURNED = 0.8, 0.4
_ELSEWHERE = 1.9  # how much an enemy's other targets draw it off
_GANG = 0.45  # the defences used up by each enemy near the one that strikes
_AT_STAKE = 1.3  # the most that can be feared, as a multiple of what is left of the figure
_TOO_SLIGHT = 0.004  # a difference in danger that is not worth a step
_SPARED = 0.5  # of an ambusher's usual value, for springing its trap before friends come by
_TURNING_ITS_BACK = 1.4  # times a parting blow's harm, as it also uses up a defence
_SPREAD_FOR_A_BLAST = 0.12  # of the value of an area spell that is not yet cast


class Danger:
    """What the figure stands to lose on each square of an area. It is capped, as it can fall only once."""

    def __init__(self, survey: Survey, caution: float, area: Mask) -> None:
        self._stake = _AT_STAKE * survey.me.worth * survey.me.health
        self._most = caution * self._stake / _TOO_SLIGHT
        self._threats = [_threats(survey, enemy, area) for enemy in survey.enemies if enemy.ready]
        self.on_its_way = _on_its_way(survey, caution)

    def feared(self, area: Mask) -> list[Patch]:
        """All but what is already on its way, as `ranked` losses."""
        most, stake = self._most, self._stake
        by_fear: dict[int, int] = {}
        for cost, squares in overlaid(0.0, area, self._threats):
            fear = round(most * expm1(-cost / stake))
            by_fear[fear] = by_fear.get(fear, 0) | squares
        return ranked([(fear * _TOO_SLIGHT, squares) for fear, squares in by_fear.items()])

    def at(self, bit: Mask) -> float:
        return -self.feared(bit)[0][0] - score_at(self.on_its_way, bit)


def _on_its_way(survey: Survey, caution: float) -> list[Layer]:
    """Spells and aimed shots."""
    me = survey.me
    layers: list[Layer] = []
    for caster in (*survey.enemies, *survey.friends):
        casting = caster.figure.casting
        if casting and casting.spell.damage and not casting.held:
            layers += _coming_spell(survey, caster, casting)
    aiming = {turn.figure: turn for turn in survey.table.queue if turn.target == me.figure.id}
    for enemy in survey.enemies:
        if enemy.figure.id in aiming:
            layers.append(
                _lane(survey, enemy, timing_of(survey.table, enemy.figure, aiming[enemy.figure.id]))
            )
        if enemy.rating.spell_value and survey.friends:
            layers += _huddling(survey, enemy, caution)
    return layers


def _share(cost: float, usual: float, others: int) -> float:
    """An enemy strikes once, so a new target adds only what it offers beyond those it already has."""
    elsewhere = _ELSEWHERE * usual * sqrt(others)
    return hypot(cost, elsewhere) - elsewhere


def _cost(survey: Survey, enemy: Piece, slot: Slot, at: Circumstances | None = None) -> float:
    me = survey.me
    used = me.figure.defences if enemy.to_act else 0
    first = enemy.next_attack(slot, me, used, at)
    loss = first.loss
    if len(survey.enemies) > 1:
        # It may strike first, or after all those near it have used up defences.
        gang = int(_GANG * (enemy.charge & survey.enemy_squares).bit_count()) or 1
        loss = (loss + enemy.next_attack(slot, me, used + gang, at).loss) / 2
    # What its own traits would cost the attacker makes it the less to be feared.
    return max(0.0, me.worth * loss - enemy.worth * first.cost)


def _threats(survey: Survey, enemy: Piece, area: Mask) -> list[Patch]:
    threats = []
    if enemy.melee_slot is not None and enemy.charge & area:
        threats += _blows(survey, enemy, enemy.melee_slot, area)
    if not enemy.engaged:
        if enemy.missile_slot is not None:
            threats += _shots(survey, enemy, enemy.missile_slot, area)
        if enemy.rating.spell_value and enemy.view.seen & area:
            threats += _spells(survey, enemy)
    return ranked(threats)


def _blows(survey: Survey, enemy: Piece, slot: Slot, area: Mask) -> list[Patch]:
    me = survey.me
    others = (enemy.view.beside if enemy.engaged else enemy.charge) & enemy.prey
    if survey.wave and not me.shoots:
        # If the first to go in did not count on those behind it, nobody would ever be the first.
        run_up = within(survey.board, enemy.square, enemy.inches + me.inches + 2) & ~enemy.charge
        others |= survey.wave & run_up
    blows, rivals = flurry(enemy.holding[slot]), others.bit_count()
    cost = blows * _share(_cost(survey, enemy, slot), enemy.melee, rivals)
    threats = (
        [(cost, enemy.view.beside), (cost * _BREAKS_AWAY, enemy.charge)]
        if enemy.engaged
        else [(cost, enemy.charge)]
    )
    if survey.table.watch is None:
        return threats
    for at, squares in _openings(survey, enemy):
        if squares & area:
            threats.append((blows * _share(_cost(survey, enemy, slot, at), enemy.melee, rivals), squares))
    for loss, squares in pushes_over(survey, enemy, slot, area):
        threats.append((_share(me.worth * loss, enemy.melee, rivals), squares))
    return threats


def _openings(survey: Survey, enemy: Piece) -> list[tuple[Circumstances, Mask]]:
    """The squares beside the enemy on which a trait would find the figure below it, or flanked."""
    watch, beside = survey.table.watch, enemy.view.beside
    found = [
        (circumstances(above=above), beside & band) for above, band in survey.levels(enemy, False) if above
    ]
    if watch and "flanked" in watch.facts:
        board, flanked = survey.board, 0
        for other in board.squares(within(board, enemy.square, 2) & survey.enemy_squares ^ enemy.bit):
            flanked |= between(board, enemy.square, other)
        found.append((circumstances(flanked=True), flanked))
    return found


def _shots(survey: Survey, enemy: Piece, slot: Slot, area: Mask) -> list[Patch]:
    others, bands = (enemy.view.seen & enemy.prey).bit_count(), range_bands(enemy.next_holding[slot])
    threats: dict[float, Mask] = {}
    zones = next_shot_zones(enemy.ways, enemy.square, enemy.inches, bands)
    for above, band in survey.levels(enemy, False):
        for at, at_once, after_a_walk in zones:
            if (at_once | after_a_walk) & area & band:
                loss = _cost(survey, enemy, slot, from_above(at, above) if above else at)
                cost = _share(loss, enemy.rating.values[slot], others)
                threats[cost] = threats.get(cost, 0) | at_once & band
                threats[_WALKS_TO_SEE * cost] = threats.get(_WALKS_TO_SEE * cost, 0) | after_a_walk & band
    return list(threats.items())


def _spells(survey: Survey, enemy: Piece) -> list[Patch]:
    me, threats = survey.me, []
    for spell in enemy.figure.profile.spells:
        if spell.damage and spell.points <= enemy.figure.magic_points:
            squares = enemy.view.seen & within(survey.board, enemy.square, spell.range + enemy.inches)
            cost = _CASTS * me.worth * enemy.spell(spell, me).loss
            others = (squares & enemy.prey).bit_count()
            threats.append((_share(cost, enemy.rating.spell_value, others), squares))
    return threats


def _coming_spell(survey: Survey, caster: Piece, casting: Casting) -> list[Layer]:
    """Get out of its area; or, as its mark, out of the caster's sight or at least away from friends."""
    me, board, spell = survey.me, survey.board, casting.spell
    cost = me.worth * caster.spell(spell, me).loss

    def blast(square: Square) -> Mask:
        return within(board, square, spell.area) & view(board, square).seen

    if casting.target != me.figure.id:
        return (
            [[(-cost, blast(centre_of(survey.table, casting.target, casting.square)))]] if spell.area else []
        )
    reached = caster.view.seen & within(board, caster.square, spell.range)
    # Hiding sends the spell elsewhere, or draws the caster out after it.
    followed = seen_after_walking(caster.ways, caster.square, caster.inches)
    followed &= within(board, caster.square, spell.range + caster.inches)
    layers: list[Layer] = [[(-cost, reached), (-_FOLLOWED * cost, followed), (-_TURNED * cost, -1)]]
    for others, sign in ((survey.friends, -1), (survey.enemies, 1)) if spell.area else ():
        for other in others:
            cost = other.worth * caster.spell(spell, other).loss
            layers.append([(sign * cost * (0.5 if other.to_act else 1), blast(other.square) & reached)])
    return layers


def _huddling(survey: Survey, enemy: Piece, caution: float) -> list[Layer]:
    me, figure = survey.me, enemy.figure
    blasts = [s for s in figure.profile.spells if s.area and s.damage and s.points <= figure.magic_points]
    if not blasts:
        return []
    spell, crowded = blasts[0], 0
    for friend in survey.friends:
        crowded |= within(survey.board, friend.square, spell.area)
    reached = within(survey.board, enemy.square, spell.range + enemy.inches) & ~survey.engaging
    cost = _SPREAD_FOR_A_BLAST * me.worth * enemy.spell(spell, me).loss
    return [[(-caution * cost, crowded & reached)]]


def _lane(survey: Survey, shooter: Piece, timing: Timing) -> list[Patch]:
    """A shot that is already held, with the weapon in hand. The worst squares come first."""
    me, slot = survey.me, shooter.figure.hand
    costs: dict[float, Mask] = {}
    for at, squares in shot_zones(survey.board, shooter.square, range_bands(shooter.combatant), False):
        at = circumstances(at.range, at.cover, True) if shooter.engaged else at
        cost = -me.worth * shooter.attack(slot, me, me.figure.defences, at, timing).loss
        costs[cost] = costs.get(cost, 0) | squares
    return sorted(costs.items())


def waylays(survey: Survey, patience: float) -> list[list[Patch]]:
    """For each ambusher, the squares that it covers, worst first, and what a step on to one costs."""
    me, lanes = survey.me, []
    waiting = sum(friend.to_act and not friend.shoots for friend in survey.friends)
    for enemy in survey.enemies:
        figure = enemy.figure
        if not may_waylay(figure):
            continue
        if figure.weapon.kind == "melee":
            squares = enemy.view.seen & within(
                survey.board, enemy.square, waylay_reach(figure, survey.table.rules)
            )
            lane = [
                (-me.worth * enemy.attack(figure.hand, me, me.figure.defences, None, WAYLAY).loss, squares)
            ]
        else:
            lane = _lane(survey, enemy, WAYLAY)
        # Whoever springs it spares the friends who come after, so the hardiest should go first.
        spared = _SPARED * enemy.rating.values[figure.hand] * bool(waiting)
        lanes.append([(patience * min(0.2 * cost, cost + spared), squares) for cost, squares in lane])
    return lanes


def parting_blow(survey: Survey, enemy: Piece) -> float:
    """What it costs to step away from this enemy."""
    me, figure = survey.me, enemy.figure
    if not may_give_parting_blow(figure, survey.table.rules):
        return 0.0
    loss = enemy.attack(figure.hand, me, me.figure.defences, None, PARTING_BLOW).loss
    return _TURNING_ITS_BACK * me.worth * loss
