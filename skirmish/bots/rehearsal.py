"""The next rounds played out without dice: everybody does the obvious, and every blow does its exact average.

A figure is *standing* with some probability, and strikes and is struck in proportion.
"""

from functools import lru_cache
from itertools import cycle, islice
from operator import itemgetter

from skirmish.bots.routes import foremost, rings_round
from skirmish.bots.sight import Ground, seen_after_walking, strikable, view, walkable
from skirmish.bots.survey import Piece, Survey
from skirmish.bots.tolls import Stance, hit_points_in, spell_toll, toll
from skirmish.rules.attacks import FRIEND_IN_THE_WAY, point_blank
from skirmish.rules.board import Square, crow_flies, distance
from skirmish.rules.body import Body
from skirmish.rules.chance import EASY, HARD

_ROUNDS = 3
_FADING = 0.75  # how much each round counts against the one before
_GONE = 0.1
_LIKELY = 0.45  # to be standing, and so in the way and worth walking up to
_MOST_WORN = 3
_WALKS_TO_SEE = 0.7
_SPELLS_LAND = 0.6
_A_FOLLOW_UP = 0.5  # against a first attack


class Pawn:
    __slots__ = (
        "ambush", "beside", "bit", "blade", "body", "foes", "gun", "hit_points", "idle", "inches", "piece",
        "prone", "reaction", "reloading", "seen", "shots", "side", "square", "stance", "standing", "worn",
        "worth",
    )  # fmt: skip

    def __init__(self, piece: Piece) -> None:
        figure, stance = piece.figure, piece.stance
        self.piece, self.side, self.worth, self.stance = piece, figure.side, piece.worth, stance
        self.square, self.bit, self.seen, self.beside = piece.square, piece.bit, *piece.view[:2]
        self.standing, self.worn = 1.0, float(figure.defences)
        self.body, self.hit_points = piece.body, float(figure.hit_points)
        self.prone, self.inches = figure.prone, piece.inches
        self.idle = figure.stunned or int(not piece.ready)  # activations to sit out
        self.reaction = float(figure.can_react)
        self.ambush = figure.ambush
        self.blade = None if piece.blade is None else stance.holding(piece.blade)
        slot = piece.gun if piece.gun is not None or not piece.shoots else 0
        armed = slot is not None and figure.profile.weapons and figure.weapon_in(slot).kind != "melee"
        self.gun = stance.holding(slot) if armed and slot is not None else None
        item = figure.items[self.gun.hand if self.gun else figure.hand]
        self.shots, self.reloading = item.shots, item.reloading
        self.foes: list[Pawn] = []


