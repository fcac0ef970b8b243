"""The top of the screen: the title and goal, the round, and the ribbon of the queue."""

from typing import NamedTuple

from skirmish.rules.model.table import Table
from skirmish.ui import kit
from skirmish.ui.art import theme
from skirmish.ui.art.sides import side_badge
from skirmish.words.goals import goal, progress, share_reached

HEIGHT = 76
ROUND_WIDTH = 84
_PROGRESS = 64


class GoalLine(NamedTuple):
    side: int
    words: str
    progress: str = ""
    share: float = 0.0  # of the way there


def goal_lines(table: Table, side: int) -> list[GoalLine]:
    """Each way to win: this side's first, and then its enemies'."""
    scenario = table.scenario
    lines = [
        GoalLine(each.side, goal(table, n), progress(table, n), share_reached(table, n))
        for n, each in enumerate(scenario.goals)
    ]
    if scenario.winner_at_limit is not None:
        lines.append(GoalLine(scenario.winner_at_limit, f"Hold out for {scenario.round_limit} rounds"))
    lines = [line if line.side == side else line._replace(words=_theirs(line.words)) for line in lines]
    if all(line.side != side for line in lines):
        left = sum(figure.side != side for figure in table.occupant.values())
        lines.append(GoalLine(side, "Defeat every enemy", f"{left} left"))
    return sorted(lines, key=lambda line: line.side != side)


def _theirs(words: str) -> str:
    return f"Enemy: {words[:1].lower()}{words[1:]}"


def title_panel(ui: kit.Ui, top: kit.Box, table: Table, side: int) -> bool:
    """Cuts its own width off the left of `top`. True when it is clicked, for the briefing."""
    first, *others = goal_lines(table, side)
    # Next comes the goal that is furthest along, and the enemy's on a tie.
    others.sort(key=lambda line: (-line.share, not line.progress, line.side == side))
    lines = [first, *others[:1]]
    widest = max(kit.text_width(line.words, theme.NOTE) + _PROGRESS * bool(line.progress) for line in lines)
    widest = max(widest + 24, kit.text_width(table.scenario.title, theme.HEADING), top.w // 4)
    box = top.cut_left(min(widest + 20, top.w * 42 // 100), theme.GAP)
    inside = kit.panel(ui, box, pad=10).inflate(0, 8)
    title, *places = inside.rows(1 + len(lines), 0)
    kit.label(ui, title, table.scenario.title, theme.HEADING)
    for place, (whose, words, reached, _) in zip(places, lines, strict=True):
        if ui.shows(badge := place.cut_left(14, 6)):
            ui.picture(badge, side_badge(whose, ui.px(14)))
        style = theme.STRONG.sized(15).tinted(theme.GOLD)
        kit.label(ui, place.cut_right(kit.text_width(reached, style), 4), reached, style)
        kit.label(ui, place, words, theme.BODY.sized(15) if whose == side else theme.NOTE)
    if not ui.tooltip:
        kit.tooltip(ui, box, "Show the briefing (B)")
    return kit.region(ui, box, "Briefing").clicked or ui.pressed("b")


def round_panel(ui: kit.Ui, box: kit.Box, table: Table) -> None:
    inside = kit.panel(ui, box, pad=4)
    kit.label(ui, inside.cut_top(18), "Round", theme.NOTE, "centre")
    kit.label(ui, inside.cut_bottom(18), f"of {table.scenario.round_limit}", theme.NOTE, "centre")
    kit.label(ui, inside, str(max(1, table.round)), theme.NUMBER.sized(28), "centre")
