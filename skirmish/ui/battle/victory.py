"""Whether a finished battle counts as a win for the list of battles."""

from contextlib import suppress

from skirmish.content.errors import ContentError, collected_cautions
from skirmish.content.saves.files import Seats
from skirmish.content.scenarios.listings import list_scenarios
from skirmish.content.scenarios.loading import load_scenario
from skirmish.content.victories import Victory
from skirmish.rules.battle import Battle
from skirmish.rules.events import Refereed, RollTakenBack
from skirmish.rules.model.scenario import Scenario
from skirmish.ui.battle.flow import people_in
from skirmish.ui.panels.rules_text import rules_summary


def victory_in(battle: Battle, seats: Seats) -> Victory | None:
    """One person must have beaten the computer in a listed scenario, with no help from the referee."""
    played, winner = battle.scenario, battle.outcome.winner if battle.outcome else None
    if winner is None or people_in(seats) != [winner]:
        return None
    if any(isinstance(event, Refereed | RollTakenBack) for event in battle.events):
        return None
    for listing in (each for each in list_scenarios() if each.title == played.title):
        with suppress(ContentError), collected_cautions():  # a file with mistakes is not what was played
            listed = load_scenario(listing.path)
            if _cast(listed) == _cast(played):
                return Victory(
                    scenario=listing.name,
                    side=played.sides[winner],
                    against=tuple(sorted({seat for seat in seats if seat})),
                    rules="" if played.rules == listed.rules else rules_summary(played.rules),
                )
    return None


def _cast(scenario: Scenario) -> object:
    """What other rules and a deployment leave as it is."""
    return scenario.board.rows, scenario.sides, [(each.side, each.profile.name) for each in scenario.figures]
