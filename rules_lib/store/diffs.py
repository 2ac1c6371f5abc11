"""The way back from one JSON value to an earlier one, which is far smaller than either."""

from collections.abc import Iterator
from functools import reduce

from .records import Json

# A path and the value to put there. With no value, the part goes, or the list is cut off there.
Edit = list[Json]


def way_back(now: Json, then: Json, path: tuple[str | int, ...] = ()) -> Iterator[Edit]:
    """
    >>> list(way_back({"hp": 1, "log": ["a", "b"], "out": True}, {"hp": 3, "log": ["a"]}))
    [[['out']], [['hp'], 3], [['log', 1]]]
    """
    if now is then or now == then:
        return
    if isinstance(now, dict) and isinstance(then, dict):
        yield from ([[*path, key]] for key in now if key not in then)
        for key, old in then.items():
            yield from (
                way_back(now[key], old, (*path, key)) if key in now else [[[*path, key], old]]
            )
    elif isinstance(now, list) and isinstance(then, list) and len(now) >= len(then):
        if len(now) > len(then):
            yield [[*path, len(then)]]
        for place, (new, old) in enumerate(zip(now, then, strict=False)):
            if new is not old:
                yield from way_back(new, old, (*path, place))
    else:
        yield [list(path), then]


def gone_back(now: Json, edits: list[Edit]) -> Json:
    """
    >>> gone_back({"hp": 1, "log": ["a", "b"]}, [[["hp"], 3], [["log", 1]]])
    {'hp': 3, 'log': ['a']}
    """
    return reduce(lambda value, edit: _edited(value, *edit), edits, now)


def _edited(whole: Json, path: list[str | int], *value: Json) -> Json:
    """Only what lies along the path is copied."""
    (step, *rest), copy = path, whole.copy()
    if rest:
        copy[step] = _edited(whole[step], rest, *value)
    elif value:
        copy[step] = value[0]
    elif isinstance(copy, list):
        del copy[int(step) :]
    else:
        copy.pop(step, None)
    return copy
