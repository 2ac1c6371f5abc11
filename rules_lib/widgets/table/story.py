"""An adventure's scene in words, for the table and for paper."""

from collections import Counter
from collections.abc import Sequence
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


def loot_text(loot: Loot | Sequence[Loot], guide: Guide[Any]) -> str:
    """Several are added up."""
    finds = [loot] if isinstance(loot, Loot) else loot
    counts = Counter(thing for each in finds for thing in each.things)
    things = [thing + when(n > 1, f" ×\N{NO-BREAK SPACE}{n}") for thing, n in counts.items()]
    won = sum((Counter(each.rewards) for each in finds), Counter[str]())
    rewards = [reward.said(won[name]) for name, reward in guide.rewards.items() if name in won]
    badges = [f"the {each.badge}" for each in finds if each.badge]
    friends = [f"a new friend ({name})" for each in finds for name in each.joins]
    return listed([*badges, *friends, *things, *rewards])


def way_label(adventure: Adventure, way: Way) -> str:
    if way.label.strip():
        return way.label
    return "The end" if way.to == THE_END else f"On to “{adventure.scene(way.to).title}”"
