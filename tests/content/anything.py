"""Any value at any place in a file's keys."""

import copy

from hypothesis import strategies as st

words = st.sampled_from(
    ["", "-", ".", "..", "/", "~", "~nobody/a.toml", "none", "Ann", "far", "imp", "Red", "9" * 300]
)
scalars = st.one_of(
    words, st.text(max_size=6), st.integers(-2, 15), st.integers(), st.floats(), st.booleans(), st.dates()
)
anything = st.recursive(
    scalars,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(words, inner, max_size=2),
    max_leaves=5,
)


def paths(value, path=()):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield (*path, key)
            yield from paths(value[key], (*path, key))


def changed(whole, path, value):
    """A copy with that value at the path, or without the path if it is None."""
    data = holder = copy.deepcopy(whole)
    for key in path[:-1]:
        holder = holder[key]
    if value is None:
        del holder[path[-1]]
    else:
        holder[path[-1]] = value
    return data
