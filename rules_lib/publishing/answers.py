"""Everything that the search box can find, each with its answer in a line."""

import math
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import nbformat
from docutils.nodes import make_id

from rules_lib.engine.rules.rulings import BLANK
from rules_lib.games import GAMES
from rules_lib.widgets.switches import whose
from rules_lib.widgets.wording import answer_of, rulings_of

from .books import TALL_GRASS, Book
from .following import SAID, game_followed
from .project import SOURCE

LINES = SOURCE / "book" / "_find"
GLOSSARY = "book/reference/glossary"
_ANCHOR = re.compile(r"\(([\w-]+)\)=")
_MARK = re.compile(r'\]\((?:[\w./-]*/)?rulings\.ipynb#([\w-]+) "([^"]+)"\)')
_KEYWORDS = 30  # for each answer


@dataclass(frozen=True)
class Answer:
    """`words` are other things that a player might type. They are searched, and not shown.

    So are `keywords`, which come from the prose that it leads to, and count for less.
    An answer that follows the table has a `template`, and the game whose rulings it `follows`.
    """

    kind: str
    game: str
    name: str
    answer: str
    address: str
    words: str = ""
    whose: str = ""
    template: str = ""
    follows: str = ""
    keywords: str = ""


def game_of(page: str) -> str:
    """A page about one game is that game's, wherever it is filed."""
    path = Path(page)
    names = path.parent.name, path.name, path.name.partition("-")[2]  # as in "quick-<game>"
    return next((name for name in names if name in GAMES), "")


def lines(name: str) -> list[list[str]]:
    """The columns of a file in `book/_find/`. A game need not have one."""
    path = LINES / f"{name}.txt"
    rows = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
    return [[part.strip() for part in row.split("|")] for row in rows if row]


def prose_by_page(book: Book = TALL_GRASS) -> dict[str, str]:
    found = {}
    for path in book.pages():
        cells = nbformat.read(path, 4).cells  # type: ignore[no-untyped-call]
        page = path.relative_to(book.source).with_suffix("").as_posix()
        found[page] = "\n\n".join(cell.source for cell in cells if cell.cell_type == "markdown")
    return found


def anchors(prose: dict[str, str]) -> dict[str, str]:
    """The page that has each anchor."""
    return {anchor: page for page, text in prose.items() for anchor in _ANCHOR.findall(text)}


def heading_ids(text: str) -> set[str]:
    """What a link may name in a page: as Sphinx spells a heading, as MyST does, or an anchor."""
    headings = [_plain(each) for each in re.findall("^#+ (.*)", text, re.M)]
    slugs = (re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings)
    return {*map(make_id, headings), *slugs, *_ANCHOR.findall(text)}


def _plain(markdown: str) -> str:
    """A wording is left as its blank."""
    text = re.sub(r"\[([^]]*)\]\([^)]*\)", r"\1", re.sub(rf"\{{eval\}}`{SAID}`", r"{\1}", markdown))
    return re.sub(r"[*`]|_(?![a-z_. ]*\})", "", text).strip()


def _rules(prose: dict[str, str]) -> Iterator[Answer]:
    page_of = anchors(prose)
    for slug in GAMES:
        for anchor, name, answer, words in lines(slug):
            if page := page_of.get(anchor):
                yield Answer("rule", slug, name, answer, f"{page}.html#{anchor}", words)


def _sections(prose: dict[str, str]) -> Iterator[Answer]:
    """A game with no lines of its own is found by its headings, and by the words under each."""
    for page, text in prose.items():
        if not (slug := game_of(page)) or lines(slug):
            continue
        text = re.sub(r"^```.*?^```|^:[^\n]*|^(\d+\.|[-*]) ", "", text, flags=re.M | re.S)
        text = re.sub(r' \[[a-z ]+\]\([^)"]*"[^"]*"\)', "", _ANCHOR.sub("", text))  # the marks
        _, *parts = re.split(r"^#+ (.*)", text, flags=re.M)
        wordings = GAMES[slug].rulings.wordings().keys() | GAMES[slug].rulings.house_values()
        for heading, body in zip(parts[::2], parts[1::2], strict=True):
            sentences = re.split(r"(?<=[.?!]) ", " ".join(_plain(body).split()))
            said = [s for s in sentences if set(re.findall(r"\{([^ }]*)", s)) <= wordings]
            name, words = _plain(heading), BLANK.sub("", " ".join(said[3:]))
            address = f"{page}.html#{make_id(name)}"
            if any(said):
                yield Answer("rule", slug, name, " ".join(said[:3]), address, words)


