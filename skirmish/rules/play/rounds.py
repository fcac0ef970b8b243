"""The battle's steps: rounds begin and end, and turns come up one after another."""

from skirmish.rules import events
from skirmish.rules.choices import Attack
from skirmish.rules.combat.morale import morale_roll, wavering
from skirmish.rules.combat.reactions import in_rank_order
from skirmish.rules.combat.targets import can_attack, is_ready, targets, timing_of
from skirmish.rules.effects.on_table import coming_rank, may_change
from skirmish.rules.model.circumstances import Timing
from skirmish.rules.model.figure import LIVING, Figure
from skirmish.rules.model.table import Turn
from skirmish.rules.odds.dice import SeededDice, derive_seed
from skirmish.rules.play.activation import begin_activation, take_order
from skirmish.rules.play.arrivals import reinforce
from skirmish.rules.play.combat import attack, offer_attack
from skirmish.rules.play.interruptions import end_spell
from skirmish.rules.play.live_table import LiveTable
from skirmish.rules.play.magic import land_spell, offer_spell, wear_off
from skirmish.rules.play.queue import precedence_of, round_queue
from skirmish.rules.play.triggers import set_off_alone
from skirmish.rules.play.victory import count_held_zones, judge
from skirmish.rules.play.wounds import bleed, change_state, wake_the_stirring
from skirmish.rules.questions import ChooseDeclaration, OfferAttack

_TURN_ENDED = events.TurnEnded()


def step(table: LiveTable) -> None:
    """Advance by the least that can be run again from a snapshot: one order, one turn, or a round's end."""
    turn = table.turn
    if turn is None:
        _begin_turn(table)
    elif turn.kind != "activation":
        _take_turn(table, turn, table.figures[turn.figure])
        table.emit(_TURN_ENDED)
    elif take_order(table, figure := table.figures[turn.figure]):
        if figure.casting and figure.casting.held:
            end_spell(table, figure, "unreleased")
        table.emit(_TURN_ENDED)
    if table.stirring or table.verdict_due:
        settle(table)


def settle(table: LiveTable) -> None:
    if table.outcome is None:
        wake_the_stirring(table)
        judge(table)


def _begin_turn(table: LiveTable) -> None:
    for turn in table.queue:
        figure = table.figures[turn.figure]
        if figure.state == "active":
            table.emit(events.TurnBegan(turn))
            if turn.kind == "activation" and begin_activation(table, figure):
                table.emit(_TURN_ENDED)
            return
    if table.round:
        _end_round(table)
    else:
        _begin_battle(table)
    if table.outcome is None:
        _begin_round(table)


def _take_turn(table: LiveTable, turn: Turn, figure: Figure) -> None:
    if not figure.able:
        return
    match turn.kind:
        case "spell":
            land_spell(table, figure)
        case "spell-start":
            offer_spell(table, figure)
        case "declaration":
            table.emit(events.Declared(figure.id, table.ask(ChooseDeclaration(figure.side, figure.id)).kind))
        case "follow-up":
            _follow_up(table, figure, turn)
        case "aimed-shot":
            timing = timing_of(table, figure, turn)
            if turn.target is not None and can_attack(table, figure, table.figures[turn.target], timing):
                attack(table, figure, Attack(turn.target), timing)
            else:
                table.emit(events.Cancelled(turn, "no-target"))
                _other_shot(table, figure)


def _follow_up(table: LiveTable, figure: Figure, turn: Turn) -> None:
    """A routine's weapon is in hand only for its own attack."""
    usual, timing = figure.hand, timing_of(table, figure, turn)
    slot = usual if turn.slot is None else turn.slot
    with table.supposing(figure, hand=slot):
        ids = tuple(target.id for target in targets(table, figure, timing)) if figure.carries(slot) else ()
    if not ids:
        return
    if slot != usual:
        table.emit(events.Wielded(figure.id, slot, False))
    knock_out = turn.knock_out if figure.weapon.kind == "melee" else None
    offer_attack(
        table, OfferAttack(figure.side, figure.id, "follow-up", ids, timing.waits, knock_out=knock_out)
    )
    if slot != usual and figure.carries(usual):
        table.emit(events.Wielded(figure.id, usual, False))


def _other_shot(table: LiveTable, shooter: Figure) -> None:
    """In place of an aimed shot whose target is gone: any legal shot, or else an ambush."""
    ids = tuple(target.id for target in targets(table, shooter, Timing("other-shot")))
    shot = ids and offer_attack(table, OfferAttack(shooter.side, shooter.id, "other-shot", ids))
    if not shot and is_ready(shooter):
        table.emit(events.AmbushChanged(shooter.id, True))


def _in_square_order(table: LiveTable) -> list[Figure]:
    # Dice are dealt out by where figures stand, so that their order in a file never matters.
    return sorted(table.figures, key=lambda figure: (figure.square, figure.lot))


def _begin_battle(table: LiveTable) -> None:
    # A stream of their own gives the same lots and Law each time that this step is run.
    dice = SeededDice(derive_seed(table.dice.seed, "opening"))
    drawn = dice.shuffled(figure.id for figure in _in_square_order(table))
    lots = [0] * len(drawn)
    for lot, figure in enumerate(drawn):
        lots[figure] = lot
    table.emit(events.BattleBegan(tuple(lots), table.rules.law.roll(dice)))
    judge(table)


def _begin_round(table: LiveTable) -> None:
    if table.due:
        reinforce(table, table.round + 1)
    ranks = [figure.profile.characteristics.DEX for figure in table.figures]
    if table.rules.initiative == "dex-d10":
        for figure in _in_square_order(table):
            if figure.state in LIVING:
                ranks[figure.id] += table.roller.roll(1, table.rules.initiative_die, figure.id, "initiative")
    if table.rules.delay or may_change(table, "rank"):
        ranks = [coming_rank(table, figure, ranks[figure.id]) for figure in table.figures]
    precedences = tuple([precedence_of(figure) for figure in table.figures])
    table.emit(
        events.RoundBegan(table.round + 1, tuple(ranks), precedences, round_queue(table, ranks, precedences))
    )


def _end_round(table: LiveTable) -> None:
    if table.watch is not None:
        set_off_alone(table, [f for f in table.figures if f.state in LIVING], "round-end", offer_attack)
    ailing = [f for f in table.figures if f.bleeding or f.enchantments or f.gifts or f.last_round is not None]
    for figure in in_rank_order(ailing):
        if figure.bleeding:
            bleed(table, figure)
        if figure.last_round is not None and figure.last_round <= table.round:
            change_state(table, figure, "down", "major-wound")
        wear_off(table, figure)
    wake_the_stirring(table)
    if table.losses:
        _test_morale(table)
    count_held_zones(table)
    judge(table, round_over=True)


def _test_morale(table: LiveTable) -> None:
    """All roll at once, so a friend who flees still counts for its Command."""
    for figure, roll in [(figure, morale_roll(table, figure)) for figure in in_rank_order(wavering(table))]:
        if not table.test(figure, "morale", roll).succeeded:
            change_state(table, figure, "yielded", "morale")
