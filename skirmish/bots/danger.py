"""What a figure risks on each square until its next activation, and on the way there."""

from functools import lru_cache
from math import expm1, hypot, sqrt

from skirmish.bots.field import Layer, Patch, overlaid, ranked, score_at
from skirmish.bots.sight import Ground, seen_after_walking, view, within
from skirmish.bots.survey import Piece, Survey
from skirmish.bots.tolls import spell_toll
from skirmish.rules.attacks import point_blank, weapon_refusal
from skirmish.rules.board import Square
from skirmish.rules.chance import EASY, HARD
from skirmish.rules.figure import Casting
from skirmish.rules.spells import centre_of

# The odds that an enemy brings off a threat for which it must first do something else.
_BREAKS_AWAY = 0.3
_WALKS_TO_SEE = 0.55
_CASTS = 0.5
_FOLLOWED, _TURNED = (
    0.8,
    0.4,
)  # of a spell's toll, for hiding where its caster can follow, and where it cannot

_ELSEWHERE = 1.9  # how much an enemy's other targets draw it off
_GANG = 0.45  # the defences used up by each enemy near the one that strikes
_AT_STAKE = 1.3  # the most that can be feared, as a multiple of what is left of the figure
_TOO_SLIGHT = 0.004  # a difference in danger that is not worth a step
_SPARED = 0.5  # of an ambusher's usual toll, for springing its trap before friends come by
_SPREAD_FOR_A_BLAST = 0.12  # of the toll of an area spell that is not yet cast


class Danger:
    """What the figure stands to lose on each square of an area. However many threaten it, it falls once."""

    def __init__(self, survey: Survey, caution: float, area: int) -> None:
        self._stake = _AT_STAKE * survey.me.worth * survey.me.health
        self._most = caution * self._stake / _TOO_SLIGHT
        self._threats = [_threats(survey, enemy, area) for enemy in survey.enemies if enemy.ready]
        self.on_its_way = _on_its_way(survey, caution)

    def feared(self, area: int) -> list[Patch]:
        """All but what is already on its way, as `ranked` losses."""
        most, stake = self._most, self._stake
        by_fear: dict[int, int] = {}
        for cost, squares in overlaid(0.0, area, self._threats):
            fear = round(most * expm1(-cost / stake))
            by_fear[fear] = by_fear.get(fear, 0) | squares
        return ranked([(fear * _TOO_SLIGHT, squares) for fear, squares in by_fear.items()])

    def at(self, bit: int) -> float:
        return -self.feared(bit)[0][0] - score_at(self.on_its_way, bit)


def _on_its_way(survey: Survey, caution: float) -> list[Layer]:
    """Spells and aimed shots."""
    me = survey.me
    layers: list[Layer] = []
    for caster in (*survey.enemies, *survey.friends):
        casting = caster.figure.casting
        if casting and casting.spell.damage and not casting.held:
            layers += _coming_spell(survey, caster, casting)
    aiming = [turn.figure for turn in survey.table.queue if turn.target == me.figure.id]
    for enemy in survey.enemies:
        if enemy.figure.id in aiming:
            layers.append(_lane(survey, enemy, me.figure.defences))
        if enemy.rating.spell_toll and survey.friends:
            layers += _huddling(survey, enemy, caution)
    return layers


def _share(cost: float, usual: float, others: int) -> float:
    """An enemy strikes once, so a new target adds only what it offers beyond those it already has."""
    elsewhere = _ELSEWHERE * usual * sqrt(others)
    return hypot(cost, elsewhere) - elsewhere


def _cost(survey: Survey, enemy: Piece, slot: int, ease: int) -> float:
    me = survey.me
    worn = me.figure.defences if enemy.to_act else 0
    ease += HARD * enemy.figure.lame
    loss = enemy.blow(slot, me, worn, ease).loss
    if len(survey.enemies) > 1:
        # It may strike first, or after all those near it have worn the defence down.
        gang = int(_GANG * (enemy.charge & survey.enemy_squares).bit_count()) or 1
        loss = (loss + enemy.blow(slot, me, worn + gang, ease).loss) / 2
    return me.worth * loss


