"""Turns a built page into something to read on paper, where nothing can be pressed or opened."""

from collections.abc import Iterator
from html import escape

from bs4 import BeautifulSoup, Tag

from rules_lib.games import Game
from rules_lib.widgets.wording import rulings_of

_WORTH_PRINTING = ".rules-sketch, .rules-sheet, .rules-table"
_SAID_IN_WORDS_TOO = '[data-key="rulings"][open], [data-panel$=".example"], .rules-tabletop'


def _html(markup: str) -> BeautifulSoup:
    return BeautifulSoup(markup, "html.parser")


def _text(tag: Tag | None) -> str:
    return " ".join(tag.get_text().split()) if tag else ""


def _settings(panel: Tag) -> Iterator[str]:
    """What its controls held, without which a chart is of nothing in particular."""
    for control in panel.select(".rules-control:not(details *, .rules-roster *, .rules-cast *)"):
        if control.select_one(".rules-control"):
            continue
        ticked = [_text(box.parent) for box in control.select("input[checked]")]
        boxes = control.select("input:is([type=number], [type=text], [type=search])[value]")
        held = [*ticked, *map(_text, control.select("option[selected]"))]
        held += [str(box["value"]) for box in boxes]
        if value := ", ".join(filter(None, held)):
            label = _text(control.select_one(".rules-label"))
            yield f"{label}: {value}" if label else value


def _figure(panel: Tag, title: str) -> str:
    """A panel's opening answer, with its chart, tables or sheet. It is empty if it has none."""
    shown = panel.select(f":is({_WORTH_PRINTING}):not(details *, :is({_WORTH_PRINTING}) *)")
    if not shown or panel.select_one(".rules-stage"):
        return ""
    if sheets := panel.select(".rules-sheet:not(details *)"):
        return "".join(map(str, sheets))
    lead = "".join(map(str, panel.select(".rules-lead > :is(.rules-answer, .rules-detail)")))
    settings = escape(" · ".join(_settings(panel)))
    return (
        f'<figure class="booklet-figure"><figcaption>{escape(title)}</figcaption>'
        f'<p class="booklet-settings">{settings}</p>{lead}{"".join(map(str, shown))}</figure>'
    )


def _unless_switched(panel: Tag, figure: str) -> str:
    """A panel's figure is the book's, so it is left out for a table that plays it another way."""
    controls = panel.select('[data-name^="ruling."]')
    names = " ".join(sorted({str(each["data-name"]).removeprefix("ruling.") for each in controls}))
    return f'<div data-unless-switched="{names}">{figure}</div>' if names else figure


def _replace_panel(slot: Tag) -> None:
    name = slot.select_one(".rules-title")
    title = name.contents[-1].get_text().strip() if name else ""
    if not slot.select_one(_SAID_IN_WORDS_TOO) and (figure := _figure(slot, title)):
        slot.replace_with(_html(_unless_switched(slot, figure)))
    else:
        slot.decompose()


def _drop_if_empty(part: Tag) -> None:
    """A section or a fold, when its heading is all that is left."""
    if _text(part) == _text(part.select_one("h1, h2, h3, h4, summary")):
        part.decompose()


def _unfold(fold: Tag) -> None:
    summary = fold.select("summary")[0]
    del fold["class"]  # the panels' styles keep a shut fold off paper
    if fold.find_parent(class_="rules-callout"):
        fold["class"] = "booklet-why"
        fold.select("p")[0].insert(0, _html(f"{summary.decode_contents()} "))
        summary.decompose()
    elif fold.get("data-key") == "transcript":
        summary.decompose()
    else:
        summary.name = "h3"
    fold.name = "div"


def for_paper(page: Tag) -> None:
    for mark in page.select("button.rules-mark"):
        question = page.select(f"#{mark['aria-describedby']}")[0]
        mark.name = "span"
        mark.attrs = {"class": mark["class"], "data-question": _text(question)}
    for card in page.select(".rules-mark-card, .headerlink, .toctree-wrapper, .on-screen"):
        card.decompose()
    for slot in page.select(".live-slot"):
        _replace_panel(slot)
    for part in reversed(page.select("section, details")):
        _drop_if_empty(part)
    for fold in page.select("details"):
        _unfold(fold)
    for label in page.select("table button"):
        label.unwrap()
    for control in page.select("button, input, select, textarea"):
        control.decompose()


def number_rulings(chapters: list[Tag], game: Game) -> None:
    """Number the rulings as they are listed, and each mark to match. List a switch's readings."""
    rulings, numbers = rulings_of(game), dict[str, int]()
    for callout in (each for chapter in chapters for each in chapter.select(".rules-callout")):
        if ruling := rulings.get(_text(callout.select_one("p > strong"))):
            number = numbers.setdefault(ruling.question, len(numbers) + 1)
            callout.select(".rules-badge")[0].append(f" {number}")
            if ways := escape(" · ".join(ruling.readings.values())):
                callout.append(_html(f"<p><strong>Your table may choose:</strong> {ways}</p>"))
    for mark in (each for chapter in chapters for each in chapter.select(".rules-mark")):
        mark.append(f" {numbers.get(str(mark.attrs.pop('data-question')), '')}")
