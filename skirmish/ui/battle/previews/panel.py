"""Draws a preview."""

from collections.abc import Callable
from enum import IntEnum
from functools import lru_cache, partial
from typing import NamedTuple

from skirmish.rules.model.figure import Figure
from skirmish.ui import kit
from skirmish.ui.art import theme
from skirmish.ui.art.sides import SIDE_COLOURS
from skirmish.ui.battle.previews.preview import Line, Note, Preview
from skirmish.ui.board.portraits import face
from skirmish.ui.kit.text import Align

_LINE = 21
_FACE = 48
_TILES = 52
_FRAME = 58  # the heading and the margins
_BESIDE_ICON = 22 + theme.GAP
_LEAST_AXIS = 6
_CHART = (72, 190)  # its least and greatest height


def side_style(side: int) -> theme.Style:
    return theme.STRONG.tinted(theme.mix(SIDE_COLOURS[side], theme.WHITE, 0.35))


class _Row(NamedTuple):
    height: int
    draw: Callable[[kit.Ui, kit.Box], object]


class _Brevity(IntEnum):
    """What a panel gives up, in turn, so as to show the rest without scrolling."""

    NONE = 0
    WARNINGS = 1  # the details of those that fold
    NOTES = 2  # and of the other notes that fold
    MINOR = 3  # minor lines and notes, and the actor's face
    CHART = 4
    ALL = 5  # warnings that fold, and a line to each of the traits' changes


def full_height(preview: Preview, width: int) -> int:
    """What a panel of this width needs to show all of it."""
    return (
        _FRAME + (_TILES + 6) * bool(preview.tiles) + _height(preview, width - 2 * theme.PAD, _Brevity.NONE)
    )


def _height(preview: Preview, width: int, brevity: _Brevity) -> int:
    chart = _CHART[0] if preview.damage and brevity < _Brevity.CHART else 0
    return chart + sum(row.height for row in _rows(preview, width, brevity))


def forecast_panel(ui: kit.Ui, box: kit.Box, preview: Preview, note: str = "") -> None:
    inside = kit.panel(ui, box, preview.title, note)
    if preview.tiles:
        _tiles(ui, inside.cut_bottom(_TILES, 6), preview.tiles)
    brevity = next((each for each in _Brevity if _height(preview, inside.w, each) <= inside.h), _Brevity.ALL)
    with kit.scroll(ui, inside, "Forecast") as area:
        top = area.y
        for height, draw in _rows(preview, area.w, brevity):
            draw(ui, area.cut_top(height))
        if preview.damage and brevity < _Brevity.CHART:
            height = max(_CHART[0], min(_CHART[1], inside.h - (area.y - top)))
            last = max(_LEAST_AXIS, *preview.damage)
            kit.histogram(ui, area.cut_top(height), preview.damage, fells_at=preview.fells_at, last=last)


@lru_cache(maxsize=32)
def _rows(preview: Preview, width: int, brevity: _Brevity) -> list[_Row]:
    """All that is above the chart."""
    terse, tight = brevity >= _Brevity.MINOR, brevity == _Brevity.ALL
    rule = _Row(5 if tight else 9, _rule)

    def lines(listed: list[Line]) -> list[_Row]:
        return [_Row(_LINE, partial(_draw_line, line=line)) for line in listed if not (terse and line.minor)]

    def notes(listed: list[Note], folding: _Brevity) -> list[_Row]:
        kept = [note for note in listed if not (terse and note.minor)]
        kept = [note._replace(detail=note.gist) if tight and note.gist else note for note in kept]
        return [_note_row(note, width, note.folds and brevity >= folding) for note in kept]

    if terse and preview.target:
        rows = [_Row(26, partial(_draw_small_face, figure=preview.target, note=_health(preview.target)))]
    else:
        rows = [
            _Row(_FACE + 6, partial(faces, actor=preview.actor, doing=preview.doing, target=preview.target))
        ]
    rows += notes([each for each in preview.warnings if not (tight and each.folds)], _Brevity.WARNINGS)
    if preview.chance:
        rows.append(_Row(47, partial(_chance, name=preview.chance[0], share=preview.chance[1])))
    rows += lines(preview.lines)
    for section in (notes(preview.notes, _Brevity.NOTES), notes(preview.triggers, _Brevity.NOTES)):
        rows += [rule, *section] if section else []
    for title, listed in preview.listings.items():
        rows += [rule, _Row(24, partial(kit.label, text=title, style=theme.STRONG)), *lines(listed)]
    if preview.damage or preview.changes:
        rows.append(rule)
    if preview.damage:
        title = preview.damage_title if brevity < _Brevity.CHART else "Damage"
        rows.append(_Row(24, partial(_draw_dice, title=title, dice=preview.dice)))
    return rows + ([_run_together(preview.changes, width)] if tight else lines(preview.changes))


def _run_together(changes: list[Line], width: int) -> _Row:
    words = "; ".join(f"{line.name} {line.value.removeprefix('damage ')}" for line in changes)
    style = theme.NOTE.tinted(theme.CREAM)
    return _Row(kit.paragraph_height(words, width, style), partial(kit.paragraph, text=words, style=style))


