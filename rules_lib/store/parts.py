"""A frozen value as a tree of named parts, so that two copies can be compared part by part."""

from collections import Counter
from collections.abc import Container, Iterable, Iterator, Mapping
from dataclasses import fields, is_dataclass, replace
from typing import Any, NamedTuple

from rules_lib.engine.parties.members import TALLY, Scale
from rules_lib.engine.parties.packs import Homebrew
from rules_lib.pokedex import Move, Nature, Species

Path = tuple[str, ...]
Scales = Mapping[str, Scale]  # as a party's
ORDER = "#"  # the last step of the path to a list's order
ABSENT: object = type("Absent", (), {"__repr__": lambda _: "ABSENT"})()


class Moved(NamedTuple):
    """All that a tally has gone up by, and down by."""

    gained: int = 0
    lost: int = 0

    @property
    def net(self) -> int:
        return self.gained - self.lost


def label_of(item: object) -> str:
    """What an item of a list is known by."""
    if isinstance(item, tuple | list):
        return label_of(item[0]) if item else ""
    names = (getattr(item, each, None) for each in ("id", "name", "species", "label"))
    found = item if isinstance(item, str) else next(filter(None, names), "")
    return found if isinstance(found, str) else label_of(found)


def _is_record(value: object) -> bool:
    return is_dataclass(value) and not isinstance(value, Species | Nature | Move | Homebrew)


def _are_counts(items: Iterable[object]) -> bool:
    """Whether each is a name with a number, such as a skill and its level."""
    return all(type(each) is tuple for each in items)


def parts_of(value: Any, *, tally: bool = False) -> dict[str, Any] | None:
    """None for a value with no parts. A list that is a `tally` is counts of its items.

    >>> parts_of(("Apple", "Apple")), parts_of(("Apple", "Apple"), tally=True)
    ({'Apple': 'Apple', 'Apple 2': 'Apple'}, {'Apple': 2})
    """
    if _is_record(value):
        return {each.name: getattr(value, each.name) for each in fields(value) if each.init}
    if isinstance(value, Mapping):
        return dict(value)
    if type(value) is not tuple or len({type(each) is int for each in value} | {False}) > 1:
        return None  # a tuple with a number in it, such as a skill and its level, is one value
    if tally:
        return dict(value if _are_counts(value) else Counter(map(label_of, value)))
    parts, seen = {}, Counter[str]()
    for item in value:
        label = label_of(item)
        while (key := f"{label} {seen[label] + 1}" if seen[label] else label) in parts:
            seen[label] += 1
        parts[key] = item
    return parts


def paired(one: Any, other: Any, *, tally: bool) -> tuple[dict[str, Any], dict[str, Any]] | None:
    """The parts of two values, if they are of one kind and have any."""
    if type(one) is not type(other):
        return None
    first, second = parts_of(one, tally=tally), parts_of(other, tally=tally)
    return None if first is None or second is None else (first, second)


def is_tally(holder: Any, name: str, *, within: bool) -> bool:
    """Whether that part counts something. `within` says so of its holder."""
    if not _is_record(holder):
        return within
    return any(
        each.name == name and TALLY.keys() <= each.metadata.keys() for each in fields(holder)
    )


def part_at(value: object, path: Path) -> object:
    """ABSENT if it has none there."""
    tally = False
    for name in path:
        part = (parts_of(value, tally=tally) or {}).get(name, ABSENT)
        value, tally = part, is_tally(value, name, within=tally)
    return value


def rebuilt(one: Any, other: Any, parts: Mapping[str, Any], *, tally: bool) -> Any:
    """A value of the same kind as those two. It raises RulesError if the rules forbid it."""
    if _is_record(one):
        return replace(one, **parts)
    if isinstance(one, Mapping):
        return dict(parts)
    if not tally:
        return tuple(parts.values())
    if _are_counts((*one, *other)):
        return tuple(parts.items())
    left, items = Counter(parts), []
    for item in (*one, *other):
        if left[label := label_of(item)] > 0:
            left[label] -= 1
            items.append(item)
    return tuple(items)


def shared_order(keys: Iterable[str], others: Container[str]) -> list[str]:
    return [each for each in keys if each in others]


def scale_at(path: Path, scales: Scales) -> Scale | None:
    return scales.get(path[-2]) if path[1:] else None


def count_at(path: Path, value: Any, scales: Scales) -> int:
    """A tally's number, even if it has not been written down yet."""
    if value is not ABSENT and value is not None:
        return int(value)
    return scale.start if (scale := scale_at(path, scales)) else 0


def changes(
    old: object, new: object, scales: Scales, path: Path = (), *, tally: bool = False
) -> Iterator[tuple[Path, int]]:
    """Each part that differs, and for a tally how far it has moved."""
    if old is new or old == new:
        return
    if not (pair := paired(old, new, tally=tally)):
        yield path, count_at(path, new, scales) - count_at(path, old, scales) if tally else 0
        return
    then, now = pair
    for name in {**then, **now}:
        if (was := then.get(name, ABSENT)) is not (part := now.get(name, ABSENT)) and was != part:
            counts = is_tally(old, name, within=tally)
            yield from changes(was, part, scales, (*path, name), tally=counts)
    if type(old) is tuple and not tally and shared_order(then, now) != shared_order(now, then):
        yield (*path, ORDER), 0
