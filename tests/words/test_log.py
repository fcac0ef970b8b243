from dataclasses import replace
from functools import cache
from typing import get_args

import pytest

from skirmish.rules import choices as do
from skirmish.rules import events
from skirmish.rules.battle import Battle
from skirmish.rules.combat.defences import Blow
from skirmish.rules.events.actions import ItemChange, SpellEnd
from skirmish.rules.events.actions import Test as Trial
from skirmish.rules.events.combat import Fate, Mishap
from skirmish.rules.events.rounds import Interruption
from skirmish.rules.geometry.grid import Terrain
from skirmish.rules.model.body import Location
from skirmish.rules.model.circumstances import Occasion, Reaction
from skirmish.rules.model.figure import ActionKind, State
from skirmish.rules.model.scenario import Goal, Task
from skirmish.rules.model.table import Outcome
from skirmish.rules.odds.chance import Cause, Modifier
from skirmish.rules.odds.grading import Grade
from skirmish.rules.play import referee_edits
from skirmish.rules.questions import RollDice
from skirmish.words import event_text as words
from skirmish.words import goals, terms
from skirmish.words.conditions import conditions
from skirmish.words.log import Narrator, narrate
from tests.rules.combat.test_lost_targets import hidden_target
from tests.rules.effects.house_rules import HELPLESS, HIT, SKILLED, strike
from tests.rules.random_battles import random_choice, random_scenario
from tests.rules.sandbox import Sandbox, east

BOOKKEEPING = {events.Event, events.TurnBegan, events.TurnEnded, events.LossTaken}
SWORDSMAN = {"skills": {"broadsword": 60}}


def values_of(literal):
    return {value for part in get_args(literal) for value in get_args(part) or [part]}


def lines(battle):
    return [entry.line for entry in narrate(battle.opening, battle.events) if entry.kind != "round"]


@cache
def random_battles():
    battles = [Battle(random_scenario(seed), seed) for seed in range(40)]
    for battle in battles:
        battle.play_out(random_choice, until=lambda battle: battle.round > 5)
    return battles


def errands_done():
    gate = Task("gate", (1, 0), 4, "force", changes=(((2, 0), "open"),))
    aims = (Goal("hold", 0, zone="yard"),)
    battle = Sandbox("A.#.a", scenario={"tasks": (gate,), "zones": {"yard": ((0, 0),)}, "goals": aims})
    battle.play(do.Work(0), 10, 6, do.PASS, do.PASS)
    return battle


def refereed():
    battle = Sandbox("Aa...", A=SWORDSMAN)
    battle.edit(referee_edits.SetHitPoints(1, 7))
    battle.edit(referee_edits.AddFigure(battle["a"].profile, 1, (4, 0)))
    battle.play(do.Attack(1), 80)
    battle.take_back_roll()
    return battle


@pytest.mark.parametrize(
    ("table", "literal"),
    [
        (terms.CAUSES, Cause), (terms.DEFENCES, do.DefenceKind), (terms.ACTIONS, ActionKind),
        (terms.OCCASIONS, Occasion), (terms.BLOWS, Blow), (terms.GRADES, Grade), (terms.LOCATIONS, Location),
        (terms.TERRAINS, Terrain), (terms.STATES, State), (words.OCCASIONS, Occasion),
        (words.REACTIONS, Reaction), (words.DEFENCES, do.DefenceKind), (words.TESTS, Trial),
        (words.STATES, State), (words.FATES, Fate), (words.MISHAPS, Mishap), (words.ITEMS, ItemChange),
        (words.SPELL_ENDS, SpellEnd), (words.INTERRUPTIONS, Interruption),
        (words.POSTURES, events.WentProne.__annotations__["how"]),
        (words.PLACINGS, events.Placed.__annotations__["why"]),
    ],
)  # fmt: skip
def test_every_value_has_words(table, literal):
    assert set(table) == values_of(literal)


def poisoned():
    battle = Sandbox("Aa", A={"traits": "venom"}, a={"skills": {"dodge": 0, "broadsword": 0}})
    battle.play(do.Attack(1), 10, 3, 90)
    return battle


def test_the_log_names_a_trait():
    said = [f"{entry.headline}. {entry.detail}" for entry in narrate(poisoned().opening, poisoned().events)]
    assert said[-3].startswith("A: venom.")
    assert (
        said[-1] == "a is poisoned. Through round 3. As each round ends, it takes 2 damage, ignoring armour."
    )


def test_every_kind_of_event_but_bookkeeping_is_told():
    told, restarted = set(), Sandbox("A.a")
    restarted.events.append(events.StartedAgain())
    maimed = Sandbox("Aa", {"wounds": "major"}, A=SKILLED, a=HELPLESS)
    strike(maimed, HIT, 6)
    cut = Sandbox("Aa", A=SKILLED, a=HELPLESS)
    strike(cut, 10, 2)
    for battle in [
        *random_battles(),
        errands_done(),
        refereed(),
        hidden_target(),
        poisoned(),
        restarted,
        maimed,
        cut,
    ]:
        narrator = Narrator(battle.opening)
        for event in battle.events:
            before = len(narrator.entries)
            narrator.hear(event)
            if len(narrator.entries) > before:
                told.add(type(event))
            if figure := getattr(event, "figure", 0):
                assert all(
                    name and detail
                    for _, name, detail in conditions(narrator.table, narrator.table.figures[figure])
                )
    every_event = {kind for kind in vars(events).values() if events.Event in getattr(kind, "__mro__", ())}
    assert told == every_event - BOOKKEEPING


