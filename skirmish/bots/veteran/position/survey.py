"""The figures near the one that is to act, and what each could do."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import NamedTuple

from skirmish.bots.missions import zone_mask
from skirmish.bots.pathfinding import Ways, by_distance, ways_on
from skirmish.bots.veteran.position.reach import level_bands, strikable
from skirmish.bots.veteran.scoring.attack_value import attack_value, best_value, spell_value
from skirmish.bots.veteran.scoring.health_loss import AttackValue, health
from skirmish.bots.veteran.scoring.ratings import Rating, ratings_of
from skirmish.rules.effects.on_table import combatant_of, usual_walk, wielded
from skirmish.rules.effects.watch import Watch, as_attacker, as_target
from skirmish.rules.geometry.board import Board, View, view
from skirmish.rules.geometry.footing import Gait, footing_on
from skirmish.rules.geometry.grid import Mask, Square, within
from skirmish.rules.geometry.movement import gait_of, standing_cost, step_factor
from skirmish.rules.model.body import Body
from skirmish.rules.model.circumstances import ACTION, Circumstances, Timing
from skirmish.rules.model.combatant import Combatant
from skirmish.rules.model.figure import Figure, Item, Slot, can_wield, weapon_slots
from skirmish.rules.model.profile import Spell
from skirmish.rules.model.table import Table
from skirmish.rules.model.traits import Trait

_NOTICED = 20  # of each side, the nearest
MOST_WORN = 4
_KEY_FIGURE = 4.0  # how many times its own worth a figure counts for if its fall ends the battle
_AT_A_TASK = 2.5
_HOLDING = 1.3
_A_NEWCOMER = 0.4
_LEVEL = [(0, -1)]
_ATTACKS = (None, "attack", "aim", "ambush")


class _Abilities(NamedTuple):
    """How a figure fights, wherever it stands."""

    as_target: Combatant
    mover: Combatant  # once it has stood up, if it can
    gait: Gait
    holding: dict[Slot, Combatant]  # with each slot in hand
    next_holding: dict[Slot, Combatant]  # and as it will be once it has stood up, if it can
    health: float
    walk: int
    inches: int  # that it could walk, from its present posture
    melee_slot: Slot | None  # the slot of its best melee weapon
    missile_slot: Slot | None  # and of its best loaded missile weapon
    melee: float  # the value of an attack with the melee weapon
    fire: float  # what it does from afar in a round
    shoots: bool  # it would rather keep its distance


@lru_cache(maxsize=16384)
def _abilities(
    rating: Rating,
    figure: Combatant,
    body: Body,
    items: tuple[Item, ...],
    lame: bool,
    has_magic: bool,
    watch: Watch | None,
    brief: tuple[Trait, ...],
) -> _Abilities:
    """`brief` are the gifts that end as its next activation starts."""
    profile, values = figure.profile, rating.values
    usable = {slot: profile.arms[slot][0] for slot in weapon_slots(profile, items)}
    usable = {slot: weapon for slot, weapon in usable.items() if can_wield(weapon, figure.crippled)}
    melee_slots = [slot for slot, weapon in usable.items() if weapon.kind == "melee"]
    melee_slot = max(melee_slots, key=values.__getitem__, default=None)
    missile_slots = [slot for slot in usable if slot not in melee_slots]
    missile_slot = max(
        (slot for slot in missile_slots if items[slot].shots), key=values.__getitem__, default=None
    )
    melee, spell = 0.0 if melee_slot is None else values[melee_slot], rating.spell_value * has_magic
    fire = max(
        [spell, *(values[slot] * wielded(figure.but(hand=slot)).rate_of_fire for slot in missile_slots)]
    )
    # Whoever came with a missile weapon in hand keeps to it, unless it is spent and only a sidearm.
    keeps_to_it = 0 in missile_slots and (missile_slot is not None or fire > 0.7 * melee)
    holding, rises = (
        {slot: as_attacker(figure.but(hand=slot), watch) for slot in values},
        figure.prone and not lame,
    )
    kept = tuple([gift for gift in figure.gifts if gift not in brief])
    rules, walk, mover = figure.rules, usual_walk(figure), figure.but(prone=lame, gifts=kept)
    return _Abilities(
        as_target(figure, watch),
        mover,
        gait_of(mover),
        holding,
        {slot: as_attacker(mover.but(hand=slot), watch) for slot in values} if rises or brief else holding,
        health(body, figure.rules.down_at) if figure.active else 0.0,
        max(1, walk),
        walk - standing_cost(walk, rules) if rises else walk // step_factor(lame, rules),
        melee_slot,
        missile_slot,
        melee,
        fire,
        keeps_to_it or fire > 1.3 * melee,
    )


@lru_cache(maxsize=16384)
def _surroundings(
    board: Board, mover: Combatant, gait: Gait, square: Square, inches: int
) -> tuple[Ways, Mask, View, Mask]:
    ways = ways_on(footing_on(board, gait), mover)
    return ways, board.bit(square), view(board, square), strikable(ways, square, inches)


class Piece:
    """A figure, with what it could do in its next activation."""

    def __init__(self, table: Table, figure: Figure, rating: Rating, to_act: bool) -> None:
        self.figure, self.square, self.rating, board = figure, figure.square, rating, table.board
        self.whole = combatant_of(table, figure)  # with every reading
        self.body, watch = figure.body, table.watch
        brief = tuple([gift.trait for gift in figure.gifts if gift.until_activation]) if figure.gifts else ()
        (
            self.combatant, mover, gait, self.holding, self.next_holding, self.health, self.walk,
            self.inches, self.melee_slot, self.missile_slot, self.melee, self.fire, self.shoots,
        ) = _abilities(
            rating, self.whole, self.body, figure.items, figure.lame, figure.magic_points > 0, watch, brief
        )  # fmt: skip
        self.run = table.rules.run_times * self.walk
        self.ways, self.bit, self.view, self.charge = _surroundings(
            board, mover, gait, self.square, self.inches
        )
        if watch and "moved" in watch.of(self.whole.loadout).steps and not table.engaged_with(figure):
            self._charging(watch)
        self.worth, self.engaged, self.to_act = rating.worth, False, to_act
        self.prey = 0  # of an enemy: where its other targets stand
        self.ready = not (
            figure.stunned or figure.loses_action or (to_act and figure.declared not in _ATTACKS)
        )

    def _charging(self, watch: Watch) -> None:
        """To strike anybody, it will first have to move."""
        if self.melee_slot is not None:
            arriving = watch.supposing(self.next_holding[self.melee_slot], "moved", self.inches)
            self.next_holding = {**self.next_holding, self.melee_slot: arriving}

    def guard(self, slot: Slot) -> Combatant:
        """As a target, with that weapon in hand."""
        return self.combatant if slot == self.figure.hand else self.combatant.but(hand=slot)

    def attack(
        self, slot: Slot, target: "Piece", used: int, at: Circumstances | None = None, timing: Timing = ACTION
    ) -> AttackValue:
        """In its present posture."""
        used = used if used < MOST_WORN else MOST_WORN
        return attack_value(self.holding[slot], target.combatant, target.body, used, at, timing)

    def next_attack(
        self, slot: Slot, target: "Piece", used: int, at: Circumstances | None = None
    ) -> AttackValue:
        """In its next activation."""
        used = used if used < MOST_WORN else MOST_WORN
        return best_value(self.next_holding[slot], target.combatant, target.body, used, at)

    def spell(self, spell: Spell, target: "Piece") -> AttackValue:
        return spell_value(spell, self.holding[self.figure.hand], target.combatant, target.body)


class Survey:
    def __init__(self, table: Table, figure: Figure) -> None:
        self.table, self.board = table, table.board
        self._ratings, self._hilly = ratings_of(table), bool(table.board.relief.heights)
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
        piece = Piece(self.table, figure, self._ratings[figure.id], figure.id in self._to_act)
        if self._keys or self._posts:
            piece.worth *= self._importance(figure, piece.bit)
        return piece

    @contextmanager
    def supposing(self, hand: Slot, prone: bool) -> Iterator[None]:
        """With the figure otherwise armed or posed."""
        me = self.me
        with self.table.supposing(me.figure, hand=hand, prone=prone):
            self.me = self.piece(me.figure)
            self.me.engaged = me.engaged
            try:
                yield
            finally:
                self.me = me

    def levels(self, piece: Piece, upward: bool) -> list[tuple[int, Mask]]:
        """The squares by how far they are above the piece; or it above them, if not `upward`."""
        board = self.board
        return (
            level_bands(board, self.table.watch, board.level(piece.square), upward) if self._hilly else _LEVEL
        )

    def worth(self, figure: Figure) -> float:
        """Also of a figure that has been summoned since."""
        if figure.id >= len(self._ratings):
            return _A_NEWCOMER
        return self._ratings[figure.id].worth * self._importance(figure, self.board.bit(figure.square))

    def _importance(self, figure: Figure, bit: Mask) -> float:
        if figure.id in self._keys:
            return _KEY_FIGURE
        for importance, side, squares in self._posts:
            if side == figure.side and squares & bit:
                return importance
        return 1.0

    @property
    def idle_rounds(self) -> int:
        """Whole rounds without a wound, beyond the one that it takes to close."""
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
            near = within(table.board, table.scenario.tasks[goal.task].square, 2)
            posts.insert(0, (_AT_A_TASK, goal.side, near))
        elif goal.kind == "hold":
            posts.append((_HOLDING, goal.side, zone_mask(table, goal)))
    return keys, posts
