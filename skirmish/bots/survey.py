"""The table as one figure's commander sizes it up."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import NamedTuple

from skirmish.bots.missions import zone_mask
from skirmish.bots.ratings import Rating, rate, rate_of_fire
from skirmish.bots.sight import Ground, ground_of, strikable, view, within
from skirmish.bots.tolls import Stance, Toll, health, kit_of, stance_of, toll
from skirmish.rules.attacks import point_blank
from skirmish.rules.board import crow_flies, distance
from skirmish.rules.figure import FISTS, Figure, Item
from skirmish.rules.movement import standing_cost
from skirmish.rules.table import Table

_NOTICED = 20  # of each side, the nearest
_MOST_WORN = 4
_KEY_FIGURE = 4.0  # how many times its own worth a figure counts for if its fall ends the battle
_ON_AN_ERRAND = 2.5
_A_NEWCOMER = 0.4
_ATTACKS = (None, "attack", "aim", "ambush")


class Means(NamedTuple):
    """What a figure has to fight with."""

    blade: int | None  # the slot of its best melee weapon
    gun: int | None  # and of its best loaded missile weapon
    melee: float  # the toll of the blade
    fire: float  # what it does from afar in a round
    shoots: bool  # it would rather keep its distance


@lru_cache(maxsize=4096)
def _means(rating: Rating, items: tuple[Item, ...], arms: tuple[int, ...], has_magic: bool) -> Means:
    figure, tolls = Stance(rating.kit, FISTS, arms=arms).figure(), rating.tolls
    figure.items = items
    usable = [slot for slot in figure.weapon_slots if figure.can_use(figure.weapon_in(slot))]
    blades = [slot for slot in usable if figure.weapon_in(slot).kind == "melee"]
    blade = max(blades, key=tolls.__getitem__, default=None)
    guns = [slot for slot in usable if slot not in blades]
    gun = max((slot for slot in guns if items[slot].shots), key=tolls.__getitem__, default=None)
    melee, spell = 0.0 if blade is None else tolls[blade], rating.spell_toll * has_magic
    fire = max([spell, *(tolls[slot] * rate_of_fire(figure.weapon_in(slot)) for slot in guns)])
    # Whoever came with a missile weapon in hand keeps to it, unless it is spent and only a sidearm.
    keeps_to_it = 0 in guns and (gun is not None or fire > 0.7 * melee)
    return Means(blade, gun, melee, fire, keeps_to_it or fire > 1.3 * melee)


class Piece:
    """A figure, with what it could do in its next activation."""

    __slots__ = (
        "bit", "blade", "body", "charge", "engaged", "figure", "fire", "gun", "inches", "melee", "prey",
        "rating",
        "ready", "shoots", "square", "stance", "to_act", "view", "worth",
    )  # fmt: skip

    def __init__(self, ground: Ground, figure: Figure, rating: Rating, to_act: bool) -> None:
        self.figure, self.square, self.rating, self.to_act = figure, figure.square, rating, to_act
        self.bit, self.view = ground.board.bit(figure.square), view(ground, figure.square)
        self.stance, self.body = stance_of(figure, rating.kit), figure.body
        self.worth, self.engaged = rating.worth, False
        self.prey = 0  # of an enemy: where its other targets stand
        walk = figure.profile.walk
        self.inches = walk // 2 if figure.lame else walk - standing_cost(figure) if figure.prone else walk
        self.charge = strikable(ground, figure.square, self.inches)
        self.ready = not (
            figure.stunned or figure.loses_action or (to_act and figure.declared not in _ATTACKS)
        )
        means = _means(rating, figure.items, self.stance.arms, figure.magic_points > 0)
        self.blade, self.gun, self.melee, self.fire, self.shoots = means

    def blow(self, slot: int, target: "Piece", worn: int, ease: int = 0, points: int = 0) -> Toll:
        ease = 1 if ease > 0 else -1 if ease else 0
        worn = worn if worn < _MOST_WORN else _MOST_WORN
        return toll(self.stance.holding(slot), target.stance, target.body, worn, ease, points)

    def point_blank(self, ground: Ground, target: "Piece") -> int:
        """The squares from which it would have the target at point blank."""
        return within(ground, target.square, point_blank(self.figure))

    def health(self) -> float:
        return health(self.body, self.stance.kit.rules.down_at) if self.figure.active else 0.0


class Survey:
    def __init__(self, table: Table, figure: Figure) -> None:
        self.table, self.board, self.ground = table, table.board, ground_of(table.board)
        self._members = tuple([(kit_of(f.profile, table.rules), f.side) for f in table.figures])
        self._ratings = rate(self._members)
        self._to_act = {turn.figure for turn in table.queue if turn.kind == "activation"}
        self.me = self.piece(figure)
        others = [other for other in table.occupant.values() if other is not figure]
        others.sort(key=lambda other: (crow_flies(other.square, figure.square), other.lot))
        self.friends = [self.piece(f) for f in [f for f in others if f.side == figure.side][:_NOTICED]]
        self.enemies = [self.piece(f) for f in [f for f in others if f.side != figure.side][:_NOTICED]]
        self.friend_squares = sum([friend.bit for friend in self.friends])
        self.enemy_squares = self.board.mask([f.square for f in others if f.side != figure.side])
        self.engaging = 0  # the squares on which the figure would be engaged
        sides = {enemy.figure.side for enemy in self.enemies}
        rivals = {side: sum([e.bit for e in self.enemies if e.figure.side != side]) for side in sides}
        for enemy in self.enemies:
            enemy.prey = self.friend_squares | rivals[enemy.figure.side]
            self.engaging |= enemy.view.beside
            enemy.engaged = bool(enemy.view.beside & self.friend_squares)  # by somebody else
        for friend in (self.me, *self.friends):
            friend.engaged = bool(friend.bit & self.engaging)

    def piece(self, figure: Figure) -> Piece:
        rating = self._ratings[self._members[figure.id]]
        piece = Piece(self.ground, figure, rating, figure.id in self._to_act)
        if self.table.scenario.goals:
            piece.worth *= self._importance(figure)
        return piece

    @contextmanager
    def reposed(self) -> Iterator[None]:
        """While the figure is supposed to hold another weapon."""
        stance = self.me.stance
        self.me.stance = stance.holding(self.me.figure.hand)
        try:
            yield
        finally:
            self.me.stance = stance

    def worth(self, figure: Figure) -> float:
        """Also of a figure that has been summoned since."""
        if figure.id >= len(self._members):
            return _A_NEWCOMER
        return self._ratings[self._members[figure.id]].worth * self._importance(figure)

    def _importance(self, figure: Figure) -> float:
        table, importance = self.table, 1.0
        for goal in table.scenario.goals:
            if goal.side in table.beaten:
                continue
            if goal.figure == figure.id:
                return _KEY_FIGURE
            if goal.side != figure.side or goal.figure is not None:
                continue
            if goal.task is not None and distance(table.scenario.tasks[goal.task].square, figure.square) <= 2:
                importance = _ON_AN_ERRAND
            elif goal.kind == "hold" and zone_mask(table, goal) & self.board.bit(figure.square):
                importance = max(importance, 1.3)
        return importance

    @property
    def idle_rounds(self) -> int:
        """Whole rounds without a wound, beyond the one that it takes to come to grips."""
        return max(0, self.table.round - max(1, self.table.last_blood) - 1)
