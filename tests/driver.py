"""Works a panel as a reader would, by role and label, and sends it only what the page sends.

    press(panel, "Undo")
    fill(within(panel, "Pokémon 2"), "Nickname", "Flit")
    assert said(panel, "answer") == "Flit against Zubat."

A label is matched whole, with or without its small print, or is a compiled pattern to search for.
It must fit one control, and the error lists what is on show. A control in a shut fold can be
reached, but gives way to one that is in plain view. `front/panel.js` is the model for each event.
"""

import json
import re
from base64 import b64encode
from dataclasses import dataclass
from functools import cached_property, lru_cache

from selectolax.lexbor import LexborHTMLParser

from tests.wire import html, is_working, send, send_event, wait  # noqa: F401 (tests import them)

BOOK = "https://a-long-user-name.github.io/tall-grass/book/"
_INPUT_ROLES = {"checkbox": "checkbox", "radio": "radio", "file": "file"}
_INLINE = {"a", "b", "code", "em", "i", "mark", "span", "strong", "sub", "sup", "u"}
_GROUPS = "[role=group], [role=dialog], [role=tabpanel], fieldset, details, div:has(> .rules-label)"
_COMPUTER = "Let the computer choose"
_SMALL_PRINT = re.compile(r" \(.*\)$")


class NotOnShowError(AssertionError):
    """A reader could not have done that."""


# The page's two ways of talking to a panel


def printed(panel):
    """The markup that paper, nbval and a reader without JavaScript get."""
    return str(panel._repr_mimebundle_()[0]["text/html"])


def listen(panel, hearer=lambda message: None):
    """A list that gains each message that the panel sends to its page, such as a file to save."""
    heard = []

    def hear(data, **_):
        if data["method"] == "custom":
            heard.append(data["content"])
            hearer(data["content"])

    panel.comm.send = hear
    return heard


# Reading


class Element(dict):
    """An element as it was drawn: a dict of its attributes."""

    def __init__(self, node):
        super().__init__({name: value or "" for name, value in node.attributes.items()})
        self.parsed = node

    @property
    def tag(self):
        return self.parsed.tag

    @property
    def text(self):
        return _words(self.parsed)

    @property
    def parents(self):
        node = self.parsed
        while (node := node.parent) and node.is_element_node:
            yield Element(node)

    def has_attr(self, name):
        return name in self

    def has_class(self, name):
        return name in self.get("class", "").split()

    def select(self, selector):
        """Among those inside it."""
        found = (each for each in self.parsed.css(selector) if each.mem_id != self.parsed.mem_id)
        return list(map(Element, found))

    def __bool__(self):
        return True

    def __str__(self):
        return self.parsed.html


def _words(node, *, spoken=False, without=()):
    """What is written there. If `spoken`, it is as a screen reader has it, pictures and all.

    `without` names the tags and classes to leave out.
    """

    def pieces(node):
        if node.is_text_node:
            yield node.text_content
        if not node.is_element_node:
            return
        marks = node.attributes
        if {node.tag, *(marks.get("class") or "").split()} & {"style", *without}:
            return
        if spoken and marks.get("aria-label"):
            yield f" {marks['aria-label']} "
        elif not (spoken and marks.get("aria-hidden") == "true"):
            gap = "" if node.tag in _INLINE else " "
            # Two elements with nothing between them are set apart by the style sheets.
            yield " " if node.prev and node.prev.is_element_node else gap
            for child in node.iter(include_text=True):
                yield from pieces(child)
            yield gap

    return " ".join("".join(pieces(node)).split())


def _fits(wanted, *labels):
    if isinstance(wanted, re.Pattern):
        return any(map(wanted.search, labels))
    return wanted in labels


def _title(element):
    """What a group of things is called: its ARIA label, or the heading that it opens with."""
    if element.get("role") in ("group", "dialog", "tabpanel"):
        return element.get("aria-label", "")
    first = next(map(Element, element.parsed.iter()), None)
    heads = first and (first.tag in ("legend", "summary") or first.has_class("rules-label"))
    return first.text if heads and element.tag != "label" else ""


