"""All that the screen works out from one moment of a battle, each thing when it is first wanted."""

from functools import cache, cached_property, partial

from skirmish.rules.geometry.grid import Square
from skirmish.rules.questions import RollDice
from skirmish.ui.battle.control import Control
from skirmish.ui.battle.panels.dice_pad import DicePad
from skirmish.ui.battle.panels.prompts import ListQuestion, Prompt, prompt_for
from skirmish.ui.battle.planning.commands import Command, commands_for
from skirmish.ui.battle.planning.plans import Plan
from skirmish.ui.battle.planning.threat_map import ThreatMap, threats_to, unseen_from
from skirmish.ui.battle.planning.tools import Tool, plans_with
from skirmish.ui.battle.previews.manoeuvres import AttackCard, attack_cards
from skirmish.ui.battle.previews.outlook import Outlook, outlook_of
from skirmish.ui.battle.previews.plans import preview_of, view_from
from skirmish.ui.battle.previews.preview import Preview


class ViewModel:
    def __init__(self, control: Control) -> None:
        self._control, self._planner = control, control.planner
        self._battle, self._question = control.flow.battle, control.flow.asked
        self.version = control.flow.version
        self.danger = cache(self._danger)
        self.targets = cache(self._targets)
        self.unseen = cache(partial(unseen_from, self._battle))
        self._previews = cache(self._preview)
        self._cards = cache(attack_cards)

    @cached_property
    def commands(self) -> list[Command]:
        return commands_for(self._control, self._planner) if self._planner else []

    @property
    def prompt(self) -> Prompt | None:
        """A hint's answer takes the place of the best."""
        prompt, hint = self._prompt, self._control.flow.hint
        return prompt._replace(best=hint.choice) if prompt and hint else prompt

    @cached_property
    def _prompt(self) -> Prompt | None:
        question = self._question
        return prompt_for(self._battle, question) if isinstance(question, ListQuestion) else None

    @cached_property
    def outlook(self) -> Outlook:
        return outlook_of(self._battle)

    @cached_property
    def dice_pad(self) -> DicePad | None:
        return DicePad(self._battle, self._question) if isinstance(self._question, RollDice) else None

    @property
    def preview(self) -> Preview | None:
        """Of the plan in view, or else of the empty square that is pointed at."""
        control = self._control
        if isinstance(plan := control.plan, Plan):
            return self._previews(plan)
        return self._previews(control.pointed) if control.pointed and not control.tool else None

    @property
    def cards(self) -> list[AttackCard]:
        """The ways to make the attack that is in view, if there is more than one."""
        plan = self._control.plan
        return self._cards(self._planner, plan) if self._planner and isinstance(plan, Plan) else []

    def _preview(self, of: Plan | Square) -> Preview | None:
        planner = self._planner
        if planner is None:
            return None
        return preview_of(planner, of) if isinstance(of, Plan) else view_from(planner, of)

    def _targets(self, tool: Tool) -> list[Square]:
        planner = self._planner
        return [planner.mark(plan) for plan in plans_with(planner, tool)] if planner else []

    def _danger(self, only: int | None) -> ThreatMap | None:
        """To the figure that is being asked about, from every enemy or from just one."""
        if self._question is None:
            return None
        figure = self._battle.figures[self._question.figure]
        enemies = [enemy for enemy in self._battle.enemies(figure) if only in (None, enemy.id)]
        return threats_to(self._battle, figure, enemies)
