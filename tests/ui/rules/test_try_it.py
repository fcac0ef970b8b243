from dataclasses import replace
from math import sqrt

import pytest

from skirmish.builder.duel import courtyard, opening_duel, shot_at_plate
from skirmish.builder.house_rules.experiment import Experiment
from skirmish.builder.house_rules.staging import stage
from skirmish.content.figures.loading import shipped_catalogue
from skirmish.content.rulesets import load_ruleset
from skirmish.lab.shooting import ShotTally
from skirmish.rules.model.ruleset import Ruleset
from skirmish.rules.model.traits import Change, Trait, Trigger
from skirmish.rules.odds.chance import HARD
from skirmish.rules.odds.dice import Dice
from skirmish.ui.lab.duel_trial import DuelTrial
from skirmish.ui.lab.range_trial import RangeTrial
from tests.ui.driver import Driver
from tests.ui.rules.steps import at_the_rules, find, write_strong_back

LIBRARY = shipped_catalogue().traits


def fight(player, duels):
    player.click("Quick")
    while player.top.trials.each[0].tally.battles < duels:
        player.top.update(0.1)
    player.wait(0)


def on_the_range(experiment, **set_up):
    shot = shot_at_plate("musket", "cap")
    shot = replace(shot, target=replace(shot.target, skills={"dodge": 0}), **set_up)
    return Driver(lambda app: RangeTrial(app, experiment, shot, str))


def test_from_an_idea_to_its_result():
    player = at_the_rules()
    write_strong_back(player)
    player.click("Try it")
    player.until(lambda: isinstance(player.top, DuelTrial))
    # Full plate takes 50 off a skill of 70, and half of that off a strong figure's.
    assert player.sees("My rule · STR 16") and player.sees("45 Attack −25")
    fight(player, 120)
    assert player.sees("The rule raises Knight's win rate by") and player.sees("It changed the course of")
    assert player.faults() == player.shortened() == []
    player.click("Duellist")
    assert player.sees("20 Attack −50")
    fight(player, 20)
    assert player.sees("It never came up")
    player.click("Firing range")
    assert player.sees("Dodge on 20") and player.sees("Dodge on 45")
    player.click("Duels")
    assert player.sees("It never came up")
    player.click("Back")
    assert player.has("Done")


def test_a_rule_about_shots_opens_on_the_range_with_its_exact_odds():
    player = at_the_rules(Ruleset(firearm_armour=25))
    find(player, "firearms")
    player.click("Try it")
    player.until(lambda: isinstance(player.top, RangeTrial))
    assert player.sees("raises the damage by 31%: 4.21 a shot against 3.21")
    assert player.faults() == player.shortened() == []
    player.click("Volley of 10")
    player.until(lambda: not any(lane.busy for lane in player.top.lanes))
    without, under = player.top.lanes
    assert without.last.attacked == under.last.attacked
    assert without.tally.endings["missed"] == under.tally.endings["missed"]
    player.choose("Weapon", "Longbow · 1D8+1")
    assert player.sees("The rule does not come up in this shot")


@pytest.mark.parametrize(
    ("name", "suits"),
    [
        ("riposte", lambda found: found.duel.figures[0].weapons[0].name == "rapier"),
        ("pack-hunter", lambda found: found.duel.counts[0] > 1),
        ("close-shot", lambda found: found.is_about_shots and found.shot.range <= 3),
        ("bones", lambda found: found.is_about_shots and found.shot_bearer == 1),
        ("immune-to-fire", lambda found: "fire" in found.duel.figures[1].weapons[0].tags),
    ],
)
def test_figures_are_found_for_which_a_trait_comes_up(name, suits):
    assert suits(stage(Experiment.of_trait(Ruleset(), LIBRARY[name]), courtyard()))