def _threats(survey: Survey, enemy: Piece, area: int) -> list[Patch]:
    threats = []
    if enemy.blade is not None and enemy.charge & area:
        threats += _blows(survey, enemy, enemy.blade)
    if not enemy.engaged:
        if enemy.gun is not None:
            threats += _shots(survey, enemy, enemy.gun, area)
        if enemy.rating.spell_toll and enemy.view.seen & area:
            threats += _spells(survey, enemy)
    return ranked(threats)


def _blows(survey: Survey, enemy: Piece, slot: int) -> list[Patch]:
    me = survey.me
    others = (enemy.view.beside if enemy.engaged else enemy.charge) & enemy.prey
    if survey.wave and not me.shoots:
        # If the first to go in did not count on those behind it, nobody would ever be the first.
        run_up = within(survey.ground, enemy.square, enemy.inches + me.inches + 2) & ~enemy.charge
        others |= survey.wave & run_up
    cost = _cost(survey, enemy, slot, EASY * me.figure.prone)
    flurry = 1 + 0.5 * min(2, enemy.figure.weapon_in(slot).attacks - 1)
    cost = flurry * _share(cost, enemy.melee, others.bit_count())
    if enemy.engaged:
        return [(cost, enemy.view.beside), (cost * _BREAKS_AWAY, enemy.charge)]
    return [(cost, enemy.charge)]


def _shots(survey: Survey, enemy: Piece, slot: int, area: int) -> list[Patch]:
    lying, others = HARD * survey.me.figure.prone, (enemy.view.seen & enemy.prey).bit_count()
    reach, close = enemy.figure.weapon_in(slot).range, point_blank(enemy.figure)
    threats = []
    for ease, at_once, after_a_walk in _fields_of_fire(
        survey.ground, enemy.square, enemy.inches, reach, close
    ):
        if (at_once | after_a_walk) & area:
            cost = _share(_cost(survey, enemy, slot, ease + lying), enemy.rating.tolls[slot], others)
            threats += [(cost, at_once), (_WALKS_TO_SEE * cost, after_a_walk)]
    return threats


