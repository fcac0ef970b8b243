"""The table as one figure's commander sizes it up."""

from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from skirmish.bots.missions import zone_mask
from skirmish.bots.ratings import Rating, rate_of_fire, ratings_of
from skirmish.bots.routes import by_distance
from skirmish.bots.sight import Ground, View, ground_of, strikable, view, within
from skirmish.bots.tolls import Stance, Toll, fresh_stance, health, stance_of, toll
from skirmish.rules.attacks import point_blank
from skirmish.rules.board import Square
from skirmish.rules.body import Body
from skirmish.rules.figure import Figure
from skirmish.rules.movement import standing_cost
from skirmish.rules.table import Table

_NOTICED = 20  # of each side, the nearest
_MOST_WORN = 4
_KEY_FIGURE = 4.0  # how many times its own worth a figure counts for if its fall ends the battle
_ON_AN_ERRAND = 2.5
_HOLDING = 1.3
_A_NEWCOMER = 0.4
_ATTACKS = (None, "attack", "aim", "ambush")


class Form(NamedTuple):
    """How a figure fights, wherever it stands."""

    stance: Stance
    grips: dict[int, Stance]  # with each slot in hand
    body: Body
    health: float
    inches: int  # that it could walk
    blade: int | None  # the slot of its best melee weapon
    gun: int | None  # and of its best loaded missile weapon
    melee: float  # the toll of the blade
    fire: float  # what it does from afar in a round
    shoots: bool  # it would rather keep its distance


_CONDITION = (
    "hand", "hit_points", "magic_points", "parts", "items", "enchantments", "prone", "shielded", "lame",
    "stunned", "casting", "state",
)  # fmt: skip
_condition = attrgetter(*_CONDITION)


@lru_cache(maxsize=16384)
def _form(rating: Rating, condition: tuple[object, ...]) -> Form:
    figure, tolls = fresh_stance(rating.kit).figure(), rating.tolls
    for name, value in zip(_CONDITION, condition, strict=True):
        setattr(figure, name, value)
    figure.take_up(figure.hand)
    usable = [slot for slot in figure.weapon_slots if figure.can_use(figure.weapon_in(slot))]
    blades = [slot for slot in usable if figure.weapon_in(slot).kind == "melee"]
    blade = max(blades, key=tolls.__getitem__, default=None)
    guns = [slot for slot in usable if slot not in blades]
    gun = max((slot for slot in guns if figure.items[slot].shots), key=tolls.__getitem__, default=None)
    melee, spell = 0.0 if blade is None else tolls[blade], rating.spell_toll * (figure.magic_points > 0)
    fire = max([spell, *(tolls[slot] * rate_of_fire(figure.weapon_in(slot)) for slot in guns)])
    # Whoever came with a missile weapon in hand keeps to it, unless it is spent and only a sidearm.
    keeps_to_it = 0 in guns and (gun is not None or fire > 0.7 * melee)
    stance, walk = stance_of(figure, rating.kit), figure.profile.walk
    return Form(
        stance,
        {slot: stance.holding(slot) for slot in tolls},
        figure.body,
        health(figure.body, rating.kit.rules.down_at) if figure.active else 0.0,
        walk // 2 if figure.lame else walk - standing_cost(figure) if figure.prone else walk,
        blade,
        gun,
        melee,
        fire,
        keeps_to_it or fire > 1.3 * melee,
    )


@lru_cache(maxsize=8192)
def _post(ground: Ground, square: Square, inches: int) -> tuple[int, View, int]:
    return ground.board.bit(square), view(ground, square), strikable(ground, square, inches)