def test_a_change_of_no_account_is_called_noise_and_one_that_is_never_read_is_named():
    def trial(rules):
        player = Driver(
            lambda app: DuelTrial(app, Experiment("A", "B", Ruleset(), rules), opening_duel(), str)
        )
        fight(player, 40)
        return player

    assert trial(Ruleset(critical_divisor=19, always_fails=95, special_divisor=4)).sees("may be only noise")
    idle = trial(Ruleset(confirm_special=30))
    assert idle.sees("It never came up") and idle.sees('unless grading is "confirm"')


def test_rolled_armour_on_the_range():
    player = on_the_range(Experiment("A", "B", Ruleset(), load_ruleset("rolled-armour")))
    stops = [(roll + 3) // 2 for roll in range(1, 11)]  # half of 1D10+2, rounded up
    normal = sum(max(0, roll + 4 - armour) for roll in range(1, 11) for armour in stops) / 100
    # A special does 2D10+8 less armour, which beats a critical's 14, and so is taken for both.
    mean = 0.12 * (19 - sum(stops) / 10) + 0.48 * normal
    assert player.sees(f"{mean:.2f} a shot against 3.84") and player.sees("1D10+4 against half of 1D10+2")
    lane = player.top.lanes[1]
    lane.last = next(
        shot for shot in map(lane.set_up.fire, range(99)) if shot.struck and shot.struck.blow == "normal"
    )
    player.wait(0)
    total, armour = lane.last.struck.total, lane.last.struck.armour
    assert player.sees(f"Damage {total}, armour rolls {armour}: {max(0, total - armour)} through")
    assert armour in stops and player.shortened() == []


def test_a_manoeuvre_is_used_in_the_shot_and_a_forbidden_shot_is_not_fired():
    called_shot = Trait("called-shot", (Change("attack", ease=HARD),), manoeuvre=True)
    player = on_the_range(Experiment.of_trait(Ruleset(), called_shot))
    assert player.sees("Shot on 60") and player.sees("Shot on 30")
    player.click("Target")
    assert not player.sees("Shot on 30")
    player = on_the_range(Experiment.of_trait(Ruleset(), Trait("pacifist", (Change("attack", forbid=True),))))
    player.press("f")
    assert player.sees("With the rule there is no shot.") and not player.top.lanes[1].busy


def test_real_shots_come_to_the_exact_odds_with_triggers_on_both_sides():
    triggers = (
        Trigger("attacks", "damage", "foe", amount=Dice.parse("1D4")),
        Trigger("is-hit", "attack", "foe"),
        Trigger("activation", "stun", "self"),
    )
    rules = Ruleset(traits=(LIBRARY["bones"], Trait("wild", triggers)))
    set_up, tally, shots = (
        replace(shot_at_plate("musket", "cap"), rules=rules, wanted_range=1),
        ShotTally(),
        800,
    )
    for seed in range(shots):
        tally.add(set_up.fire(seed))
    assert tally.through / shots == pytest.approx(set_up.odds.mean, abs=0.3)
    for ending, share in set_up.endings.items():
        assert tally.endings[ending] / shots == pytest.approx(share, abs=4 * sqrt(share / shots))


def test_the_range_gives_the_chance_of_a_trigger():
    # The musket wounds 55.2% of the time and fells 10.65%. Of those left standing, CON 12 fails 40%.
    player = on_the_range(Experiment.of_trait(Ruleset(), LIBRARY["venom"]))
    assert player.sees("In 18% of shots the target becomes poisoned for 3 rounds.")


def test_a_rule_about_heights_says_that_the_courtyard_has_none():
    assert (
        Experiment("A fall", "", Ruleset(), Ruleset(fall_damage=Dice.parse("2D6"))).ground_needed == "heights"
    )
    assert Experiment.of_trait(Ruleset(), LIBRARY["riposte"]).ground_needed == ""
    experiment = Experiment.of_trait(Ruleset(), LIBRARY["high-ground"])
    player = Driver(lambda app: DuelTrial(app, experiment, opening_duel(), str))
    fight(player, 20)
    assert player.sees("it needs heights, and the courtyard has none")
    assert player.faults() == player.shortened() == []
