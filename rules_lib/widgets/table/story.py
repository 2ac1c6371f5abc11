"""An adventure's scene in words, for the table and for paper."""

from typing import Any

from rules_lib.engine.adventures.adventure import THE_END, Adventure, Loot, Way
from rules_lib.engine.adventures.guide import Guide
from rules_lib.engine.text.html import Html, join, tag
from rules_lib.engine.text.words import listed, when


def paragraphs(text: str, style: str = "") -> Html:
    lines = join(tag("p", line) for line in text.splitlines() if line.strip())
    return when(lines, tag(f"div.rules-words {style}", lines))


def aloud(text: str) -> Html:
    return paragraphs(text, "rules-aloud")


def loot_text(loot: Loot, guide: Guide[Any]) -> str:
    things = [
        thing + when(number > 1, f" ×\N{NO-BREAK SPACE}{number}")
        for thing in dict.fromkeys(loot.things)
        for number in [loot.things.count(thing)]
    ]
    rewards = [
        reward.said(loot.rewards[name])
        for name, reward in guide.rewards.items()
        if name in loot.rewards
    ]
    return listed([*things, *rewards] or [""])


def way_label(adventure: Adventure, way: Way) -> str:
    if way.label.strip():
        return way.label
    return "The end" if way.to == THE_END else f"On to “{adventure.scene(way.to).title}”"
