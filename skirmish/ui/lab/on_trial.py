"""What the duelling ground and the firing range share when a rule is on trial."""

from collections.abc import Sequence
from dataclasses import replace

from skirmish.builder.house_rules.experiment import Experiment
from skirmish.ui import kit
from skirmish.ui.art import theme

CASES = ("Without it", "With it")


def choose_bearer(ui: kit.Ui, line: kit.Box, experiment: Experiment, names: Sequence[str]) -> Experiment:
    """`names` are those of the two figures."""
    kit.label(ui, line.cut_left(80, theme.GAP), "Who has it", theme.NOTE)
    bearer = kit.segmented(
        ui,
        line,
        "Who has it",
        (0, 1, None),
        experiment.bearer,
        lambda side: "Everybody" if side is None else names[side],
    )
    return experiment if bearer == experiment.bearer else replace(experiment, bearer=bearer)
