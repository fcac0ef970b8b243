"""The questions that are answered from a list: a defence, a critical blow and a declaration."""

from collections.abc import Iterator
from typing import NamedTuple

from skirmish.rules import choices as do
from skirmish.rules.battle import Battle
from skirmish.rules.combat.damage import blow_damage, damage_odds
from skirmish.rules.combat.defences import Defence, clash
from skirmish.rules.legal import declarable
from skirmish.rules.model.figure import Figure
from skirmish.rules.names import spoken
from skirmish.rules.odds.blows import expected_damage, fell_odds
from skirmish.rules.odds.grading import result_odds
from skirmish.rules.odds.spread import mean_of
from skirmish.rules.questions import ChooseBlow, ChooseDeclaration, ChooseDefence
from skirmish.ui import kit
from skirmish.ui.art import theme
from skirmish.ui.art.icons import IconName
from skirmish.ui.battle.planning.commands import ABOUT, KEYS
from skirmish.ui.battle.previews.panel import faces
from skirmish.ui.board.drawing.miniatures import ACTION_ICONS
from skirmish.words import terms

ListQuestion = ChooseDefence | ChooseBlow | ChooseDeclaration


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


def prompt_for(battle: Battle, question: ListQuestion) -> Prompt:
    figure = battle.figures[question.figure]
    if isinstance(question, ChooseDefence):
        attacker = battle.figures[question.attacker]
        words = f"{attacker.name}'s spell is landing."
        if question.harm:
            words = f"{attacker.name} rolled a {question.result} with the {spoken(attacker.weapon.name)}."
        answers = list(_defences(battle, question))
        return Prompt("Defence", figure, attacker, words, answers, question.best(battle))
    if isinstance(question, ChooseBlow):
        target = battle.figures[question.target]
        words = "A critical has landed, but a special blow would do more on average."
        answers = list(_blows(battle, question))
        return Prompt("Blow", figure, target, words, answers, do.Strike("special"))
    answers = [
        Answer(do.Declare(kind), terms.ACTIONS[kind], ACTION_ICONS[kind], KEYS[kind], tip=ABOUT[kind])
        for kind in declarable(battle, figure)
    ]
    words = "This round it may take that action or none. Walking is always allowed."
    return Prompt("Declaration", figure, None, words, answers)


def _defences(battle: Battle, question: ChooseDefence) -> Iterator[Answer]:
    rolls = battle.rules.rolls

    def damage(way: Defence | None) -> str:
        if question.harm is None:
            return ""
        return f"{expected_damage(rolls, question.result, way, question.harm):.1f} damage expected"

    for key, way in enumerate(question.ways, 1):
        odds = result_odds(rolls, way.chance.value, way.chance.ease)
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
        across = 1 if len(prompt.answers) <= 7 and any(each.detail for each in prompt.answers) else 2
        places: list[kit.Box] = []
        for choice, name, icon, key, detail, tip in prompt.answers:
            places = places or area.cut_top(theme.ROW, 0 if detail else 6).columns(across, 6)
            look: kit.buttons.Look = "selected" if choice == prompt.best else "plain"
            if kit.button(ui, places.pop(0), name, icon=icon, key=key, look=look, tip=tip):
                picked = choice
            if detail:
                kit.label(ui, area.cut_top(theme.LINE, 4).inset(10, 0), detail, theme.NOTE)
    return picked