class Rehearsal:
    def __init__(self, survey: Survey) -> None:
        self.survey, self.ground, self.board = survey, survey.ground, survey.board
        self.me = Pawn(survey.me)
        self.pawns = [self.me, *map(Pawn, survey.friends), *map(Pawn, survey.enemies)]
        foes = {
            side: [p for p in self.pawns if p.side != side] for side in {pawn.side for pawn in self.pawns}
        }
        for pawn in self.pawns:
            pawn.foes = foes[pawn.side]
        self.gain, self._weight = 0.0, 1.0

    def play(self) -> float:
        """What the figure's side gains in all, from the end of its activation."""
        order = sorted(self.pawns, key=lambda pawn: (-pawn.piece.figure.rank, pawn.piece.figure.precedence))
        start, fading = order.index(self.me) + 1, _FADING ** (1 / len(order))
        for pawn in islice(cycle(order), start, start + int(_ROUNDS * len(order))):
            if pawn is order[0]:
                for each in order:
                    each.worn = 0.0
            self._weight *= fading
            if pawn.standing > _GONE:
                self._activate(pawn)
        return self.gain

    def _activate(self, pawn: Pawn) -> None:
        pawn.reaction, pawn.ambush = 1.0, False
        if pawn.idle:
            pawn.idle -= 1
            return
        foes = [foe for foe in pawn.foes if foe.standing > _GONE]
        if not foes:
            return
        pawn.prone = pawn.piece.figure.lame
        engaged = any(foe.bit & pawn.beside and foe.standing > _LIKELY for foe in foes)
        afar = not engaged and pawn.piece.shoots and (self._cast(pawn, foes) or self._fire(pawn, foes))
        if not (afar or self._charge(pawn, foes) or self._fire(pawn, foes)):
            self._advance(pawn, foes)
        if not pawn.prone:
            pawn.inches = pawn.piece.figure.profile.walk

    def _charge(self, pawn: Pawn, foes: list[Pawn]) -> bool:
        """Strike the best foe at hand; and, as often as that one has fallen, the next best."""
        blade = pawn.blade
        if blade is None:
            return False
        reach, choices = strikable(self.ground, pawn.square, pawn.inches), []
        for foe in foes:
            if foe.bit & reach:
                loss = toll(blade, foe.stance, foe.body, min(_MOST_WORN, int(foe.worn + 0.5)), 0).loss
                choices.append((loss * foe.worth + 100 * bool(foe.bit & pawn.beside), foe))
        choices.sort(key=itemgetter(0), reverse=True)
        start, share = pawn.square, 1.0
        for _, foe in choices:
            if foe.standing > _LIKELY:
                if not foe.bit & pawn.beside:
                    room = walkable(self.ground, start, pawn.inches) & foe.beside & ~self._taken()
                    if not room:
                        continue
                    pawn.stance = blade
                    self.move(pawn, _nearest(self.ground, room, start))
                break
        else:
            if not choices or choices[0][1].standing > _LIKELY:
                return False
        pawn.stance = blade
        for _, foe in choices:
            there = foe.standing
            self.strike(pawn, foe, share, follows_up=distance(start, pawn.square) <= 1)
            share *= 1 - there
            if share < _GONE:
                break
        return True

    def _fire(self, pawn: Pawn, foes: list[Pawn]) -> bool:
        gun = pawn.gun
        if gun is None or not (pawn.shots or pawn.piece.shoots):
            return False
        if not pawn.shots:
            return self.reload(pawn)
        found, choices = seen_after_walking(self.ground, pawn.square, pawn.inches), []
        reach = pawn.piece.figure.weapon_in(gun.hand).range
        for foe in foes:
            if foe.bit & found and distance(pawn.square, foe.square) <= reach + pawn.inches:
                ease = self._ease_of_shot(pawn, foe, pawn.inches // 2)
                loss = toll(gun, foe.stance, foe.body, min(_MOST_WORN, int(foe.worn + 0.5)), ease).loss
                sight = 1.0 if foe.bit & pawn.seen else _WALKS_TO_SEE
                choices.append((sight * loss * foe.worth, sight, ease, foe))
        if not choices:
            return False
        choices.sort(key=itemgetter(0), reverse=True)
        pawn.stance, share = gun, 1.0
        for _, sight, ease, foe in choices:
            there = foe.standing
            self._shot(pawn, foe, share * sight, ease)
            share *= 1 - there
            if share < _GONE:
                break
        self._spend_shot(pawn)
        return True

    def _cast(self, pawn: Pawn, foes: list[Pawn]) -> bool:
        figure = pawn.piece.figure
        if not pawn.piece.rating.spell_toll:
            return False
        choices = [
            (spell_toll(spell, foe.stance, foe.body), foe)
            for spell in figure.profile.spells
            if spell.damage and 2 * spell.points <= figure.magic_points + 1
            for foe in foes
            if foe.bit & pawn.seen and distance(pawn.square, foe.square) <= spell.range + pawn.inches
        ]
        if choices:
            harm, foe = max(choices, key=lambda pair: pair[0].loss * pair[1].worth * pair[1].standing)
            self._suffer(foe, _SPELLS_LAND * pawn.standing, harm.loss, harm.fell)
        return bool(choices)

    def _advance(self, pawn: Pawn, foes: list[Pawn]) -> None:
        if pawn.side == self.survey.table.scenario.winner_at_limit:
            pawn.ambush = True
            return
        foe = min(foes, key=lambda foe: crow_flies(pawn.square, foe.square) / foe.standing)
        expected = not foe.piece.shoots and distance(pawn.square, foe.square) <= pawn.inches + foe.inches + 1
        walks = expected or pawn.piece.shoots
        way = _way(self.ground, pawn.square, foe.square, pawn.inches * (1 if walks else 2)) & ~self._taken()
        if way:
            self.move(pawn, _nearest(self.ground, way, foe.square))
        pawn.ambush = walks

    def _taken(self) -> int:
        taken = 0
        for pawn in self.pawns:
            if pawn.standing > _LIKELY:
                taken |= pawn.bit
        return taken

    def move(self, pawn: Pawn, square: Square, disengaged: bool = False) -> None:
        """It draws whatever parting blows and waylays its two ends call for."""
        if square == pawn.square:
            return
        left, parting = pawn.beside, self.survey.table.rules.parting_blows and not disengaged
        pawn.square, pawn.bit = square, self.board.bit(square)
        pawn.seen, pawn.beside, _, _ = view(self.ground, square)
        for foe in pawn.foes:
            if not (foe.ambush or foe.bit & left) or foe.reaction * foe.standing < _GONE:
                continue
            if foe.piece.figure.weapon_in(foe.stance.hand).kind != "melee":
                if not (foe.ambush and foe.shots and foe.bit & pawn.seen):
                    continue
                self._shot(foe, pawn, foe.reaction, self._ease_of_shot(foe, pawn))
                self._spend_shot(foe)
            elif (parting and foe.bit & left & ~pawn.beside) or (
                foe.ambush and distance(square, foe.square) <= 2
            ):
                self.strike(foe, pawn, foe.reaction)
            else:
                continue
            foe.reaction = 0.0

    def strike(self, pawn: Pawn, foe: Pawn, share: float = 1.0, follows_up: bool = False) -> None:
        ease = HARD * pawn.prone + EASY * foe.prone
        self._attack(pawn.stance, foe, share * pawn.standing, ease, 0)
        if follows_up:
            for _ in range(min(2, pawn.piece.figure.weapon_in(pawn.stance.hand).attacks - 1)):
                self._attack(pawn.stance, foe, _A_FOLLOW_UP * share * pawn.standing, ease, 0)

    def shoot(self, pawn: Pawn, foe: Pawn) -> None:
        self._shot(pawn, foe, 1.0, self._ease_of_shot(pawn, foe))
        if pawn.gun and pawn.gun.hand == pawn.stance.hand:
            self._spend_shot(pawn)

    def _ease_of_shot(self, pawn: Pawn, foe: Pawn, closer: int = 0) -> int:
        figure, gap = pawn.piece.figure, distance(pawn.square, foe.square)
        engaged = any(other.bit & pawn.beside and other.standing > _LIKELY for other in pawn.foes)
        ease = HARD if engaged else EASY * (gap - closer <= point_blank(figure))
        ease += HARD * (pawn.prone + foe.prone + bool(view(self.ground, pawn.square).covered & foe.bit))
        ease += HARD * (gap - closer > figure.weapon_in((pawn.gun or pawn.stance).hand).range)
        return (ease > 0) - (ease < 0)

    def _shot(self, pawn: Pawn, foe: Pawn, share: float, ease: int) -> None:
        crowded = any(f.bit & foe.beside and f.side == pawn.side and f is not pawn for f in foe.foes)
        self._attack(pawn.stance, foe, share * pawn.standing, ease, FRIEND_IN_THE_WAY.points * crowded)

    def _spend_shot(self, pawn: Pawn) -> None:
        weapon = pawn.piece.figure.weapon_in(pawn.stance.hand)
        pawn.shots -= bool(weapon.reload or weapon.kind == "thrown")

    def reload(self, pawn: Pawn) -> bool:
        weapon = pawn.piece.figure.weapon_in((pawn.gun or pawn.stance).hand)
        pawn.reloading += 1
        if 0 < weapon.reload <= pawn.reloading:
            pawn.shots, pawn.reloading = weapon.shots, 0
        return weapon.reload > 0

    def _attack(self, attacker: Stance, foe: Pawn, share: float, ease: int, points: int) -> None:
        worn = int(foe.worn) if foe.worn < _MOST_WORN else _MOST_WORN
        loss, fell, _, hit, _ = toll(attacker, foe.stance, foe.body, worn, ease, points)
        if part := min(1.0, foe.worn - worn):
            more = toll(attacker, foe.stance, foe.body, worn + 1, ease, points)
            loss, fell = loss + part * (more.loss - loss), fell + part * (more.fell - fell)
        foe.worn += share * hit
        self._suffer(foe, share, loss, fell)

    def _suffer(self, pawn: Pawn, share: float, loss: float, fell: float) -> None:
        taken = self._weight * pawn.worth * pawn.standing * share * loss
        self.gain += -taken if pawn.side == self.me.side else taken
        survives, body, down_at = 1 - share * fell, pawn.body, self.survey.table.rules.down_at
        pawn.standing *= survives
        # What did not fell it has left it the weaker, if it is still standing.
        pawn.hit_points -= hit_points_in(body, loss, fell, down_at) * share / survives
        hit_points = max(down_at + 1, round(pawn.hit_points))
        if hit_points != body.hit_points:
            pawn.body = Body(body.full, hit_points, body.parts, body.paper_tiger)


@lru_cache(maxsize=8192)
def _way(ground: Ground, start: Square, goal: Square, inches: int) -> int:
    """The squares within so many inches that are nearest the goal, short of it."""
    rings = rings_round(ground.board, ground.board.bit(goal))
    reach = walkable(ground, start, inches) & ~rings[0]
    return foremost(rings, reach)


@lru_cache(maxsize=8192)
def _nearest(ground: Ground, squares: int, to: Square) -> Square:
    return min(ground.board.squares(squares), key=lambda square: crow_flies(square, to))
