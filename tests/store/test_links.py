"""Panel links: short, the same in every edition, and opened however a chat hands them on."""

import base64
import json
import textwrap
import zlib
from dataclasses import replace
from pathlib import Path
from random import Random
from urllib.parse import quote

import pytest

from rules_lib import mystery_dungeon as dungeon
from rules_lib.engine.text.checks import RulesError
from rules_lib.play.workspace import Workspace, use_workspace
from rules_lib.store.codes import code_in, read_code, write_code
from rules_lib.store.links import SharedPanel, left_out
from rules_lib.store.storage import Storage
from rules_lib.widgets import mystery_dungeon, poketopia
from rules_lib.widgets.kit.controls import controls_in
from rules_lib.widgets.kit.opening import open_link
from tests.backstage import layout_of
from tests.driver import choose, find, html, printed, text
from tests.store.left_out import usual_today
from tests.widgets.test_monkey import monkey
from tests.widgets.test_saving import SHARED, link_of

HERE = Path(__file__).parent
PAGE = "https://a-long-user-name.github.io/tall-grass/book/mystery-dungeon/is-it-fair.html#share="
PARTS = {"panel": "a", "inputs": {"name": "Flabébé ♀ ???>>>~~~"}, "rulings": {}}


def encoded(data):
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


@pytest.mark.parametrize("kind", SHARED)
def test_every_part_of_a_panel_is_pinned(kind):
    """Give a new part the value with which older links mean what they did."""
    panel = kind()
    pinned = left_out(panel.id)
    for path, parts in usual_today(panel).items():
        wanted = f"links.json needs {panel.id}: {json.dumps({path: parts})}"
        assert pinned.get(path, {}).keys() == parts.keys(), wanted


def test_what_is_left_out_never_changes():
    """Links in people's chats depend on it. Never regenerate this file."""
    for kind, records in json.loads((HERE / "v2" / "left-out.json").read_bytes()).items():
        for path, parts in records.items():
            pinned = left_out(kind).get("dropped", {}) | left_out(kind)[path]
            assert {name: pinned[name] for name in parts} == parts


@pytest.mark.parametrize("kind", SHARED)
def test_a_link_fits_a_chat_however_the_panel_has_been_used(kind):
    panel = kind()
    for _ in monkey(panel, Random(5), 12):
        panel.inputs = {}  # a panel offers no link while it holds a refused entry
        assert len(PAGE + link_of(panel)) <= 2000


def test_a_whole_party_against_a_whole_room_fits_and_comes_out_the_same():
    names = [list(sheet._named) for sheet in sheets_of(mystery_dungeon.CheckerPanel)]
    party, foes = ([{"sheet": name} for name in (each * 2)[:4]] for each in names)
    sender = mystery_dungeon.CheckerPanel(party=party, foes=foes)
    assert len(PAGE + link_of(sender)) <= 2000
    open_link(link_of(sender), [receiver := mystery_dungeon.CheckerPanel()])
    assert (len(receiver.inputs["party"]), receiver.inputs) == (4, sender.inputs)


def sheets_of(kind):
    rows = {each.name: each for each in controls_in(layout_of(kind))}
    return [rows[name]._row(0).parts["sheet"] for name in ("party", "foes")]


def test_a_link_that_is_too_long_for_a_chat_is_offered_as_a_file():
    panel = mystery_dungeon.CheckerPanel()
    assert "as a file" not in html(panel)
    chance, sheet = Random(1), panel.inputs["party"][0]["sheet"]
    odd = [sheet | {"qualities": [chance.randbytes(16).hex()]} for _ in range(20)]
    odd = [each | {"name": chance.randbytes(20).hex()} for each in odd]
    odd = [each | {"player": chance.randbytes(20).hex()} for each in odd]
    panel = mystery_dungeon.CheckerPanel(party=[{"sheet": each} for each in odd])
    assert len(link_of(panel)) > 2000
    assert "Save link as a file" in text(panel)


@pytest.mark.parametrize("version", [1, 2])
def test_a_link_means_the_same_when_the_example_and_the_defaults_change(version, monkeypatch):
    kind = mystery_dungeon.SkillPanel
    then = (panel := kind()).inputs
    old = encoded(b'{"v":1,"panel":"mystery-dungeon.skill","inputs":{},"rulings":{}}')
    code = link_of(panel) if version == 2 else old
    assert read_code(code)["inputs"] == {}
    later = [
        replace(each, default=each.default + 1) if type(each.default) is int else each
        for each in controls_in(layout_of(kind))
    ]
    monkeypatch.setattr(kind, "_layout", later)
    panel = kind()
    assert panel.inputs != then
    assert open_link(code, [panel]) == (panel.id, "")
    assert panel.inputs == then