def _draw_dice(ui: kit.Ui, line: kit.Box, title: str, dice: str) -> None:
    line.cut_left(kit.label(ui, line, title, theme.STRONG).w, theme.GAP)
    kit.label(ui, line, dice, theme.NOTE, "right")


def _health(figure: Figure) -> str:
    return f"{figure.hit_points} of {figure.profile.hit_points} HP"


def _draw_small_face(ui: kit.Ui, row: kit.Box, figure: Figure, note: str) -> None:
    face(ui, row.cut_left(min(row.h, 23), theme.GAP), figure)
    kit.label(ui, row.cut_right(min(row.w // 2, kit.text_width(note, theme.NOTE)), 6), note, theme.NOTE)
    kit.label(ui, row, figure.name, side_style(figure.side))


def faces(ui: kit.Ui, area: kit.Box, actor: Figure, doing: str, target: Figure | None = None) -> None:
    """Face to face if their names allow, else one above the other."""
    line = area.cut_top(_FACE, 6)
    pairs = [(actor, doing)]
    if target:
        pairs.append((target, _health(target)))
    widths = [
        max(kit.text_width(f.name, theme.STRONG), kit.text_width(note, theme.NOTE)) for f, note in pairs
    ]
    if target and sum(widths) + 2 * (_FACE + theme.GAP) + 6 > line.w:
        for row, (figure, note) in zip(line.rows(2, 2), pairs, strict=True):
            _draw_small_face(ui, row, figure, note)
        return
    if target:
        face(ui, line.cut_right(_FACE, theme.GAP), target)
        _caption(ui, line.cut_right(widths[1], 6), *pairs[1], "right")
    face(ui, line.cut_left(_FACE, theme.GAP), actor)
    _caption(ui, line, actor, doing, "left")


def _caption(ui: kit.Ui, box: kit.Box, figure: Figure, note: str, align: Align) -> None:
    upper, lower = box.rows(2, 0)
    kit.label(ui, upper, figure.name, side_style(figure.side), align)
    kit.label(ui, lower, note, theme.NOTE, align)


def _chance(ui: kit.Ui, area: kit.Box, name: str, share: float) -> None:
    line = area.cut_top(32, 2)
    kit.label(ui, line.cut_right(100), kit.percent(share), theme.NUMBER.sized(30), "right")
    kit.label(ui, line, name, theme.STRONG.sized(17))
    kit.meter(ui, area.cut_top(8, 5), share)


def _rule(ui: kit.Ui, area: kit.Box) -> None:
    ui.fill(kit.Box(area.x, area.centery, area.w, 1), theme.EDGE)


def _draw_line(ui: kit.Ui, box: kit.Box, line: Line) -> None:
    kit.fact(ui, box, line.name, line.value, line.colour)
    kit.tooltip(ui, box, line.tip)


def _note_row(note: Note, width: int, folded: bool) -> _Row:
    if folded:
        return _Row(theme.STRONG.line + 1, partial(_draw_folded_note, note=note))
    width -= _BESIDE_ICON
    value = kit.text_width(note.value, theme.STRONG) + theme.GAP if note.value else 0
    title = kit.paragraph_height(note.title, width - value, theme.STRONG)
    return _Row(
        title + kit.paragraph_height(note.detail, width, theme.NOTE) + 3, partial(_draw_note, note=note)
    )


def _draw_icon_and_value(ui: kit.Ui, box: kit.Box, note: Note) -> kit.Box:
    """Cuts the icon's column off the box, and returns the room for the title."""
    kit.icon(ui, box.cut_left(22, theme.GAP).cut_top(22), note.icon, note.colour, 20)
    title, style = box.copy(), theme.STRONG.tinted(note.colour)
    if note.value:
        value = title.cut_right(kit.text_width(note.value, style), theme.GAP)
        kit.label(ui, value.cut_top(style.line), note.value, style, "right")
    return title


def _draw_note(ui: kit.Ui, box: kit.Box, note: Note) -> None:
    title = _draw_icon_and_value(ui, box, note)
    kit.paragraph(ui, title, note.title, theme.STRONG.tinted(note.colour))
    box.cut_top(title.y - box.y)
    kit.paragraph(ui, box, note.detail, theme.NOTE)


def _draw_folded_note(ui: kit.Ui, box: kit.Box, note: Note) -> None:
    style = (theme.NOTE if note.short else theme.STRONG).tinted(note.colour)
    kit.label(
        ui, _draw_icon_and_value(ui, box, note).cut_top(theme.STRONG.line), note.short or note.title, style
    )
    kit.tooltip(ui, box, note.detail)


def _tiles(ui: kit.Ui, box: kit.Box, tiles: list[Line]) -> None:
    for place, (name, value, colour, tip, _) in zip(box.columns(len(tiles), 6), tiles, strict=True):
        plain = colour == theme.CREAM
        fill = theme.RAISED if plain else theme.mix(theme.PANEL, colour, 0.25)
        ui.plate(place, fill, theme.EDGE if plain else colour)
        words = place.inset(3)
        kit.label(ui, words.cut_top(28), value, theme.NUMBER.sized(24), "centre")
        kit.label(ui, words, name, theme.BODY.sized(15), "centre")
        kit.tooltip(ui, place, tip)