@lru_cache(maxsize=4096)
def _fields_of_fire(
    ground: Ground, square: Square, inches: int, reach: int, blank: int
) -> list[tuple[int, int, int]]:
    """Where a shooter's next shot would be Easy, plain or Hard: in sight already, and after a walk."""
    seen, beside, covered, _ = view(ground, square)
    carries = within(ground, square, 2 * reach + inches) & ~beside
    in_range = within(ground, square, reach + inches) & carries & ~covered
    close = within(ground, square, blank + inches // 2) & carries
    flanked = seen_after_walking(ground, square, inches) & carries & ~seen
    easy = seen & close & ~covered
    plain = seen & (in_range | close) & ~easy
    hard = (seen & carries | beside) & ~(easy | plain)
    return [(EASY, easy, 0), (0, plain, flanked & in_range), (HARD, hard, flanked & ~in_range)]


def _spells(survey: Survey, enemy: Piece) -> list[Patch]:
    me, threats = survey.me, []
    for spell in enemy.figure.profile.spells:
        if spell.damage and spell.points <= enemy.figure.magic_points:
            squares = enemy.view.seen & within(survey.ground, enemy.square, spell.range + enemy.inches)
            cost = _CASTS * me.worth * spell_toll(spell, me.stance, me.body).loss
            others = (squares & enemy.prey).bit_count()
            threats.append((_share(cost, enemy.rating.spell_toll, others), squares))
    return threats


def _coming_spell(survey: Survey, caster: Piece, casting: Casting) -> list[Layer]:
    """Get out of its area; or, as its mark, out of the caster's sight or at least away from friends."""
    me, ground, spell = survey.me, survey.ground, casting.spell
    cost = me.worth * spell_toll(spell, me.stance, me.body).loss

    def blast(square: Square) -> int:
        return within(ground, square, spell.area) & view(ground, square).seen

    if casting.target != me.figure.id:
        return (
            [[(-cost, blast(centre_of(survey.table, casting.target, casting.square)))]] if spell.area else []
        )
    reached = caster.view.seen & within(ground, caster.square, spell.range)
    # Hiding sends the spell elsewhere, or draws the caster out after it.
    followed = seen_after_walking(ground, caster.square, caster.inches)
    followed &= within(ground, caster.square, spell.range + caster.inches)
    layers: list[Layer] = [[(-cost, reached), (-_FOLLOWED * cost, followed), (-_TURNED * cost, -1)]]
    for others, sign in ((survey.friends, -1), (survey.enemies, 1)) if spell.area else ():
        for other in others:
            cost = other.worth * spell_toll(spell, other.stance, other.body).loss
            layers.append([(sign * cost * (0.5 if other.to_act else 1), blast(other.square) & reached)])
    return layers


def _huddling(survey: Survey, enemy: Piece, caution: float) -> list[Layer]:
    me, figure = survey.me, enemy.figure
    blasts = [s for s in figure.profile.spells if s.area and s.damage and s.points <= figure.magic_points]
    if not blasts:
        return []
    spell, crowded = blasts[0], 0
    for friend in survey.friends:
        crowded |= within(survey.ground, friend.square, spell.area)
    reached = within(survey.ground, enemy.square, spell.range + enemy.inches) & ~survey.engaging
    cost = _SPREAD_FOR_A_BLAST * me.worth * spell_toll(spell, me.stance, me.body).loss
    return [[(-caution * cost, crowded & reached)]]


def _lane(survey: Survey, shooter: Piece, worn: int) -> list[Patch]:
    """A shot that is already held, with the weapon in hand."""
    me, ground, figure = survey.me, survey.ground, shooter.figure
    seen = shooter.view.seen & within(ground, shooter.square, 2 * figure.weapon.range)
    hard = shooter.view.covered | ~within(ground, shooter.square, figure.weapon.range)
    close = within(ground, shooter.square, point_blank(figure))
    lying = HARD * (figure.prone + me.figure.prone + shooter.engaged)
    return [
        (-me.worth * shooter.blow(figure.hand, me, worn, ease + lying).loss, seen & squares)
        for ease, squares in ((EASY, close & ~hard), (0, close | ~hard), (HARD, -1))
    ]


def waylays(survey: Survey, patience: float) -> list[list[Patch]]:
    """For each ambusher, the squares that it covers, worst first, and what a step on to one costs."""
    me, lanes = survey.me, []
    waiting = sum(friend.to_act and not friend.shoots for friend in survey.friends)
    for enemy in survey.enemies:
        figure = enemy.figure
        if not (figure.ambush and figure.can_react) or weapon_refusal(figure):
            continue
        if figure.weapon.kind == "melee":
            squares = enemy.view.seen & within(survey.ground, enemy.square, 1 if figure.prone else 2)
            ease = EASY * me.figure.prone + HARD * figure.prone
            lane = [(-me.worth * enemy.blow(figure.hand, me, me.figure.defences, ease).loss, squares)]
        else:
            lane = _lane(survey, enemy, me.figure.defences)
        # Whoever springs it spares the friends who come after, so the hardiest should go first.
        spared = _SPARED * enemy.rating.tolls[figure.hand] * bool(waiting)
        lanes.append([(patience * min(0.2 * cost, cost + spared), squares) for cost, squares in lane])
    return lanes


def parting_blow(survey: Survey, enemy: Piece) -> float:
    """What it costs to step away from this enemy."""
    me, figure = survey.me, enemy.figure
    if not (survey.table.rules.parting_blows and figure.can_react and figure.weapon.kind == "melee"):
        return 0.0
    if enemy.blade is None:
        return 0.0
    ease = EASY * me.figure.prone + HARD * figure.prone
    return me.worth * enemy.blow(figure.hand, me, me.figure.defences, ease).loss
