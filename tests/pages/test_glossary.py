"""A glossary word is a link where a page first uses it."""

import re

import pytest

from rules_lib.games import GAMES
from rules_lib.publishing.answers import game_of
from rules_lib.publishing.project import SOURCE, pages
from tests.pages.test_contents import every_page, prose

GLOSSARY = SOURCE / "book" / "reference" / "glossary.ipynb"
# Each entry's spellings, and the games in which the word has that meaning, if not in all
TERMS = {
    "affection": ("affection", ""),
    "attribute": ("attributes?", ""),
    "counterattack": ("counterattacks?|counters?", "poketopia mystery-dungeon"),
    "critical": ("criticals?", ""),
    "dice-names": (r"\d?d(?:3|4|6|8|10|12|20|100)s?", ""),
    "difficulty": ("difficulty|difficulties", ""),
    "du": ("DU", "opkrpg"),
    "facedown": ("Facedown", ""),
    "faint": ("faint(?:s|ed)?", ""),
    "flub": ("flubs?", ""),
    "game-master": ("game master|Dungeon Master|GMs?|DMs?|Narrator", ""),
    "house-rule": ("house rules?", ""),
    "hp": ("HP", ""),
    "initiative": ("initiative", ""),
    "knockback": ("knockback", ""),
    "manoeuvre": ("manoeuvres?", ""),
    "mill": ("mill(?:s|ed|ing)?", ""),
    "natural-1": ("natural 1s?|fumbles?", ""),
    "nature": ("natures?", ""),
    "pool": ("pools?", "core-roll"),
    "position": ("position|impact", "core-roll"),
    "rank": ("ranks?", ""),
    "round": (
        r"(?<=[ah] )round(?! up| down)|rounds(?! up| down| a half)",
        "opkrpg poketopia mystery-dungeon pokaymans",
    ),
    "skill": ("skills?", "opkrpg poketopia mystery-dungeon pokaymans"),
    "split": ("splits?", "poketopia"),
    "stat": ("stats?", ""),
    "status": ("status(?:es)?(?! moves?| heal)", ""),
    "story-point": ("story points?", ""),
    "wild-die": ("Wild Die", ""),
}
# These entries are there for search, and for a fight's log.
UNLINKED = {"catch", "damage-value", "dazed", "immune", "mod", "save"}
_LINK = r"\[[^\]]*\]\([^)]*\)"
_NOT_PROSE = re.compile(
    r":::\{admonition\}.*\n:class: game(?s:.*?):::"  # a game's card is one big link
    r"|^[#:].*|\([\w-]+\)=|`[^`]*`|\]\([^)]*\)",  # titles, anchors, code and addresses
    re.MULTILINE,
)


def unlinked(text, page):
    """Each term whose first use is not in a link, with its place. Any link explains a word."""
    blanked = _NOT_PROSE.sub(lambda found: "#" * len(found[0]), text)
    links = [range(*m.span()) for m in re.finditer(_LINK, text)]
    for term, (spellings, games) in TERMS.items():
        if games and not any(game in f"{page.parent.name}/{page.stem}" for game in games.split()):
            continue
        first = re.search(rf"\b(?:{spellings})\b", blanked, re.IGNORECASE)
        if first and not any(first.start() in link for link in links):
            yield term, first.span()


@every_page
def test_a_word_is_linked_where_it_is_first_used(page):
    found = [] if page == GLOSSARY else [term for term, _ in unlinked(prose(page), page)]
    assert found == []


def test_every_entry_is_looked_for():
    entries = [
        name.lower().replace(" ", "-") for name in re.findall("^## (.*)", prose(GLOSSARY), re.M)
    ]
    assert entries == sorted(TERMS.keys() | UNLINKED)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_word_opens_on_this_games_meaning(game):
    """A card shows an entry's opening and this game's line, so the opening must suit the game."""
    entries = re.findall(r"^## (.*)\n+(.*)", prose(GLOSSARY), re.M)
    openings = {name.lower().replace(" ", "-"): opening for name, opening in entries}
    own = (prose(page) for page in pages() if game_of(page.with_suffix("").as_posix()) == game.slug)
    used = {*game.terms, *re.findall(r"glossary\.ipynb#([\w-]+)", "".join(own))}
    others = "|".join(["^- ", *(each.name for each in GAMES.values() if each is not game)])
    assert [term for term in used if re.search(others, openings[term])] == []


@pytest.mark.parametrize(
    ("text", "missing"),
    [("# HP\nYour HP, your [HP](x).", ["hp"]), ("Your [HP](x), your HP.", [])],
)
def test_that_check_can_fail(text, missing):
    assert [term for term, _ in unlinked(text, pages()[0])] == missing
