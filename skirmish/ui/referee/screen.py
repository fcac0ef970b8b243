"""Playing a scene."""

import secrets
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from skirmish.content.errors import ContentError
from skirmish.content.saves.files import Autosave, write_rescue
from skirmish.rules.names import counted
from skirmish.rules.scenes.bout import BoutRecord, Steer
from skirmish.rules.scenes.events import Ended, Out, PointsLost, Rolled, SceneEvent
from skirmish.rules.scenes.scene import QUARRY, Scene
from skirmish.ui import kit
from skirmish.ui.art import theme
from skirmish.ui.board import log_panel
from skirmish.ui.kit.dialogs import saved_or_ask
from skirmish.ui.panels.scene_figures import draw_portrait
from skirmish.ui.panels.scene_picture import ScenePicture
from skirmish.ui.referee.declaration_form import CARD, DeclarationForm
from skirmish.ui.referee.dice_line import DiceLine
from skirmish.ui.referee.panels import draw_card, draw_dice
from skirmish.ui.referee.session import Session
from skirmish.ui.sound import SoundName
from skirmish.words.referee import names_of, range_name, verdict

_STEPS = {-1: ("Close in", "Drop back", "1"), 0: ("Hold", "Hold", "2"), 1: ("Hang back", "Pull away", "3")}
_SOUNDS: dict[type, SoundName] = {PointsLost: "hit", Out: "fall"}


