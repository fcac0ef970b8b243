"""Small files to start from, and the mistakes found in them."""

import pytest

from skirmish.content.errors import ContentError

FIELD = "\n".join(["." * 12] * 7)


def mistakes(load, *arguments):
    with pytest.raises(ContentError) as refusal:
        load(*arguments)
    return [str(problem) for problem in refusal.value.problems]


def written(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode())
    return path


def match(blue=None, red=None, **keys):
    """A guard against a guard on an open field, but for the keys given."""
    sides = [
        {"name": name, "figures": [{"like": "guard"}], **(side or {})}
        for name, side in (("Blue", blue), ("Red", red))
    ]
    return {"board": FIELD, "sides": sides, **keys}
