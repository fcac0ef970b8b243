"""The battle's steps: rounds begin and end, and turns come up one after another."""

from skirmish.rules import events as news
from skirmish.rules.attacks import can_attack, targets, timing_of, weapon_refusal
from skirmish.rules.choices import Attack
from skirmish.rules.dice import SeededDice, derive_seed
from skirmish.rules.figure import LIVING, Figure
from skirmish.rules.play.activation import begin_activation, take_order
from skirmish.rules.play.combat import attack, offer_attack
from skirmish.rules.play.magic import land_spell, offer_spell, wear_off
from skirmish.rules.play.setbacks import end_spell
from skirmish.rules.play.stage import Stage
from skirmish.rules.play.victory import count_held_zones, judge
from skirmish.rules.play.wounds import bleed, change_state, wake_the_stirring
from skirmish.rules.questions import ChooseDeclaration, OfferAttack
from skirmish.rules.queue import precedence_of, round_queue
from skirmish.rules.table import Turn
from skirmish.rules.threats import in_rank_order

_TURN_ENDED = news.TurnEnded()


def step(stage: Stage) -> None:
    """Advance by the least that can be run again from a snapshot: one order, one turn, or a round's end."""
    turn = stage.turn
    if turn is None:
        _begin_turn(stage)
    elif turn.kind != "activation":
        _take_turn(stage, turn, stage.figures[turn.figure])
        stage.emit(_TURN_ENDED)
    elif take_order(stage, figure := stage.figures[turn.figure]):
        if figure.casting and figure.casting.held:
            end_spell(stage, figure, "unreleased")
        stage.emit(_TURN_ENDED)
    if stage.stirring or stage.verdict_due:
        settle(stage)


def settle(stage: Stage) -> None:
    if stage.outcome is None:
        wake_the_stirring(stage)
        judge(stage)


def _begin_turn(stage: Stage) -> None:
    for turn in stage.queue:
        figure = stage.figures[turn.figure]
        if figure.state == "active":
            stage.emit(news.TurnBegan(turn))
            if turn.kind == "activation" and begin_activation(stage, figure):
                stage.emit(_TURN_ENDED)
            return
    if stage.round:
        _end_round(stage)
    else:
        _begin_battle(stage)
    if stage.outcome is None:
        _begin_round(stage)


def _take_turn(stage: Stage, turn: Turn, figure: Figure) -> None:
    if not figure.able:
        return
    match turn.kind:
        case "spell":
            land_spell(stage, figure)
        case "spell-start":
            offer_spell(stage, figure)
        case "declaration":
            stage.emit(news.Declared(figure.id, stage.ask(ChooseDeclaration(figure.side, figure.id)).kind))
        case "follow-up":
            if ids := tuple(target.id for target in targets(stage, figure)):
                waits, knock_out = timing_of(figure, turn).waits, turn.knock_out
                offer_attack(
                    stage, OfferAttack(figure.side, figure.id, "follow-up", ids, waits, knock_out=knock_out)
                )
        case "aimed-shot":
            if turn.target is not None and can_attack(stage, figure, stage.figures[turn.target]):
                attack(stage, figure, Attack(turn.target), timing_of(figure, turn))
            else:
                stage.emit(news.Cancelled(turn, "no-target"))
                _other_shot(stage, figure)


def _other_shot(stage: Stage, shooter: Figure) -> None:
    """In place of an aimed shot whose target is gone: any legal shot, or else an ambush."""
    ids = tuple(target.id for target in targets(stage, shooter))
    shot = ids and offer_attack(stage, OfferAttack(shooter.side, shooter.id, "other-shot", ids))
    if not shot and weapon_refusal(shooter) is None:
        stage.emit(news.AmbushChanged(shooter.id, True))


def _in_square_order(stage: Stage) -> list[Figure]:
    # Dice are dealt out by where figures stand, so that their order in a file never matters.
    return sorted(stage.figures, key=lambda figure: (figure.square, figure.lot))


def _begin_battle(stage: Stage) -> None:
    # A stream of their own gives the same lots and Law each time that this step is run.
    dice = SeededDice(derive_seed(stage.dice.seed, "opening"))
    drawn = dice.shuffled(figure.id for figure in _in_square_order(stage))
    lots = [0] * len(drawn)
    for lot, figure in enumerate(drawn):
        lots[figure] = lot
    stage.emit(news.BattleBegan(tuple(lots), stage.rules.law.roll(dice)))
    judge(stage)


def _begin_round(stage: Stage) -> None:
    ranks = [figure.profile.characteristics.DEX for figure in stage.figures]
    if stage.rules.initiative == "dex-d10":
        for figure in _in_square_order(stage):
            if figure.state in LIVING:
                ranks[figure.id] += stage.roller.roll(1, 10, figure.id, "initiative")
    precedences = tuple([precedence_of(figure) for figure in stage.figures])
    stage.emit(
        news.RoundBegan(stage.round + 1, tuple(ranks), precedences, round_queue(stage, ranks, precedences))
    )


def _end_round(stage: Stage) -> None:
    ailing = [f for f in stage.figures if f.bleeding or f.enchantments or f.last_round is not None]
    for figure in in_rank_order(ailing):
        if figure.bleeding:
            bleed(stage, figure)
        if figure.last_round is not None and figure.last_round <= stage.round:
            change_state(stage, figure, "down", "major-wound")
        wear_off(stage, figure)
    wake_the_stirring(stage)
    count_held_zones(stage)
    judge(stage, round_over=True)