def test_every_d100_is_shown_against_its_chance():
    for battle in random_battles():
        rolls = [event for event in battle.events if hasattr(event, "roll")]
        entries = [entry for entry in narrate(battle.opening, battle.events) if "Needs" in entry.detail]
        for event, entry in zip(rolls, entries, strict=True):
            chance, roll = getattr(event, "defence", event).chance, event.roll
            assert entry.number == roll.number
            assert f"Needs {chance.value}" in entry.detail
            shown = entry.detail.partition("rolls")[2]
            assert all(f"{n % 100:02}" in shown for n in (roll.number, roll.other, roll.confirmation) if n)


def test_every_roll_that_real_dice_are_asked_for_has_a_purpose():
    asked = set()
    for seed in range(12):
        battle = Battle(random_scenario(seed), seed, real_dice=range(4))
        while battle.question and len(battle.events) < 400:
            if isinstance(battle.question, RollDice):
                asked.add(battle.question.purpose)
            battle.apply(random_choice(battle))
    assert len(asked) > 8
    assert asked | values_of(Trial) | values_of(do.DefenceKind) <= set(terms.PURPOSES)


def test_a_move_is_one_line_and_a_blow_shows_its_sum():
    battle = Sandbox("A...a", {"wounds": "locations"}, A=SWORDSMAN, a={"armour": "soft-leather"})
    battle.play(east(0, 3), do.Attack(1), 41, 90, 2, 12)
    assert lines(battle) == [
        'A walks 3".',
        "A attacks a. Broadsword. Needs 60: rolls 41, success.",
        "a fails to dodge. Needs 28: rolls 90, failure.",
        "a takes 2 in the chest. 1D8+1 makes 3, less 1 armour. HP now 10 of 12.",
    ]


def test_a_waylay_splits_a_move_and_says_why():
    battle = Sandbox("A..............a", a={"weapons": ["musket"], "ambush": True})
    battle.play(east(0, 1), 95, east(1, 7))
    assert lines(battle) == [
        'A walks 1".',
        "a waylays A. A moved in sight while a lay in ambush.",
        "a shoots at A. Musket. Needs 25: rolls 95, a misfire.",
        'A runs 7".',
    ]


def test_a_flipped_roll_shows_both_readings_and_its_confirmation():
    rules = {"grading": "confirm", "difficulty": "flip", "missile_dodge": "none"}
    battle = Sandbox("A.a", rules, A={"weapons": ["longbow"], "skills": {"longbow": 60}})
    battle.play(do.Attack(1), 71, 88, 1)
    assert "rolls 17 (not 71; not confirmed by 88), success. Easy: point blank." in lines(battle)[0]


def test_the_referees_changes_are_on_record():
    assert lines(refereed()) == [
        "The referee steps in. A ruling on a.",
        "a is set to 7 hit points. A change of −5.",
        "The referee adds a 2. For Orange.",
        "A roll is taken back. A rolls again to attack.",
    ]


def test_going_back_is_the_same_as_never_having_heard():
    for battle in random_battles()[:12]:
        narrator = Narrator(battle.opening)
        for event in battle.events:
            narrator.hear(event)
        for count in [*range(len(battle.events), 0, -37), 0]:
            narrator.rewind(count)
            assert narrator.table == events.fold(battle.opening, battle.events[:count])
            assert narrator.entries == narrate(battle.opening, battle.events[:count])


def test_goals_and_outcomes():
    aims = (
        Goal("hold", 0, zone="old-bridge", count=3),
        Goal("fell", 1, figure=0),
        Goal("escape", 0, zone="exit", count=2),
    )
    table = Sandbox(
        "AB..a", scenario={"goals": aims, "zones": {"old-bridge": ((2, 0),), "exit": ((3, 0),)}}
    ).copy()
    assert [(goals.goal(table, n), goals.progress(table, n)) for n in range(3)] == [
        ("Hold the old bridge for 3 rounds", "0 of 3"),
        ("Fell A", ""),
        ("Get 2 figures to the exit", "0 of 2"),
    ]
    won = replace(table, outcome=Outcome(1, "goal", 1))
    assert goals.outcome(won) == ("Victory for Orange", "Goal met in round 1: Fell A.")
    reasons = values_of(Outcome.__annotations__["reason"])
    assert len({goals.outcome(replace(table, outcome=Outcome(None, reason))) for reason in reasons}) == len(
        reasons
    )


def test_modifiers_read_as_cause_and_effect():
    assert terms.modifier(Modifier("point-blank", ease=1)) == ("Point blank", "Easy")
    assert terms.modifier(Modifier("feint", -20)) == ("Feint", "−20")
