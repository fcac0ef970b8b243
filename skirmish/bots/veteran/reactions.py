"""Answers given in another's turn: how to defend, and whether to spring an ambush."""

from dataclasses import replace

from skirmish.bots.veteran.actions.ambushes import at_close_quarters, draws_fire
from skirmish.bots.veteran.actions.candidates import Fighter
from skirmish.bots.veteran.position.danger import Danger
from skirmish.bots.veteran.position.survey import Piece, Survey
from skirmish.bots.veteran.scoring.attack_value import effect_value, trigger_value
from skirmish.bots.veteran.scoring.health_loss import loss_after
from skirmish.bots.veteran.scoring.ratings import ratings_of
from skirmish.bots.veteran.scoring.weights import weights_of
from skirmish.rules import choices as do
from skirmish.rules.combat.attack_terms import AttackTerms, circumstances_of
from skirmish.rules.combat.defences import Defence
from skirmish.rules.effects.facts import point_blank
from skirmish.rules.effects.on_table import combatant_of, walk_of
from skirmish.rules.effects.watch import as_attacker, as_target
from skirmish.rules.geometry.grid import Square, distance
from skirmish.rules.model.circumstances import RETURN_FIRE
from skirmish.rules.model.figure import FigureId
from skirmish.rules.model.table import Table
from skirmish.rules.odds.blows import best_defence, expected_damage
from skirmish.rules.odds.forecast import forecast
from skirmish.rules.odds.trigger_odds import chances_after
from skirmish.rules.questions import ChooseDefence, OfferAttack, OfferTrait
from skirmish.rules.standing_orders import better_ahead

_A_SCRATCH = 1.0  # points; a defence that saves no more than this may be better kept
_WORTH_KNEELING = 0.25  # of the hit points left
_COMES_TO_POINT_BLANK = 0.7
_KEEPING_CONTACT = 0.6  # of an attack


def defence(table: Table, question: ChooseDefence) -> do.Defend | do.Pass:
    harm, rules, figure = question.harm, table.rules, table.figures[question.figure]
    if harm is None:
        return question.best(table)

    def damage(way: Defence | None) -> float:
        return expected_damage(rules.rolls, question.result, way, harm)

    upright = best_defence(rules.rolls, question.result, question.ways, harm)
    if question.terms and question.terms.triggers and table.watch:
        return _defence_with_triggers(table, question, question.terms)
    spare = max(1, figure.hit_points - rules.down_at)
    if question.ways[-1].kneel:
        kneeling = best_defence(rules.rolls, question.result, question.ways, harm, True)
        saved = (damage(upright) - damage(kneeling)) / spare
        if kneeling and saved > _price_of_kneeling(table, question):
            return do.Defend(kneeling.kind, kneeling.kneel)
    saved = damage(None) - damage(upright)
    slight = saved < _A_SCRATCH < spare - damage(None)
    if upright is None or (slight and saved < _price_of_wear(table, question)):
        return do.PASS
    return do.Defend(upright.kind, upright.kneel)


def _defence_with_triggers(table: Table, question: ChooseDefence, terms: AttackTerms) -> do.Defend | do.Pass:
    """The way that leaves it best off, counting what each would earn or let in."""
    figure, enemy, ratings = (
        table.figures[question.figure],
        table.figures[question.attacker],
        ratings_of(table),
    )
    me, body = as_target(combatant_of(table, figure), table.watch), figure.body
    attacker = as_attacker(combatant_of(table, enemy), table.watch)
    worth, theirs = ratings[figure.id].worth, ratings[enemy.id].worth

    def loss(way: Defence) -> float:
        total = worth * loss_after(terms, question.result, way, body, table.rules.down_at)
        chances = chances_after(terms, [(1.0, question.result, way)], attacker, me, body)
        for primed, chance in zip(terms.triggers, chances, strict=True):
            own, other = trigger_value(primed, attacker, me, body) if chance else (0.0, 0.0)
            total += chance * (worth * own - theirs * other)
        return total + (worth * _price_of_kneeling(table, question) if way.kneel else 0.0)

    best = min(question.ways, key=loss)
    return do.Defend(best.kind, best.kneel)


def use_of_trait(table: Table, offer: OfferTrait) -> do.UseTrait | do.Pass:
    first, trigger = table.figures[offer.targets[0]], offer.trigger
    if not table.enemies(table.figures[offer.figure]) or (trigger.on == "activation" and offer.squares):
        return offer.best(table)
    if offer.squares:
        return _safest_step(Survey(table, first), offer)
    if trigger.do in ("push", "press", "step", "attack"):
        return offer.best(table)
    survey = Survey(table, table.figures[offer.figure])

    def gain(target: FigureId) -> float:
        piece = survey.piece(table.figures[target])
        friendly = piece.figure.side == offer.side
        foe = (
            min(survey.enemies, key=lambda each: distance(each.square, piece.square))
            if friendly
            else survey.me
        )
        own, other = effect_value(offer.trait, trigger, piece.combatant, piece.body, foe.combatant, foe.body)
        return (piece.worth * own - foe.worth * other) * (-1 if friendly else 1)

    best = max(offer.targets, key=gain)
    return do.PASS if trigger.may and gain(best) < 0 else do.UseTrait(best)


def _safest_step(survey: Survey, offer: OfferTrait) -> do.UseTrait | do.Pass:
    """Out of danger, but a fighter with a blow still to strike stays within reach of somebody."""
    me, board, table = survey.me, survey.board, survey.table
    danger = Danger(survey, weights_of(survey).caution, board.mask(offer.squares) | me.bit)
    more_to_come = any(turn.figure == me.figure.id for turn in table.queue)
    contact = 0.0 if me.shoots else me.melee * (_KEEPING_CONTACT if more_to_come or offer.follows else 0.1)

    def value(square: Square) -> float:
        bit = board.bit(square)
        return contact * bool(bit & survey.engaging) - danger.at(bit)

    best = max((me.square, *offer.squares), key=value)
    return do.PASS if best == me.square else do.UseTrait(square=best)


def _price_of_kneeling(table: Table, question: ChooseDefence) -> float:
    """It costs half a walk, and is an invitation to any enemy near enough to strike."""
    figure = table.figures[question.figure]
    if figure.prone:
        return 0.0
    near = sum(distance(e.square, figure.square) <= walk_of(table, e) + 1 for e in table.enemies(figure))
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
    if distance(figure.square, mover.square) <= point_blank(figure.profile, table.rules):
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