@dataclass(frozen=True, eq=False)
class Control:
    """A control as it was drawn. Keep one, to use it late or twice."""

    node: Element

    @cached_property
    def role(self):
        """One of "button", "tab", "link", "textbox", "checkbox", "radio", "select" and "file"."""
        node = self.node
        if node.tag == "button":
            return node.get("role", "button")
        roles = {"a": "link", "select": "select"}
        return roles.get(node.tag) or _INPUT_ROLES.get(node.get("type"), "textbox")

    @cached_property
    def _named_by(self):
        node = self.node
        if node.tag in ("button", "a") or node.get("aria-label"):
            return node
        return next(each for each in node.parents if each.tag == "label")

    @cached_property
    def name(self):
        """All that a screen reader calls it."""
        return _words(self._named_by.parsed, spoken=True, without=["textarea"])

    @cached_property
    def label(self):
        """Its name without the small print."""
        node = next(iter(self._named_by.select("strong")), self._named_by)
        return _words(node.parsed, spoken=True, without=["small", "rules-badge", "textarea"])

    @property
    def groups(self):
        """The titles of all that it is in, outermost first."""
        return [title for each in reversed(list(self.node.parents)) if (title := _title(each))]

    @property
    def enabled(self):
        node = self.node
        off = node.has_attr("disabled") or node.get("aria-disabled") == "true"
        return not (off or any(each.has_attr("disabled") for each in node.parents))

    @property
    def invalid(self):
        return self.node.get("aria-invalid") == "true"

    @property
    def options(self):
        return [each.text for each in self.node.select("option")]

    @property
    def value(self):
        """A box's text, a list's chosen option, or whether anything else is ticked or pressed."""
        node = self.node
        if self.role == "select":
            return (node.select("option[selected]") or node.select("option"))[0].text
        if self.role == "textbox":
            return node.parsed.text() if node.tag == "textarea" else node["value"]
        return node.has_attr("checked") or "true" in (
            node.get("aria-pressed"),
            node.get("aria-selected"),
        )

    @property
    def reaches_python(self):
        """The page itself deals with links, and with buttons that copy, print or stop."""
        marks = ("data-press", "data-name", "data-preset", "data-step")
        return any(map(self.node.has_attr, marks))

    def __repr__(self):
        return f"{self.role} {' > '.join([*self.groups, self.name])!r}"


@lru_cache(maxsize=8)
def _parsed(markup):
    return Element(LexborHTMLParser(markup).body)


@dataclass(frozen=True)
class Part:
    """A part of a panel, which is found afresh each time that it is used."""

    panel: object
    titles: tuple


def within(place, *titles):
    """The group, fieldset or fold with that title. Each further title is inside the last."""
    return Part(_panel(place), (*getattr(place, "titles", ()), *titles))


def _panel(place):
    return place.panel if isinstance(place, Part) else place


def _roots(place):
    """`place` is a panel, a part of one, or some markup."""
    panel = _panel(place)
    roots = [_parsed(str(panel) if isinstance(panel, str) else html(panel))]
    for wanted in place.titles if isinstance(place, Part) else ():
        titled = [(_title(each), each) for each in _inside(roots, _GROUPS)]
        if not (roots := [node for title, node in titled if title and _fits(wanted, title)]):
            titles = list(dict.fromkeys(title for title, _ in titled if title))
            raise NotOnShowError(f"No group is called {wanted!r}. There are: {titles}")
    return roots


def _inside(roots, selector):
    found = {each.parsed.mem_id: each for root in roots for each in root.select(selector)}
    return list(found.values())


def select(place, selector):
    """Elements by a CSS selector, for what has no role or label: pictures, bars, cards."""
    return _inside(_roots(place), selector)


def texts(place, selector):
    return [each.text for each in select(place, selector)]


def text(place):
    """All that is written there, with one space between words."""
    return " ".join(each.text for each in _roots(place))


def said(place, style):
    """The sentences of one kind: "answer", "detail", "error", "hint", "question" and so on."""
    return " ".join(filter(None, texts(place, f".rules-{style}")))


def figures(place):
    """Each chart, as plotly's JSON."""
    return [json.loads(each["data-figure"]) for each in select(place, "[data-figure]")]


def controls(place, role=None, label=None):
    """Every control on show, or those with that role and label."""
    found = map(Control, select(place, ":is(button, input, select, textarea, a):not([hidden] *)"))
    return [
        each
        for each in found
        if role in (None, each.role) and (label is None or _fits(label, each.label, each.name))
    ]


def shows(place, label):
    """Whether any control has that label."""
    return bool(controls(place, label=label))


def labels(place, role="button"):
    return [each.label for each in controls(place, role)]


def links(place):
    return [each.node["href"] for each in controls(place, "link")]


def _folds_around(control):
    return sum(each.tag == "details" for each in control.node.parents)


def find(place, role, label, *, nth=None):
    """The one control with that role and label. `nth` picks among several, from 0."""
    found = controls(place, role, label)
    if found and nth is None:
        plainest = min(map(_folds_around, found))
        found = [each for each in found if _folds_around(each) == plainest]
        if len(found) > 1:
            raise NotOnShowError(f"{label!r} could be any of these:{_listed(found)}")
    try:
        return found[nth or 0]
    except IndexError:
        there = _listed(controls(place, role))
        raise NotOnShowError(f"No {role} is called {label!r}. On show:{there}") from None


def _listed(found):
    return "".join(f"\n  {each!r}" for each in found) or " none"


def value(place, label, *, nth=None):
    """What the box with that label holds."""
    return find(place, "textbox", label, nth=nth).value


# Doing


def _usable(place, role, which, nth):
    control = which if isinstance(which, Control) else find(place, role, which, nth=nth)
    if not control.enabled:
        raise NotOnShowError(f"The {control!r} is disabled.")
    return control


def _enter(place, node, entry):
    send_event(_panel(place), name=node["data-name"], value=entry)


