"""A Markdown page of the manual, read into sections and set in lines for the window."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from skirmish.ui.art import theme
from skirmish.ui.art.theme import Colour, Style
from skirmish.ui.kit import Box, text_width, wrapped

_TEXT = theme.BODY.sized(17).tinted(theme.mix(theme.CREAM, theme.MUTED, 0.25))
_CELL = _TEXT.sized(16)
_LEADING = 26
_INDENT = 26
_CELL_PAD = 10
_STRIPE = theme.mix(theme.PANEL, theme.RAISED, 0.45)

Span = tuple[str, Style]


class Section(NamedTuple):
    title: str
    blocks: tuple[SyntaxTreeNode, ...]
    text: str  # case-folded, for searching


@dataclass(slots=True)
class Typeset:
    """Runs of text and bands of colour, placed from the top left of the section."""

    runs: list[tuple[Box, str, Style]] = field(default_factory=list)
    bands: list[tuple[Box, Colour]] = field(default_factory=list)
    height: int = 0


def read_sections(markdown: str) -> list[Section]:
    """One section for each first- or second-level heading that has anything under it."""
    titled: list[tuple[str, list[SyntaxTreeNode]]] = [("Rules", [])]
    for block in SyntaxTreeNode(MarkdownIt().enable("table").parse(markdown)).children:
        if block.type == "heading" and block.tag in ("h1", "h2"):
            titled.append((_plain(block), []))
        else:
            titled[-1][1].append(block)
    return [
        Section(title, tuple(blocks), " ".join([title, *map(_plain, blocks)]).casefold())
        for title, blocks in titled
        if blocks
    ]


def _plain(node: SyntaxTreeNode) -> str:
    return "".join(text for text, _ in _spans(node, _TEXT))


def _spans(node: SyntaxTreeNode, style: Style) -> Iterator[Span]:
    match node.type:
        case "text" | "fence" | "code_block":
            yield node.content, style
        case "code_inline":
            yield node.content, style.tinted(theme.GOLD)
        case "softbreak" | "hardbreak":
            yield " ", style
        case "strong" | "th":
            style = Style("semibold", style.size, theme.CREAM)
        case "em":
            style = style.tinted(theme.mix(theme.BLUE, theme.WHITE, 0.68))
    for child in node.children:
        yield from _spans(child, style)


@lru_cache(maxsize=8)
def typeset(section: Section, width: int) -> Typeset:
    page = Typeset()
    for block in section.blocks:
        _set_block(page, block, 0, width)
    return page


def _set_block(page: Typeset, block: SyntaxTreeNode, left: int, right: int) -> None:
    top = page.height
    match block.type:
        case "heading":
            top += 12 if top else 0
            page.height = _set_spans(page, list(_spans(block, theme.HEADING)), left, right, top) + 6
        case "paragraph":
            gap = 4 if block.hidden else 12  # the paragraphs of a tight list are hidden
            page.height = _set_spans(page, list(_spans(block, _TEXT)), left, right, top) + gap
        case "bullet_list" | "ordered_list":
            for number, item in enumerate(block.children, int(block.attrs.get("start", 1))):
                mark = "•" if block.type == "bullet_list" else f"{number}."
                page.runs.append((Box(left, page.height, _INDENT, _LEADING), mark, _TEXT.tinted(theme.GOLD)))
                for child in item.children:
                    _set_block(page, child, left + _INDENT, right)
            page.height += 8
        case "blockquote":
            for child in block.children:
                _set_block(page, child, left + _INDENT, right)
            page.bands.append((Box(left + 6, top, 3, page.height - top - 12), theme.GOLD))
        case "fence" | "code_block":
            _set_listing(page, block.content.splitlines(), left, right)
        case "table":
            _set_table(page, [row.children for part in block.children for row in part.children], left, right)


def _set_spans(page: Typeset, spans: Sequence[Span], left: int, right: int, top: int) -> int:
    """Flow the spans between two edges, and return the bottom of the last line."""
    x = left
    for text, style in spans:
        run = ""
        words = re.findall(r" *[^ ]+| +", text)
        for word in (part for each in words for part in _fitting(each, style, right - left)):
            if x + text_width(run + word, style) > right:
                page.runs.append((Box(x, top, right - x, _LEADING), run, style))
                x, top, run = left, top + _LEADING, ""
            run += word.lstrip() if x == left and not run else word
        page.runs.append((Box(x, top, right - x, _LEADING), run, style))
        x += text_width(run, style)
    return top + _LEADING


def _fitting(word: str, style: Style, width: int) -> Sequence[str]:
    return [word] if text_width(word.strip(), style) <= width else wrapped(word, style, width)


def _set_listing(page: Typeset, lines: Sequence[str], left: int, right: int) -> None:
    top = page.height
    page.height += _CELL_PAD
    for line in lines:
        page.height = _set_spans(page, [(line, _CELL)], left + _CELL_PAD, right - _CELL_PAD, page.height)
    page.bands.append((Box(left, top, right - left, page.height + _CELL_PAD - top), theme.WELL))
    page.height += _CELL_PAD + 12


def _set_table(page: Typeset, rows: Sequence[Sequence[SyntaxTreeNode]], left: int, right: int) -> None:
    cells = [[list(_spans(cell, _CELL)) for cell in row] for row in rows]
    wanted = [max(map(_unwrapped_width, column)) + 2 * _CELL_PAD for column in zip(*cells, strict=True)]
    widths = _shared_out(wanted, right - left)
    for number, row in enumerate(cells):
        x, top, bottom = left, page.height, page.height
        for spans, width in zip(row, widths, strict=True):
            bottom = max(bottom, _set_spans(page, spans, x + _CELL_PAD, x + width - _CELL_PAD, top + 4))
            x += width
        page.height = bottom + 4
        if number % 2 == 0:
            page.bands.append(
                (Box(left, top, x - left, page.height - top), _STRIPE if number else theme.RAISED)
            )
    page.height += 16


def _unwrapped_width(spans: Sequence[Span]) -> int:
    return sum(text_width(text, style) for text, style in spans)


def _shared_out(wanted: Sequence[int], room: int) -> list[int]:
    """Narrow columns get what they want, and the wide ones share the rest."""
    widths = list(wanted)
    for served, index in enumerate(sorted(range(len(wanted)), key=wanted.__getitem__)):
        widths[index] = min(wanted[index], room // (len(wanted) - served))
        room -= widths[index]
    return widths
