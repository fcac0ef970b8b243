"""Draws a preview."""

from skirmish.rules.model.figure import Figure
from skirmish.ui import kit
from skirmish.ui.art import theme
from skirmish.ui.art.sides import SIDE_COLOURS
from skirmish.ui.battle.previews.preview import Line, Note, Preview
from skirmish.ui.board.portraits import face
from skirmish.ui.kit.text import Align

_LINE = 21
_FACE = 48
_TILES = 54
_LEAST_AXIS = 6
_CHART = (72, 190)  # its least and greatest height


def side_style(side: int) -> theme.Style:
    return theme.STRONG.tinted(theme.mix(SIDE_COLOURS[side], theme.WHITE, 0.35))


def least_height(preview: Preview) -> int:
    """About what it needs to show without scrolling."""
    notes = sum(25 + _LINE * bool(note.detail) for note in preview.warnings + preview.notes)
    lines = len(preview.lines) + sum(2 + len(lines) for lines in preview.listings.values())
    parts = 47 * bool(preview.chance) + (33 + _CHART[0]) * bool(preview.damage) + 60 * bool(preview.tiles)
    return 121 + notes + _LINE * lines + parts


def forecast_panel(ui: kit.Ui, box: kit.Box, preview: Preview, note: str = "") -> None:
    inside = kit.panel(ui, box, preview.title, note)
    if preview.tiles:
        _tiles(ui, inside.cut_bottom(_TILES, 6), preview.tiles)
    with kit.scroll(ui, inside, "Forecast") as area:
        top = area.y
        faces(ui, area, preview.actor, preview.doing, preview.target)
        for warning in preview.warnings:
            draw_note(ui, area, warning)
        if preview.chance:
            _chance(ui, area, *preview.chance)
        draw_lines(ui, area, preview.lines)
        if preview.notes:
            _rule(ui, area)
        for each in preview.notes:
            draw_note(ui, area, each)
        for title, lines in preview.listings.items():
            _rule(ui, area)
            kit.label(ui, area.cut_top(24), title, theme.STRONG)
            draw_lines(ui, area, lines)
        if preview.damage:
            _rule(ui, area)
            line = area.cut_top(22, 2)
            line.cut_left(kit.label(ui, line, "Damage if it lands", theme.STRONG).w, theme.GAP)
            kit.label(ui, line, preview.dice, theme.NOTE, "right")
            height = max(_CHART[0], min(_CHART[1], inside.h - (area.y - top)))
            last = max(_LEAST_AXIS, *preview.damage)
            kit.histogram(ui, area.cut_top(height), preview.damage, fells_at=preview.fells_at, last=last)


def faces(ui: kit.Ui, area: kit.Box, actor: Figure, doing: str, target: Figure | None = None) -> None:
    """Face to face if their names allow, else one above the other."""
    line = area.cut_top(_FACE, 6)
    pairs = [(actor, doing)]
    if target:
        pairs.append((target, f"{target.hit_points} of {target.profile.hit_points} HP"))
    widths = [
        max(kit.text_width(f.name, theme.STRONG), kit.text_width(note, theme.NOTE)) for f, note in pairs
    ]
    if target and sum(widths) + 2 * (_FACE + theme.GAP) + 6 > line.w:
        for row, (figure, note) in zip(line.rows(2, 2), pairs, strict=True):
            face(ui, row.cut_left(row.h, theme.GAP), figure)
            kit.label(
                ui, row.cut_right(min(row.w // 2, kit.text_width(note, theme.NOTE)), 6), note, theme.NOTE
            )
            kit.label(ui, row, figure.name, side_style(figure.side))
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
    strip = area.cut_top(9)
    ui.fill(kit.Box(strip.x, strip.centery, strip.w, 1), theme.EDGE)


def draw_lines(ui: kit.Ui, area: kit.Box, lines: list[Line]) -> None:
    for line in lines:
        kit.fact(ui, area.cut_top(_LINE), *line)


def draw_note(ui: kit.Ui, area: kit.Box, note: Note) -> None:
    """Cuts its own height off the top of the area."""
    words = area.copy()
    kit.icon(ui, words.cut_left(22, theme.GAP).cut_top(22), note.icon, note.colour, 20)
    title, style = words.copy(), theme.STRONG.tinted(note.colour)
    if note.value:
        value = title.cut_right(kit.text_width(note.value, style), theme.GAP)
        kit.label(ui, value.cut_top(style.line), note.value, style, "right")
    kit.paragraph(ui, title, note.title, style)
    words.cut_top(title.y - words.y)
    kit.paragraph(ui, words, note.detail, theme.NOTE)
    area.cut_top(words.y - area.y + 3)


def _tiles(ui: kit.Ui, box: kit.Box, tiles: list[Line]) -> None:
    for place, (name, value, colour) in zip(box.columns(len(tiles), 6), tiles, strict=True):
        plain = colour == theme.CREAM
        fill = theme.RAISED if plain else theme.mix(theme.PANEL, colour, 0.25)
        ui.plate(place, fill, theme.EDGE if plain else colour)
        words = place.inset(3)
        kit.label(ui, words.cut_top(28), value, theme.NUMBER.sized(24), "centre")
        kit.label(ui, words, name, theme.BODY.sized(15), "centre")
