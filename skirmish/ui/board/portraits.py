"""The small pictures of a figure that the board and the panels share."""

from functools import lru_cache

import pygame
from pygame import Surface

from skirmish.rules.model.figure import ActionKind, Figure
from skirmish.rules.model.table import Table
from skirmish.rules.names import unnumbered
from skirmish.ui import kit
from skirmish.ui.art import theme
from skirmish.ui.art.figures.look import Look, look_of, opening_look
from skirmish.ui.art.figures.miniature import portrait
from skirmish.ui.art.icons import IconName
from skirmish.ui.art.sides import SIDE_COLOURS, side_badge
from skirmish.ui.board import colours
from skirmish.words.conditions import ConditionKind

_PIPS = 5
_MOST_PREPARED = 48
_EMPTY_PIP = (74, 66, 80)
_opening_look = lru_cache(maxsize=1024)(opening_look)
_look_of = lru_cache(maxsize=1024)(look_of)

CONDITION_MARKS: dict[ConditionKind, tuple[IconName, theme.Colour]] = {
    "out": ("skull", theme.MUTED),
    "ambush": ("ambush", colours.WARNING),
    "aiming": ("aim", colours.ATTACK),
    "casting": ("cast", colours.SPELL),
    "stunned": ("stunned", colours.WARNING),
    "bleeding": ("bleeding", colours.BLOOD),
    "major-wound": ("skull", colours.BLOOD),
    "loses-action": ("end-turn", colours.ATTACK),
    "unloaded": ("reload", theme.MUTED),
    "warded": ("ward", colours.LAW),
    "keen": ("keen-edge", colours.LAW),
    "afflicted": ("afflicted", colours.AFFLICTED),
    "boon": ("boon", colours.GOOD),
    "marked": ("trait", colours.TRAIT),
    "declared": ("flag", theme.CREAM),
    "prone": ("trip", theme.CREAM),
    "shaken": ("challenge", theme.MUTED),
    "defended": ("parry", theme.MUTED),
    "reacted": ("follow-up", theme.MUTED),
}
ACTION_ICONS: dict[ActionKind, IconName] = {
    "attack": "attack", "aim": "aim", "ambush": "ambush", "reload": "reload", "cast": "cast", "run": "run",
    "disengage": "disengage", "first-aid": "first-aid", "recover": "recover", "work": "task",
    "challenge": "challenge", "barge": "barge",
}  # fmt: skip


def look(figure: Figure) -> Look:
    """With what it really has in hand."""
    return _look_of(figure.profile, figure.side, figure.weapon, figure.ready_shield)


def likeness_of(figure: Figure) -> Look:
    """As it began. A portrait hardly shows the weapon, and a new one is slow to draw."""
    return _opening_look(figure.profile, figure.side)


def mob_of(figure: Figure) -> tuple[int, str]:
    """The same for figures of one side that differ only by a number, as Bandit 1 and Bandit 2 do."""
    return figure.side, unnumbered(figure.name)


@lru_cache(maxsize=256)
def rounded_portrait(likeness: Look, size: int) -> Surface:
    picture = portrait(likeness, size).copy()
    corners = Surface(picture.size, pygame.SRCALPHA)
    pygame.draw.rect(corners, theme.WHITE, corners.get_rect(), border_radius=size // 8)
    picture.blit(corners, special_flags=pygame.BLEND_RGBA_MULT)
    return picture


def prepare_portraits(ui: kit.Ui, table: Table, size: int) -> None:
    """Drawn once as the screen opens, they will not hold up the frames in which they come into view."""

    def prepare() -> None:
        for likeness in list(dict.fromkeys(map(likeness_of, table.figures)))[:_MOST_PREPARED]:
            rounded_portrait(likeness, size)

    ui.remember(f"portraits of {size}", prepare)


def face(ui: kit.Ui, box: kit.Box, figure: Figure) -> None:
    """A portrait on its side's colour, with the side's shape in a corner."""
    side = min(box.size)
    box = box.centred(side, side)
    if ui.shows(box):
        ui.picture(box, rounded_portrait(likeness_of(figure), ui.px(side - 2)))
        ui.plate(box, None, SIDE_COLOURS[figure.side], side // 8 + 1, 2)
        corner = max(12, side // 4)
        badge = kit.Box(box.right - corner, box.bottom - corner, corner, corner)
        ui.picture(badge, side_badge(figure.side, ui.px(corner)))


@lru_cache(maxsize=256)
def _pip_row(count: int, width: int, height: int, share: float, colour: theme.Colour) -> Surface:
    rim = max(1, height // 6)
    step = max(rim + 1, (width - rim) // _PIPS)
    row = Surface((count * step + rim, height))
    row.fill(theme.INK)
    for pip in range(count):
        place = pygame.Rect(rim + pip * step, rim, step - rim, height - 2 * rim)
        row.fill(_EMPTY_PIP, place)
        if (filled := min(1, share * count - pip)) > 0:
            row.fill(colour, (place.x, place.y, max(1, round(place.w * filled)), place.h))
    return row


def pip_row(figure: Figure, width: int, height: int) -> Surface:
    """Hit points as five pips in so many pixels. A paper tiger has just one."""
    share = max(0, figure.hit_points) / max(1, figure.profile.hit_points)
    return _pip_row(1 if figure.profile.paper_tiger else _PIPS, width, height, share, _TINTS[figure.side])


def pips(ui: kit.Ui, box: kit.Box, figure: Figure) -> None:
    if ui.shows(box):
        ui.picture(box, pip_row(figure, ui.px(box.w), ui.px(min(box.h, 12))))
        kit.tooltip(ui, box, f"{figure.hit_points} of {figure.profile.hit_points} hit points")


_TINTS = [colours.side_tint(side) for side in range(len(SIDE_COLOURS))]
