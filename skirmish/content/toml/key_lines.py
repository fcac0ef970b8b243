"""Which line of a TOML file each key is on, which `tomllib` does not tell."""

import re
import tomllib
from collections import Counter
from collections.abc import Iterator
from typing import Any

from skirmish.rules.names import normalise

KeyPath = tuple[str | int, ...]

STRING = r'"""(?:\\.|[^\\])*?"{3,5}' r"|'''.*?'{3,5}" r'|"(?:\\.|[^"\\])*"' r"|'[^']*'"
_TOKEN = re.compile(rf"""#[^\n]*|{STRING}|[\[\]{{}}=,\n]|[^\s\[\]{{}}=,#"']+""", re.DOTALL)


def key_of(typed: str) -> str:
    """`Hit Points` and `hit-points` both become `hit_points`."""
    return normalise(typed).replace("-", "_")


def key_lines(text: str) -> dict[KeyPath, int]:
    """The line of every table, key and list item in text that is valid TOML."""
    return _Walk(text).lines


def _tokens(text: str) -> Iterator[tuple[str, int]]:
    line = 1
    for token in _TOKEN.findall(text):
        if token[0] not in "#\n":
            yield token, line
        line += token.count("\n")
        if token == "\n":
            yield token, line


class _Walk:
    def __init__(self, text: str) -> None:
        self.lines: dict[KeyPath, int] = {}
        self._left = list(_tokens(text))[::-1]
        self._repeats: Counter[KeyPath] = Counter()
        table: KeyPath = ()
        while self._more():
            if self._left[-1][0] == "[":
                table = self._header()
            else:
                self._pair(table)

    def _more(self) -> bool:
        """Pass over separators, and say whether anything is left before a closing bracket."""
        while self._left and self._left[-1][0] in ("\n", ","):
            self._left.pop()
        return bool(self._left) and self._left[-1][0] not in ("]", "}")

    def _take(self, token: str) -> bool:
        found = bool(self._left) and self._left[-1][0] == token
        if found:
            self._left.pop()
        return found

    def _key(self, path: KeyPath, end: str) -> KeyPath:
        typed, line = "", self._left[-1][1]
        while not self._take(end):
            typed += self._left.pop()[0]
        nested: dict[str, Any] = {typed: 0} if typed.isidentifier() else tomllib.loads(f"{typed} = 0")
        while nested:
            if path in self._repeats:
                path = (*path, self._repeats[path] - 1)
            key, nested = nested.popitem()
            path = (*path, key_of(key))
            self.lines.setdefault(path, line)
        return path

    def _header(self) -> KeyPath:
        line = self._left.pop()[1]
        repeated = self._take("[")
        path = self._key((), "]")
        if repeated:
            self._take("]")
            self._repeats[path] += 1
            path = (*path, self._repeats[path] - 1)
        self.lines[path] = line
        return path

    def _pair(self, table: KeyPath) -> None:
        self._value(self._key(table, "="))

    def _value(self, path: KeyPath) -> None:
        self.lines.setdefault(path, self._left[-1][1])
        if self._take("{"):
            while self._more():
                self._pair(path)
            self._take("}")
        elif self._take("["):
            index = 0
            while self._more():
                self._value((*path, index))
                index += 1
            self._take("]")
        else:
            while self._left and self._left[-1][0] not in ("\n", ",", "]", "}"):
                self._left.pop()