def _tools(prose: dict[str, str]) -> Iterator[Answer]:
    for place, name, answer, words in lines("tools"):
        page, mark, heading = f"book/{place}".partition("#")
        if page in prose and heading in {"", *heading_ids(prose[page])}:
            yield Answer("tool", "", name, answer, f"{page}.html{mark}{heading}", words)


def _rulings(prose: dict[str, str]) -> Iterator[Answer]:
    for slug, game in GAMES.items():
        if (page := f"book/{slug}/rulings") not in prose:
            continue
        chapters = "".join(text for name, text in prose.items() if game_of(name) == slug)
        sections = {question: f"#{section}" for section, question in _MARK.findall(chapters)}
        for question, ruling in rulings_of(game).items():
            address = f"{page}.html{sections.get(question, '')}"
            yield Answer(
                "ruling",
                slug,
                question,
                answer_of(game, ruling),
                address,
                "",
                whose(ruling.evidence),
            )


def _words(prose: dict[str, str]) -> Iterator[Answer]:
    for name, body in re.findall(
        r"^## (.*)\n+([^#]*(?:#[\w-][^#]*)*)", prose.get(GLOSSARY, ""), re.M
    ):
        opening = _plain(body.split("\n\n")[0])
        if opening.startswith("- "):
            opening = " ".join(line.removeprefix("- ") for line in opening.splitlines())
        address = f"{GLOSSARY}.html#{name.lower().replace(' ', '-')}"
        yield Answer("word", "", name, opening, address)


def _pages(prose: dict[str, str]) -> Iterator[Answer]:
    for page, text in prose.items():
        title, *blocks = _ANCHOR.sub("", text).split("\n\n")
        openings = (each.strip() for each in blocks if "{" not in each)
        opening = next((each for each in openings if re.match(r"\*{0,2}\w", each)), "")
        sentences = re.split(r"(?<=[.?!]) ", _plain(opening).replace("\n", " "))
        headings = ", ".join(re.findall(r"^##+ (?!An example|What the odds)(.*)", text, re.M))
        name = _plain(title.removeprefix("# "))
        yield Answer("page", game_of(page), name, " ".join(sentences[:2]), f"{page}.html", headings)


def _passage(address: str, prose: dict[str, str]) -> str:
    """What is read at an address: a whole page, or from an anchor or heading to the next."""
    page, _, place = address.partition(".html")
    if not place:
        return prose[page]
    parts = re.split(r"^(?=#+ )", prose[page], flags=re.M)
    for part, following in zip(parts, [*parts[1:], ""], strict=True):
        if place[1:] in heading_ids(part.partition("\n")[0]):
            return part
        if marked := re.search(rf"\({re.escape(place[1:])}\)=(?:\s*{_ANCHOR.pattern})*", part):
            return _ANCHOR.split(part[marked.end() :].strip() or following)[0]
    return ""


def _with_keywords(found: list[Answer], prose: dict[str, str]) -> Iterator[Answer]:
    """Keywords are those that a passage uses often and other passages seldom (tf-idf)."""

    def words_in(text: str) -> list[str]:
        text = re.sub(r'\{eval\}`.*?`|^:.*|\[[a-z ]+\]\([^)"]*"[^"]*"\)', "", text, flags=re.M)
        return re.findall(r"\b[a-zé]{3,}\b", _plain(_ANCHOR.sub("", text)).lower())

    passages = [
        Counter(words_in("" if each.kind in {"ruling", "word"} else _passage(each.address, prose)))
        for each in found
    ]
    spread = Counter(word for passage in passages for word in passage)
    for each, passage in zip(found, passages, strict=True):
        known = set(words_in(f"{each.name} {each.answer} {each.words}"))
        worth = {
            word: (1 + math.log(uses)) * math.log(len(found) / spread[word])
            for word, uses in passage.items()
            if word not in known
        }
        best = sorted(worth, key=worth.__getitem__, reverse=True)[:_KEYWORDS]
        yield replace(each, keywords=" ".join(best))


def _by_the_book(found: Answer, book: Book) -> Answer:
    if "{" not in found.answer:
        return found
    page = book.source / f"{found.address.partition('.html')[0]}.ipynb"
    game = GAMES[found.game or game_followed(page.read_text(encoding="utf-8"))]
    answer = game.rulings().worded(found.answer)
    return replace(found, answer=answer, template=found.answer, follows=game.slug)


def answers(book: Book = TALL_GRASS) -> list[Answer]:
    prose = prose_by_page(book)
    written = [*_rules(prose), *_sections(prose), *_tools(prose)]
    taken = {key for each in written for key in (each.address, (each.game, each.name))}
    others = (each for each in _pages(prose) if not taken & {each.address, (each.game, each.name)})
    found = [*written, *_words(prose), *_rulings(prose), *others]
    return list(_with_keywords([_by_the_book(each, book) for each in found], prose))