def press(place, button, *, nth=None):
    """By its label, or one that `find` gave earlier."""
    if not (control := _usable(place, "button", button, nth)).reaches_python:
        raise NotOnShowError(f"The page deals with the {control!r}, so test that in a browser.")
    node = control.node
    if node.has_attr("data-press"):
        send_event(_panel(place), press=node["data-press"])
    elif node.has_attr("data-name"):
        _enter(place, node, node["value"])
    else:
        (box,) = next(each for each in node.parents if each.has_class("rules-control")).select(
            "input"
        )
        _enter(place, box, node.get("data-preset") or _stepped(box, int(node["data-step"])))


def _stepped(box, by):
    try:
        now = round(float(box["value"]))
    except ValueError:
        now = 0
    return str(min(int(box["max"]), max(int(box["min"]), now + by)))


def press_twice(place, label):
    """A double tap, whose second press is on its way before the first is answered."""
    button = find(place, "button", label)
    press(place, button), press(place, button)


def open_tab(place, label, *, nth=None):
    press(place, find(place, "tab", label, nth=nth))


def fill(place, box, entry, *, nth=None):
    """Type `entry` in place of what the box holds."""
    _enter(place, _usable(place, "textbox", box, nth).node, str(entry))


def press_enter(place, box, *, nth=None):
    node = _usable(place, "textbox", box, nth).node
    if node["type"] == "search":
        send_event(_panel(place), name=f"{node['data-name']}/first", value=node["value"])
    else:
        send_event(_panel(place), press=node["data-enter"])


def tick(place, checkbox, on=True, *, nth=None):
    if (control := _usable(place, "checkbox", checkbox, nth)).value != on:
        _enter(place, control.node, on)


def choose(place, question, option=None, *, nth=None):
    """An option of the list, or of the row of radio buttons, that is called `question`."""
    if not isinstance(question, Control) and not controls(place, "select", question):
        question = find(within(place, question), "radio", option, nth=nth)
    control = _usable(place, "select", question, nth)
    if control.role == "radio":
        if not control.value:
            _enter(place, control.node, control.node["value"])
        return
    options = list(zip(control.options, control.node.select("option"), strict=True))
    found = [each for each in options if _fits(option, each[0])]
    found = found or [each for each in options if _fits(option, _SMALL_PRINT.sub("", each[0]))]
    if not found:
        raise NotOnShowError(f"The {control!r} has no {option!r}. It has: {control.options}")
    if not (node := found[0][1]).has_attr("selected"):
        _enter(place, control.node, node["value"])


def upload(place, label, data, *, size=None):
    """The page does not read a file that is too big, and gives only its `size`."""
    file = {"size": size or len(data), "data": b64encode(data).decode()}
    _enter(place, _usable(place, "file", label, None).node, file)


def _waiting(fold, selector):
    """The fold's own contents, and not those of a fold inside it."""
    roots = {each.parsed.mem_id for each in _roots(fold)}
    return [each for each in select(fold, selector) if each.parsed.parent.mem_id in roots][:1]


def unfold(place, title, *, book=BOOK):
    """Open a fold whose contents wait in Python, and give it. `book` is the page's address."""
    fold = within(place, title)
    for each in _waiting(fold, "[data-on-open]"):
        send_event(_panel(place), press=each["data-on-open"], book=book)
    return fold


def fold_away(place, title):
    for each in _waiting(within(place, title), "[data-on-close]"):
        send_event(_panel(place), press=each["data-on-close"], book=BOOK)


def step_to(place, label):
    """Go through a form that asks one thing at a time, as far as the control with that label."""
    steps = re.compile(r"^Step \d+ of")
    for step in find(place, "select", steps).options:
        choose(place, steps, step)
        if shows(place, label):
            return place
    raise NotOnShowError(f"No step asks for {label!r}.")


# Long work


def finished(panel):
    while is_working(panel):
        wait(panel)
    return panel


# Fights. An option's key is the one that `Fight.choose` takes.


def offered(place):
    """The buttons for a fight's options, by their keys."""
    return {each["data-option"]: Control(each) for each in select(place, "[data-option]")}


def decide(panel, key):
    """Press the button for that option."""
    if key not in (options := offered(panel)):
        raise NotOnShowError(f"{key!r} is not offered. These are: {list(options)}")
    press(panel, options[key])


def reach_for(panel, decision, key=None):
    """Take an option, or else the advised one, though it be covered, aimed or behind a card."""
    key = key or decision.advice
    if key not in offered(panel) and shows(panel, "Show my cards"):
        press(panel, "Show my cards")
    if key == decision.advice and key not in offered(panel) and shows(panel, _COMPUTER):
        return press(panel, _COMPUTER)
    option = next(each for each in decision.options if each.key == key)
    if key not in offered(panel) and option.at:
        press(within(panel, "The fighters"), option.at)
    if key not in offered(panel) and option.cards:
        press(within(panel, "Cards"), re.compile(f"^{option.cards[0].spoken}"))
    return decide(panel, key)