class Piece:
    """A figure, with what it could do in its next activation."""

    __slots__ = (
        *Form._fields, "bit", "charge", "engaged", "figure", "prey", "rating", "ready", "square", "to_act",
        "view", "worth",
    )  # fmt: skip

    def __init__(self, ground: Ground, figure: Figure, rating: Rating, to_act: bool) -> None:
        self.figure, self.square, self.rating = figure, figure.square, rating
        (
            self.stance, self.grips, self.body, self.health, self.inches,
            self.blade, self.gun, self.melee, self.fire, self.shoots,
        ) = _form(rating, _condition(figure))  # fmt: skip
        self.bit, self.view, self.charge = _post(ground, self.square, self.inches)
        self.worth, self.engaged, self.to_act = rating.worth, False, to_act
        self.prey = 0  # of an enemy: where its other targets stand
        self.ready = not (
            figure.stunned or figure.loses_action or (to_act and figure.declared not in _ATTACKS)
        )

    def blow(self, slot: int, target: "Piece", worn: int, ease: int = 0, points: int = 0) -> Toll:
        ease = 1 if ease > 0 else -1 if ease else 0
        worn = worn if worn < _MOST_WORN else _MOST_WORN
        return toll(self.grips[slot], target.stance, target.body, worn, ease, points)

    def point_blank(self, ground: Ground, target: "Piece") -> int:
        """The squares from which it would have the target at point blank."""
        return within(ground, target.square, point_blank(self.figure))


class Survey:
    def __init__(self, table: Table, figure: Figure) -> None:
        self.table, self.board, self.ground = table, table.board, ground_of(table.board)
        self._ratings = ratings_of(table)
        self._to_act = {turn.figure for turn in table.queue if turn.kind == "activation"}
        self._keys, self._posts = _at_stake(table)
        self.me = self.piece(figure)
        self.friends: list[Piece] = []
        self.enemies: list[Piece] = []
        self.friend_squares, self.enemy_squares = 0, table.enemy_squares(figure)
        self.engaging = 0  # the squares on which the figure would be engaged
        for other in by_distance(figure, table.occupant.values())[1:]:
            if other.side == figure.side:
                if len(self.friends) < _NOTICED:
                    self.friends.append(friend := self.piece(other))
                    self.friend_squares |= friend.bit
            elif len(self.enemies) < _NOTICED:
                self.enemies.append(enemy := self.piece(other))
                self.engaging |= enemy.view.beside
        three_sided = len(table.scenario.sides) > 2
        for enemy in self.enemies:
            enemy.prey = self.friend_squares
            enemy.engaged = enemy.view.beside & self.friend_squares != 0  # by somebody else
            if three_sided:
                enemy.prey |= sum([e.bit for e in self.enemies if e.figure.side != enemy.figure.side])
        for friend in (self.me, *self.friends):
            friend.engaged = friend.bit & self.engaging != 0
        self.wave = 0  # where the friends stand who could still go in with it this round
        for friend in self.friends:
            if friend.to_act and not (friend.engaged or friend.shoots):
                self.wave |= friend.bit

    def piece(self, figure: Figure) -> Piece:
        piece = Piece(self.ground, figure, self._ratings[figure.id], figure.id in self._to_act)
        if self._keys or self._posts:
            piece.worth *= self._importance(figure, piece.bit)
        return piece

    def reposed(self) -> "Survey":
        """The same, but for the figure's own posture and weapon as they are now."""
        other = object.__new__(Survey)
        vars(other).update(vars(self), me=self.piece(self.me.figure))
        other.me.engaged = self.me.engaged
        return other

    def worth(self, figure: Figure) -> float:
        """Also of a figure that has been summoned since."""
        if figure.id >= len(self._ratings):
            return _A_NEWCOMER
        return self._ratings[figure.id].worth * self._importance(figure, self.board.bit(figure.square))

    def _importance(self, figure: Figure, bit: int) -> float:
        if figure.id in self._keys:
            return _KEY_FIGURE
        for importance, side, squares in self._posts:
            if side == figure.side and squares & bit:
                return importance
        return 1.0

    @property
    def idle_rounds(self) -> int:
        """Whole rounds without a wound, beyond the one that it takes to come to grips."""
        return max(0, self.table.round - max(1, self.table.last_blood) - 1)


def _at_stake(table: Table) -> tuple[list[int], list[tuple[float, int, int]]]:
    """The figures whose fate ends the battle, and how much more a side's figures count on some squares."""
    keys: list[int] = []
    posts: list[tuple[float, int, int]] = []
    for goal in table.scenario.goals:
        if goal.side in table.beaten:
            continue
        if goal.figure is not None:
            keys.append(goal.figure)
        elif goal.task is not None:
            near = within(ground_of(table.board), table.scenario.tasks[goal.task].square, 2)
            posts.insert(0, (_ON_AN_ERRAND, goal.side, near))
        elif goal.kind == "hold":
            posts.append((_HOLDING, goal.side, zone_mask(table, goal)))
    return keys, posts
