"""A map of the ways between an adventure's scenes."""

from collections.abc import Collection
from itertools import groupby, pairwise
from statistics import fmean
from textwrap import wrap
from typing import NamedTuple

from rules_lib.engine.adventures.adventure import THE_END, Adventure
from rules_lib.engine.adventures.routes import is_always_open, ways_on
from rules_lib.engine.text.html import Html, join, tag
from rules_lib.engine.text.words import when

_WIDE, _TALL, _ACROSS, _DOWN = 112, 42, 124, 66
_LANE, _HALF_A_PAGE, _LETTERS = 28, 160, 16
Passage = tuple[int, int]


class _Stop(NamedTuple):
    """A point on the way from one place to another. A scene starts and ends at its own."""

    depth: int
    start: int
    end: int


def _passages(adventure: Adventure) -> dict[Passage, bool]:
    """From one place to another, and whether the way is always open."""
    found: dict[Passage, bool] = {}
    for place, scene in enumerate(adventure.scenes):
        for to in sorted({way.to for way in ways_on(adventure, scene)} - {THE_END, scene.id}):
            found[place, adventure.places[to]] = is_always_open(adventure, scene, to)
    return found


def _routes(scenes: int, passages: Collection[Passage]) -> dict[Passage, list[_Stop]]:
    """Each scene is below all that lead to it. A way that skips a row has a stop there."""
    depths: list[int] = []
    for place in range(scenes):
        above = [depths[start] for start, end in passages if start < end == place]
        depths.append(max(above, default=max(depths, default=-1)) + 1)
    routes = {(place, place): [_Stop(depths[place], place, place)] for place in range(scenes)}
    for start, end in passages:
        step = 1 if depths[start] < depths[end] else -1
        between = (_Stop(row, start, end) for row in range(depths[start] + step, depths[end], step))
        routes[start, end] = [*routes[start, start], *between, *routes[end, end]]
    return routes


def _spots(routes: Collection[list[_Stop]]) -> dict[_Stop, tuple[int, int]]:
    """From the middle, with each stop as near as it can be to those above it."""
    spots: dict[_Stop, tuple[int, int]] = {}
    steps = [sorted(pair) for route in routes for pair in pairwise(route)]

    def pull(stop: _Stop) -> float:
        return fmean([spots[a][0] for a, b in steps if b == stop and a in spots] or [0])

    for depth, stops in groupby(sorted({s for r in routes for s in r}), lambda stop: stop.depth):
        widths = {s: _ACROSS if s.start == s.end else _LANE for s in sorted(stops, key=pull)}
        left = -sum(widths.values()) // 2
        for stop, width in widths.items():
            spots[stop], left = (left + width // 2, depth * _DOWN), left + width
    return spots


def _drawn(adventure: Adventure, passages: dict[Passage, bool], label: str, here: str = "") -> Html:
    routes = _routes(len(adventure.scenes), passages)
    spots = _spots(routes.values())
    half = max(
        _ACROSS if here else _HALF_A_PAGE, *(abs(x) + _ACROSS // 2 for x, _ in spots.values())
    )
    height = max(y for _, y in spots.values()) + _DOWN

    def line(passage: Passage) -> Html:
        points = "L".join("{} {}".format(*spots[stop]) for stop in routes[passage])
        dashes = None if passages[passage] else "5 6"
        return tag("path", d=f"M{points}", stroke_linejoin="round", stroke_dasharray=dashes)

    def room(place: int) -> Html:
        (x, y), title = (
            spots[routes[place, place][0]],
            f"{place + 1}. {adventure.scenes[place].title}",
        )
        lines = wrap(title, _LETTERS, max_lines=2, placeholder="…")
        words = join(
            tag("text", text, x=x, y=y + 12 - 7 * len(lines) + 14 * n)
            for n, text in enumerate(lines)
        )
        left, top = x - _WIDE // 2, y - _TALL // 2
        box = tag("rect", x=left, y=top, width=_WIDE, height=_TALL, rx=14) + words
        return tag("g.rules-here", box) if adventure.scenes[place].id == here else box

    drawn = join(map(line, passages), map(room, adventure.places.values()))
    box = f"{-half} {-_DOWN // 2} {2 * half} {height}"
    return tag("svg.rules-map", drawn, role="img", viewBox=box, aria_label=label)


def map_svg(adventure: Adventure) -> Html:
    """Scenes that only follow each other need no map."""
    passages = _passages(adventure)
    if all(end == start + 1 for start, end in passages):
        return Html()
    dashed = tag("p.rules-hint", "A dashed way depends on a test, a fight or an earlier choice.")
    key = when(not all(passages.values()), dashed)
    picture = _drawn(adventure, passages, "A map of the ways on, which each scene lists")
    return tag("div.rules-scene", picture, key)


def trail_svg(so_far: Adventure, here: str) -> Html:
    """Where the party has been. The ways on from `here` are not known yet."""
    place = so_far.places[here]
    passages = {each: True for each in _passages(so_far) if each[0] != place}
    label = f"A map of the places so far. The party is at {so_far.scene(here).title}"
    return _drawn(so_far, passages, label, here)
