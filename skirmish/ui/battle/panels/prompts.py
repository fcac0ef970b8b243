"""The questions that are answered from a list: a defence, a critical, a declaration and a trait's offer."""

from collections.abc import Iterator
from typing import NamedTuple

from skirmish.rules import choices as do
from skirmish.rules.battle import Battle
from skirmish.rules.combat.attack_terms import AttackTerms
from skirmish.rules.combat.damage import blow_damage, damage_odds
from skirmish.rules.combat.defences import Defence, clash
from skirmish.rules.effects.built_in import SWEEP_RULE
from skirmish.rules.effects.on_table import combatant_of
from skirmish.rules.events import Attacked
from skirmish.rules.legal import declarable
from skirmish.rules.model.figure import Figure
from skirmish.rules.names import spoken
from skirmish.rules.odds.blows import expected_damage, fell_odds
from skirmish.rules.odds.grading import odds_at
from skirmish.rules.odds.spread import mean_of
from skirmish.rules.odds.trigger_odds import chances_after
from skirmish.rules.questions import ChooseBlow, ChooseDeclaration, ChooseDefence, OfferTrait
from skirmish.ui import kit
from skirmish.ui.art import theme
from skirmish.ui.art.icons import IconName
from skirmish.ui.battle.planning.commands import KEYS, about
from skirmish.ui.battle.planning.trait_offers import picks_a_stepper
from skirmish.ui.battle.previews.panel import faces
from skirmish.ui.battle.previews.traits import DEED_ICONS, trigger_percent
from skirmish.ui.board.drawing.miniatures import ACTION_ICONS
from skirmish.words import terms
from skirmish.words.traits import effect_text, explained

ListQuestion = ChooseDefence | ChooseBlow | ChooseDeclaration | OfferTrait
_MOST_DETAILED = 7  # answers


class Answer(NamedTuple):
    choice: do.Choice
    name: str
    icon: IconName
    key: str
    detail: str = ""
    tip: str = ""


class Prompt(NamedTuple):
    title: str
    figure: Figure
    other: Figure | None
    words: str
    answers: list[Answer]
    best: do.Choice | None = None
    request: str = ""  # on the status bar, if it is not to choose one of what the title names


def prompt_for(battle: Battle, question: ListQuestion) -> Prompt:
    figure = battle.figures[question.figure]
    if isinstance(question, ChooseDefence):
        attacker = battle.figures[question.attacker]
        words = f"{attacker.name}'s spell is landing."
        if question.harm:
            words = f"{attacker.name} rolled a {question.result} with the {spoken(attacker.weapon.name)}."
            attacks = (event for event in reversed(battle.events) if isinstance(event, Attacked))
            if manoeuvre := next(attacks).manoeuvre:
                words += f" The manoeuvre is {spoken(manoeuvre)}."
        answers = list(_defences(battle, question))
        return Prompt("Defence", figure, attacker, words, answers, question.best(battle))
    if isinstance(question, OfferTrait):
        return _trait_prompt(battle, question)
    if isinstance(question, ChooseBlow):
        target = battle.figures[question.target]
        words = "A critical has landed, but a special blow would do more on average."
        answers = list(_blows(battle, question))
        return Prompt("Blow", figure, target, words, answers, do.Strike("special"))
    answers = [
        Answer(
            do.Declare(kind),
            terms.ACTIONS[kind],
            ACTION_ICONS[kind],
            KEYS[kind],
            tip=about(kind, battle.rules),
        )
        for kind in declarable(battle, figure)
    ]
    words = "This round it may take that action or none. Walking is always allowed."
    return Prompt("Declaration", figure, None, words, answers)


def _defences(battle: Battle, question: ChooseDefence) -> Iterator[Answer]:
    rolls = battle.rules.rolls

    def damage(way: Defence | None) -> str:
        if question.terms is None:
            return ""
        harm = question.terms.harm
        mean = [f"{expected_damage(rolls, question.result, way, harm):.1f} damage expected"] * (
            not harm.harmless
        )
        return ", ".join([*mean, *_trigger_chances(battle, question, question.terms, way)])

    for key, way in enumerate(question.ways, 1):
        odds = odds_at(way.chance, rolls)
        stops = sum(share for result, share in odds.items() if clash(question.result, result).blow is None)
        detail = ", ".join(filter(None, (f"Stops {kit.percent(stops)}", damage(way))))
        tip = ", ".join(
            [f"Skill {way.chance.skill}", *(" ".join(terms.modifier(m)) for m in way.chance.modifiers)]
        )
        icon = "block" if way.kind == "shield-parry" else way.kind
        name = f"{terms.defence(way)} at {way.chance.value}"
        yield Answer(do.Defend(way.kind, way.kneel), name, icon, str(key), detail, tip)
    yield Answer(
        do.PASS, "No defence", "close", "0", damage(None), "Each defence makes the round's next harder."
    )