def test_a_row_s_parts_and_the_rulings_are_filled_from_the_format():
    link = SharedPanel("x", {"foes": [{"species": "Abra"}]}, {}).filled("poketopia.forecast")
    assert link.inputs["foes"][0]["nature"] == "Hardy"
    assert link.rulings["ties"] == "defender"
    assert SharedPanel("x", {}, {}).filled("mystery-dungeon.forecast").rulings["hp_formula"] == (
        dungeon.Rulings().hp_formula
    )


def test_a_reader_s_rulings_do_not_leak_into_a_link_that_leaves_them_out():
    code = link_of(poketopia.CapturePanel())
    use_workspace(Workspace(Storage()))
    choose(panel := poketopia.CapturePanel(), "Who wins a tie?", "Both roll again")
    open_link(code, [panel])
    assert panel.rule.rulings.ties == "defender"


@pytest.mark.parametrize("kind", SHARED)
def test_the_opening_html_has_nothing_compressed(kind):
    code = find(printed(panel := kind()), "button", "Copy link").node["data-code"]
    assert json.loads(base64.urlsafe_b64decode(code + "=="))["panel"] == panel.id


HANDED_ON = {
    "as it is": lambda link: link,
    "in a sentence": lambda link: f"Here you go: {link}. See you at 6!",
    "before words": lambda link: f"{link} see you soon",
    "in brackets": lambda link: f"(<{link}>),",
    "in Markdown": lambda link: f"[{link[:120]}…]({link})",
    "escaped": lambda link: link.replace("_", "\\_").replace("-", "\\-"),
    "percent-encoded": lambda link: f"https://safe.example/?url={quote(link, safe='')}&data=05",
    "encoded twice": lambda link: quote(quote(link + ">", safe=""), safe=""),
    "wrapped": lambda link: "\r\n".join(textwrap.wrap(link, 40)),
    "quoted in a reply": lambda link: "> " + "\n> ".join(textwrap.wrap(link, 40)),
    "with hidden breaks": lambda link: "\u200b".join(textwrap.wrap(link, 30)),
    "padded": lambda link: link + "==",
    "only the code": lambda link: f" {link.partition('#share=')[2]}\n",
}


@pytest.mark.parametrize("packed", [True, False])
@pytest.mark.parametrize("way", HANDED_ON)
def test_a_link_opens_as_a_chat_hands_it_on(way, packed):
    for extra in ("", "a", "aa"):
        parts = PARTS | {"panel": extra}
        message = HANDED_ON[way](PAGE + write_code(parts, packed=packed))
        assert read_code(code_in(message)) == {"v": 3, **parts}


def test_a_packed_code_never_ends_in_punctuation():
    assert all(write_code({"n": n})[-1].isalnum() for n in range(300))


def test_a_changed_letter_is_never_read_as_something_else():
    code = write_code(PARTS)
    for place in range(len(code)):
        try:
            found = read_code(code[:place] + "AB"[code[place] == "A"] + code[place + 1 :])
        except RulesError:
            continue
        assert found == {"v": 3, **PARTS}


BAD = {
    "deep": (encoded(b"[" * 20_000), "more than 40 deep"),
    "deep and packed": (encoded(zlib.compress(b'{"a":' * 20_000)), "more than 40 deep"),
    "swelling": (encoded(zlib.compress(b" " * 50_000_000)), "more than 1 MB"),
    "long": ("e" * 200_001, "longer than 200,000 characters"),
    "empty": ("", "cut short"),
    "not base64": ("[" * 20_000, "cut short or damaged"),
    "half a letter": (encoded(b'{"v":2,"panel":"\\ud800"}'), "damaged"),
    "not a number": (encoded(b'{"v":2,"panel":NaN}'), "damaged"),
    "a long number": (encoded(b'{"v":' + b"9" * 9000 + b"}"), "damaged"),
    "a character": (
        write_code({"game": "opkrpg", "kind": "member", "thing": {}}),
        "a character for the OPKRPG table",
    ),
}


@pytest.mark.parametrize("name", BAD)
def test_a_bad_link_is_refused_with_its_cause(name):
    code, cause = BAD[name]
    linked, notice = open_link(code, [poketopia.CapturePanel()])
    assert linked == ""
    assert cause in notice
