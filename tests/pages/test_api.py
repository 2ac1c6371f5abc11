"""A program that follows the API pages keeps working: each call and example there is tried.

If one of these fails, mend the code. To change the page instead, give CHANGELOG.md an upgrade step.
"""

import doctest
import inspect
import re
from pkgutil import resolve_name
from typing import NamedTuple

import pytest

import rules_lib
from rules_lib.games import GAMES
from rules_lib.publishing.project import pages
from rules_lib.widgets.kit.panel import Panel
from tests.pages.test_contents import prose

PAGES = [page for page in pages() if page.stem.startswith("api")]
_EXAMPLE = r"```pycon\n(?P<example>.*?)```"
_PART = re.compile(
    r":::\{py:(?P<kind>\w+)\} (?P<name>[\w.]+)(?P<arguments>[^\n]*)\n(?P<body>.*?):::|" + _EXAMPLE,
    re.DOTALL,
)


class Entry(NamedTuple):
    """`set_up` is the page's examples before it that belong to no entry."""

    page: str
    name: str
    arguments: str
    sentence: str
    example: str
    set_up: str


def entries_in(page):
    module = set_up = ""
    for part in _PART.finditer(prose(page)):
        if not part["kind"]:
            set_up += part["example"]
        elif part["kind"] == "currentmodule":
            module = part["name"]
        else:
            example = "".join(re.findall(_EXAMPLE, part["body"], re.DOTALL))
            name, sentence = f"{module}.{part['name']}", part["body"].partition("```")[0].strip()
            yield Entry(page.stem, name, part["arguments"], sentence, example, set_up)


ENTRIES = [entry for page in PAGES for entry in entries_in(page)]
every_entry = pytest.mark.parametrize("entry", ENTRIES, ids=lambda each: each.name)


def failures(examples):
    report = []
    test = doctest.DocTestParser().get_doctest(examples, {}, "the page", None, 0)
    doctest.DocTestRunner(verbose=False).run(test, out=report.append)
    return "".join(report)


def shown_as(arguments):
    """A default that is too long to show is `...`."""
    return inspect.signature(eval(f"lambda {arguments[1:-1]}: None"))


def check_call(function, arguments):
    """Every call that the page allows still works, and means the same."""
    shown, real = shown_as(arguments).parameters, inspect.signature(function)
    real = real.replace(parameters=[p for p in real.parameters.values() if p.name != "self"])
    named = [p for p in shown.values() if p.kind not in (p.VAR_POSITIONAL, p.VAR_KEYWORD)]
    real.bind(**{p.name: None for p in named if p.default is p.empty})
    real.bind(**{p.name: None for p in named})
    in_order = [p.name for p in shown.values() if p.kind <= p.VAR_POSITIONAL]
    assert list(real.bind_partial(*in_order).arguments) == in_order
    for each in named:
        assert (
            each.default in (each.empty, ...) or each.default == real.parameters[each.name].default
        )


@every_entry
def test_an_entry_has_a_sentence_and_an_example_that_holds(entry, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)  # some of them write files
    assert entry.sentence.endswith(".")
    assert ">>>" in entry.example
    assert failures(entry.set_up + entry.example) == ""


@every_entry
def test_an_entry_takes_the_arguments_that_it_shows(entry):
    thing = resolve_name(entry.name)
    if entry.arguments.startswith("(*, ") and isinstance(thing, type) and issubclass(thing, Panel):
        assert shown_as(entry.arguments).parameters.keys() <= thing().inputs.keys()
    elif entry.arguments:
        check_call(thing, entry.arguments)


@pytest.mark.parametrize("game", GAMES.values(), ids=lambda each: each.slug)
def test_every_game_s_party_has_the_shared_methods(game):
    shared = {
        e.name.rpartition(".")[2]: e for e in ENTRIES if e.page == "api" and ".Party." in e.name
    }
    assert {"joined", "after"} <= shared.keys()
    for name in shared.keys() - (set() if game.slug != "core-roll" else {"after", "forecast"}):
        method = getattr(game.party, name)
        if shared[name].arguments:
            check_call(method, shared[name].arguments)


def exported(package):
    for name in package.__all__:
        thing = getattr(package, name)
        yield from exported(thing) if inspect.ismodule(thing) else [f"{package.__name__}.{name}"]


def test_every_exported_name_is_shown():
    assert set(exported(rules_lib)) - {each.name for each in ENTRIES} == set()


@pytest.mark.parametrize(
    "changed",
    [
        lambda b, a=0: 0,
        lambda a, *, b=0: 0,
        lambda a, b: 0,
        lambda a, b=1: 0,
        lambda a, b=0, *, c: 0,
        lambda a: 0,
    ],
)
def test_a_changed_call_is_noticed(changed):
    check_call(lambda a, b=0, *, c=0: 0, "(a, b=0)")
    with pytest.raises((TypeError, AssertionError)):
        check_call(changed, "(a, b=0)")


def test_a_wrong_example_is_noticed():
    assert "Got:" in failures(">>> 1 + 1\n3\n")