def _trigger_chances(
    battle: Battle, question: ChooseDefence, attack: AttackTerms, way: Defence | None
) -> Iterator[str]:
    """What the attack, as it was rolled, could set off after this defence."""
    attacker, figure = battle.figures[question.attacker], battle.figures[question.figure]
    parties = combatant_of(battle, attacker), combatant_of(battle, figure)
    chances = chances_after(attack, [(1.0, question.result, way)], *parties, figure.body)
    for primed, chance in zip(attack.triggers, chances, strict=True):
        if chance and primed.held.trait is not SWEEP_RULE and primed.trigger.on != "attacks":
            yield f"{spoken(primed.held.trait.name)} {trigger_percent(chance)}"


def _trait_prompt(battle: Battle, offer: OfferTrait) -> Prompt:
    figure, best, icon = battle.figures[offer.figure], offer.best(battle), DEED_ICONS[offer.trigger.do]
    words = effect_text(offer.trigger)
    if offer.trigger.do == "give":
        given = offer.trait.given(offer.trigger.trait)
        words += f" {terms.title(given.name)}: {explained(given)}"
    if offer.follows:
        words = f"{figure.name} may step into the square that the foe was pushed from, drawing no reaction."
        answers = [Answer(do.UseTrait(square=offer.squares[0]), "Follow", "run", "1")]
    elif offer.squares:
        words += " Click a square inside the line, or use the arrows and Enter."
        answers = [Answer(best, "Take the best step", icon, "1")] * (best != do.PASS)
    else:
        words += " Click where to, or first pick who." * picks_a_stepper(offer)
        answers = [
            _recipient(battle.figures[target], icon, number, len(offer.targets))
            for number, target in enumerate(offer.targets, 1)
        ]
    if do.PASS in offer.choices(battle):
        answers.append(Answer(do.PASS, "Stay put" if offer.squares else "Do not use it", "close", "0"))
    title = terms.title(offer.trait.name)
    return Prompt(title, figure, None, words, answers, best, f"decide on {spoken(offer.trait.name)}")


def _recipient(figure: Figure, icon: IconName, number: int, count: int) -> Answer:
    name, key = figure.name if count > 1 else f"Use it on {figure.name}", str(number) if number <= 9 else ""
    detail = f"{figure.hit_points} of {figure.profile.hit_points} hit points" * (count < _MOST_DETAILED)
    return Answer(do.UseTrait(figure.id), name, icon, key, detail)


def _blows(battle: Battle, question: ChooseBlow) -> Iterator[Answer]:
    body = battle.figures[question.target].body
    for key, choice in enumerate(question.choices(battle), 1):
        spread = damage_odds(blow_damage(question.harm, choice.blow))
        fells = kit.percent(fell_odds(spread, body, False, battle.rules.down_at))
        detail = f"{mean_of(spread):.1f} damage expected, fells {fells}"
        yield Answer(choice, terms.BLOWS[choice.blow], "attack", str(key), detail)


def prompt_panel(ui: kit.Ui, box: kit.Box, prompt: Prompt, player: str) -> do.Choice | None:
    """Returns the answer once it is given. Enter gives the best one."""
    picked = None
    with kit.scroll(ui, kit.panel(ui, box, prompt.title, player), "Prompt") as area:
        faces(ui, area, prompt.figure, terms.title(prompt.figure.weapon.name), prompt.other)
        kit.paragraph(ui, area, prompt.words, gap=theme.GAP)
        detailed = len(prompt.answers) <= _MOST_DETAILED and any(each.detail for each in prompt.answers)
        across = 1 if detailed or len(prompt.answers) <= 2 else 2
        places: list[kit.Box] = []
        for choice, name, icon, key, detail, tip in prompt.answers:
            places = places or area.cut_top(theme.ROW, 0 if detail else 6).columns(across, 6)
            look: kit.buttons.Look = "selected" if choice == prompt.best else "plain"
            if kit.button(ui, places.pop(0), name, icon=icon, key=key, look=look, tip=tip):
                picked = choice
            if detail:
                height = kit.paragraph_height(detail, area.w - 20, theme.NOTE)
                kit.paragraph(ui, area.cut_top(height + 1, 4).inset(10, 0), detail, theme.NOTE)
    return picked