class SceneScreen(kit.Screen):
    def __init__(
        self, app: kit.Host, start: Scene | BoutRecord, people: Sequence[bool], seed: int | None = None,
        autosave: Autosave | None = None,
    ) -> None:  # fmt: skip
        super().__init__(app)
        seed = secrets.randbits(48) if seed is None else seed
        self.session = Session(start, people, seed, app.settings.real_dice)
        self._seats = [None if person else "computer" for person in people]
        self._autosave: Autosave | None = autosave or Autosave()
        self._saved = self._tried = self.session.progress
        self._picture = ScenePicture(self.session.scene, self.session.ranges)
        self._form: DeclarationForm | None = None
        self._asking = DiceLine(self.session)

    def update(self, seconds: float) -> None:
        session, pace = self.session, self.app.settings.pace
        was_tumbling = session.tumbling
        for sound in {self._sound(event) for event in session.update(seconds, pace)}:
            if sound:
                self.app.play(sound)
        if session.tumbling and not was_tumbling:
            self.app.play("dice")
        self._picture.update(seconds, session.ranges, session.points, pace)
        if self._tried != session.progress:
            self._tried = session.progress
            with suppress(ContentError):  # it is told on leaving, when it matters
                self._save()

    def _save(self) -> None:
        if self._autosave and self._saved != self.session.progress:
            self._autosave.write(self.session.record(), self._seats)
            self._saved = self.session.progress

    def leave(self) -> None:
        """Only an unfinished scene is worth stopping the player for."""
        with suppress(*[ContentError] * self.session.bout.over):
            self._save()

    def rescue(self) -> Path:
        return write_rescue(self.session.record(), self._seats, self._autosave.game if self._autosave else "")

    def _sound(self, event: SceneEvent) -> SoundName | None:
        people = self.session.people
        if isinstance(event, Ended):
            return "victory" if not any(people) or any(people[side] for side in event.winners) else "defeat"
        return (
            "spell-land"
            if isinstance(event, Rolled) and event.roll.result == "critical"
            else _SOUNDS.get(type(event))
        )

    def back(self) -> None:
        if saved_or_ask(self.app, self.leave, "The scene", self._abandon):
            self.close()
            if self.session.told and not self.session.bout.over:
                self.app.toast("The scene is saved. Continue, on the main menu, brings you back.")

    def _abandon(self) -> None:
        self._autosave = None
        self.close()

    def draw(self, ui: kit.Ui) -> None:
        session = self.session
        area = ui.area.inset(theme.GAP).centred(1900, 1040)
        aside = area.cut_right(max(340, area.w * 23 // 100), theme.GAP)
        self._draw_title(ui, area.cut_top(theme.BUTTON, theme.GAP))
        desk = area.cut_bottom(CARD + 112, theme.GAP)
        cards = area.cut_bottom(100, theme.GAP).columns(len(session.points))
        blow = session.told[-1] if session.told else None
        self._picture.draw(
            ui, area, session.points, blow if isinstance(blow, PointsLost) else None, session.age
        )
        for side, card in zip(session.seating, cards, strict=True):
            draw_card(ui, card, session, side, self.app.settings.referee)
        if session.chooser is not None and not session.bout.steering:
            self._draw_choosing(ui, desk, aside, session.chooser)
        elif session.bout.over and not session.busy:
            self._draw_result(ui, kit.panel(ui, desk))
        else:
            self._draw_tray(ui, kit.panel(ui, desk))
        log_panel(ui, aside, session.log, "Log")

    def _draw_title(self, ui: kit.Ui, line: kit.Box) -> None:
        if kit.button(ui, line.cut_left(146, theme.PAD), "Leave", icon="chevron-left", key="escape"):
            self.back()
        note = f"Exchange {self.session.exchange} · the winner takes a D{self.session.scene.die}"
        kit.label(
            ui,
            line.cut_right(kit.text_width(note, theme.BODY), theme.PAD),
            note,
            theme.BODY.tinted(theme.MUTED),
        )
        kit.label(ui, line, self.session.scene.title, theme.TITLE.sized(26))

    def _draw_choosing(self, ui: kit.Ui, desk: kit.Box, aside: kit.Box, side: int) -> None:
        form = self._form = self._form or DeclarationForm(self.session.bout, side)
        done = form.draw(ui, desk)
        pairings = min(3, len(self.session.bout.opponents(side)))
        form.draw_forecast(ui, aside.cut_top(246 + 65 * pairings, theme.GAP))
        if done:
            self.session.tell(self.session.bout.declare(form.declaration))
            self._form = None

    def _draw_tray(self, ui: kit.Ui, inside: kit.Box) -> None:
        session = self.session
        footer = inside.cut_bottom(theme.BUTTON, theme.GAP)
        draw_dice(ui, inside, session)
        if session.throw:
            self._asking.draw(ui, footer, session.throw)
        elif session.chooser is not None and session.bout.steering:
            self._draw_steering(ui, footer, session.bout.steering)
        elif kit.button(ui, footer.cut_left(170), "Hurry on", key="h"):
            session.hurry()

    def _draw_steering(self, ui: kit.Ui, footer: kit.Box, steer: Steer) -> None:
        scene, bout = self.session.scene, self.session.bout
        at, picked = bout.ranges[steer.pursuer], None
        for (step, (chasing, fleeing, key)), box in zip(
            _STEPS.items(), footer.cut_right(450, theme.GAP).columns(3), strict=True
        ):
            possible = step in bout.steps(steer.pursuer)
            label = fleeing if steer.side == QUARRY else chasing
            tip = range_name(at + step) if possible else ""
            why_not = None if possible else f"The range is already {range_name(at)}"
            if kit.button(ui, box, label, key=key, look="primary", why_not=why_not, tip=tip.capitalize()):
                picked = step
        winner, pursuer = (names_of(scene, (side,)) for side in steer)
        kit.label(
            ui, footer.cut_top(theme.LINE), f"{winner} may move the range", theme.STRONG.tinted(theme.GOLD)
        )
        kit.label(ui, footer, f"{pursuer} is {range_name(at)}", theme.NOTE)
        if picked is not None:
            self.session.tell(bout.steer(picked))

    def _draw_result(self, ui: kit.Ui, inside: kit.Box) -> None:
        session = self.session
        side, _, headline, detail, _ = verdict(session.scene, session.bout.winners)
        if side is not None:
            draw_portrait(ui, inside.cut_left(inside.h, 24), session.scene, side)
        again, swapped, other = inside.cut_bottom(theme.BUTTON, theme.GAP).columns(3)
        kit.label(ui, inside.cut_top(44), headline, theme.TITLE)
        kit.label(
            ui, inside.cut_top(theme.LINE, 6), f"After {counted(session.exchange, 'exchange')}", theme.NOTE
        )
        kit.paragraph(ui, inside, detail, theme.BODY.sized(18))
        if kit.button(ui, again, "Play again", icon="reload", key="r", look="primary"):
            self._again(session.people)
        alike = None if len(set(session.people)) > 1 else "Every side is played the same way"
        if kit.button(ui, swapped, "Swap sides", icon="swap-weapon", key="s", why_not=alike):
            self._again([not person for person in session.people])
        if kit.button(ui, other, "Another scene", icon="referee", key="a"):
            self.close()

    def _again(self, people: Sequence[bool]) -> None:
        self.app.replace(self, SceneScreen(self.app, self.session.scene, people))
