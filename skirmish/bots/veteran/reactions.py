"""Answers given in another's turn: how to defend, and whether to spring an ambush."""

from dataclasses import replace

from skirmish.bots.veteran.actions.ambushes import at_close_quarters, draws_fire
from skirmish.bots.veteran.actions.candidates import Fighter
from skirmish.bots.veteran.position.survey import Piece, Survey
from skirmish.bots.veteran.scoring.weights import weights_of
from skirmish.rules import choices as do
from skirmish.rules.combat.attack_terms import RETURN_FIRE, circumstances_of, point_blank
from skirmish.rules.combat.defences import Defence
from skirmish.rules.geometry.grid import distance
from skirmish.rules.model.table import Table
from skirmish.rules.odds.forecast import best_defence, expected_damage, forecast
from skirmish.rules.questions import ChooseDefence, OfferAttack
from skirmish.rules.standing_orders import better_ahead

_A_SCRATCH = 1.0  # points; a defence that saves no more than this may be better kept
_WORTH_KNEELING = 0.25  # of the hit points left
_COMES_TO_POINT_BLANK = 0.7


def defence(table: Table, question: ChooseDefence) -> do.Defend | do.Pass:
    harm, rules, figure = question.harm, table.rules, table.figures[question.figure]
    if harm is None:
        return question.best(table)

    def damage(way: Defence | None) -> float:
        return expected_damage(rules.grading, rules.difficulty, question.result, way, harm)

    upright = best_defence(rules.grading, rules.difficulty, question.result, question.ways, harm)
    spare = max(1, figure.hit_points - rules.down_at)
    if question.ways[-1].kneel:
        kneeling = best_defence(rules.grading, rules.difficulty, question.result, question.ways, harm, True)
        saved = (damage(upright) - damage(kneeling)) / spare
        if kneeling and saved > _price_of_kneeling(table, question):
            return do.Defend(kneeling.kind, kneeling.kneel)
    saved = damage(None) - damage(upright)
    slight = saved < _A_SCRATCH < spare - damage(None)
    if upright is None or (slight and saved < _price_of_wear(table, question)):
        return do.PASS
    return do.Defend(upright.kind, upright.kneel)


def _price_of_kneeling(table: Table, question: ChooseDefence) -> float:
    """It costs half a walk, and is an invitation to any enemy near enough to strike."""
    figure = table.figures[question.figure]
    if figure.prone:
        return 0.0
    near = sum(distance(e.square, figure.square) <= e.profile.walk + 1 for e in table.enemies(figure))
    return _WORTH_KNEELING * (0.5 + 2 * near)


def _price_of_wear(table: Table, question: ChooseDefence) -> float:
    """The further points that the engaged enemies still to act would do against one more defence used."""
    figure = table.figures[question.figure]
    used = figure.copy()
    used.defences += 1
    coming = {turn.figure for turn in table.queue if turn.kind in ("activation", "follow-up")}
    return sum(
        [
            forecast(table, enemy, used).mean - forecast(table, enemy, figure).mean
            for enemy in table.engaged_with(figure)
            if enemy.id in coming
        ],
        0.0,
    )


def free_attack(table: Table, offer: OfferAttack) -> do.Attack | do.Pass:
    figure, first = table.figures[offer.figure], table.figures[offer.targets[0]]
    if offer.occasion == "waylay" and better_ahead(table, figure, first, offer.ahead):
        return do.PASS
    if figure.weapon.kind != "melee" and offer.occasion in ("waylay", "return-fire"):
        return do.PASS if _holds_fire(table, offer) else offer.best(table)
    if len(offer.targets) == 1:
        return offer.best(table)
    survey = Survey(table, figure)
    fighter = Fighter(survey, weights_of(survey), [figure.hand])

    def gain(enemy: Piece) -> float:
        at = circumstances_of(table, figure, enemy.figure, offer.knock_out)
        return fighter.gain(enemy, survey.me.attack(figure.hand, enemy, at.defences_used, at, offer.timing))

    noticed = [enemy for enemy in survey.enemies if enemy.figure.id in offer.targets]
    return (replace(offer, targets=(max(noticed, key=gain).figure.id,)) if noticed else offer).best(table)


def _holds_fire(table: Table, offer: OfferAttack) -> bool:
    """Whether a better shot is likely before the ambush runs out: return fire, or one at point blank."""
    figure, mover = table.figures[offer.figure], table.figures[offer.targets[0]]
    if distance(figure.square, mover.square) <= point_blank(figure.profile):
        return False
    survey = Survey(table, figure)
    me, mark = survey.me, survey.piece(mover)
    at = circumstances_of(table, figure, mover)
    now = mark.worth * me.attack(figure.hand, mark, mover.defences, at, offer.timing).loss
    if offer.occasion == "waylay" and table.action is None and mark.shoots and mark.missile_slot is not None:
        reply = mark.worth * me.attack(figure.hand, mark, mover.defences, at, RETURN_FIRE).loss
        if draws_fire(survey, mark) * reply > now:
            return True
    for enemy in survey.enemies:
        sooner = enemy.figure.rank > figure.rank
        in_time = enemy.to_act and sooner if me.to_act else enemy.to_act or sooner
        charges = enemy.charge & me.bit and not (enemy.engaged or enemy.shoots)
        if in_time and charges and enemy.figure is not mover:
            later = enemy.worth * at_close_quarters(me, figure.hand, enemy).loss
            if _COMES_TO_POINT_BLANK * later > now:
                return True
    return False
