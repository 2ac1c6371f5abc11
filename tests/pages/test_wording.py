"""Whatever states, works or drills a switchable rule follows the table."""

import inspect
import re
from html import unescape
from importlib import import_module
from random import Random

import nbformat
import pytest

from rules_lib.engine.rules.rulings import BLANK, Switches
from rules_lib.games import GAMES
from rules_lib.learn.drill import ask
from rules_lib.learn.lesson import RollScene
from rules_lib.play.workspace import current_workspace
from rules_lib.publishing.answers import LINES, game_of
from rules_lib.publishing.following import IN_PLAY, SAID
from rules_lib.publishing.project import PACKAGE, SOURCE, pages
from rules_lib.widgets.cells import run_cell
from rules_lib.widgets.learn import DrillPanel, ExamplePanel
from rules_lib.widgets.learn.quick import quick_reference
from tests.backstage import rulings_in
from tests.driver import html, text
from tests.flipping import flips, old_words
from tests.pages.test_contents import QUOTE, prose

every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
every_flip = pytest.mark.parametrize(
    ("game", "rulings"),
    [
        pytest.param(game, game.rulings(**{name: value}), id=f"{game.slug}: {name}={value}")
        for game in GAMES.values()
        for name, value in flips(game)
    ],
)
# These set the readings side by side, whichever the table plays.
COMPARISONS = {"chapter_tables.criticals()", "chapter_tables.hp()"}


def folder_of(game):
    return game.package.removeprefix("rules_lib.")


def pages_of(game):
    return [page for page in pages() if game_of(str(page.with_suffix(""))) == game.slug]


def material(game, kind):
    return import_module(f"rules_lib.learn.{kind}.{folder_of(game)}")


def written(game):
    """All that is written for its readers, with its blanks, apart from its rulings."""
    files = [
        LINES / f"{game.slug}.txt",
        PACKAGE / "widgets" / folder_of(game) / "quick.py",
        *(PACKAGE / "learn" / kind / f"{folder_of(game)}.py" for kind in ("drills", "adventures")),
    ]
    glossary = SOURCE / "book/reference/glossary.ipynb"
    chapters = [prose(page) for page in (*pages_of(game), glossary)]
    return "\n".join([*chapters, *(re.sub(r'"\s+f?"', "", p.read_text("utf-8")) for p in files)])


def typed_out(game, text):
    plain = re.sub(r"[*_]|\[([^]]*)\]\([^)]*\)", r"\1", text).casefold()
    changed = (game.rulings(**{name: value}) for name, value in flips(game))
    return {old for each in changed for old in old_words(each) if old.casefold() in plain}


@every_game
def test_no_switchable_rule_is_typed_out(game):
    assert typed_out(game, written(game)) == set()


def test_that_check_can_fail():
    assert typed_out(GAMES["poketopia"], "_**A [tie](x)** misses._") == {"A tie misses."}


@every_game
def test_each_reading_has_its_words_and_all_are_used(game):
    kind, text = game.rulings, written(game)
    source = (PACKAGE / folder_of(game) / "rulings.py").read_text("utf-8")
    used = {*re.findall(SAID, text), *(key for key, _ in BLANK.findall(text + source))}
    for key, (name, texts) in kind.wordings().items():
        ruling = kind.switches().get(name)
        assert len(texts) == (len(ruling.readings) if ruling else 2), key
        assert key in used or key.endswith((".answer", ".why"))
    assert [name for name, ruling in kind.switches().items() if not ruling.words] == []


@every_game
def test_a_figure_that_reads_a_ruling_is_given_the_tables(game, monkeypatch):
    read, names_of = set(), game.rulings.switches() | game.rulings.house_values()

    def spy(rulings, name):
        # Making, copying or comparing the rulings is not playing by them.
        caller = inspect.currentframe().f_back.f_code.co_name
        if name in names_of and caller not in ("__post_init__", "__hash__", "__eq__"):
            read.add(name)
        return object.__getattribute__(rulings, name)

    monkeypatch.setattr(Switches, "__getattribute__", spy, raising=False)
    by_the_book = []
    for page in pages_of(game):
        names = {}
        for cell in nbformat.read(page, 4).cells:
            code = cell.cell_type == "code"
            for source in [cell.source] if code else QUOTE.findall(cell.source):
                if code and not cell.outputs:
                    run_cell(source, names)
                elif not re.search(
                    rf"{IN_PLAY.pattern}|(say|Panel|callout|transcript|secrets)\(", source
                ):
                    read.clear()
                    run_cell(source, names)
                    by_the_book += [source] * bool(read)
    assert set(by_the_book) <= COMPARISONS


@every_flip
def test_the_old_words_leave_the_summary_the_drills_and_the_lesson(game, rulings):
    drills = material(game, "drills")
    asked = [ask(each, Random(n), rulings) for each in drills.DRILLS.values() for n in range(40)]
    scenes = material(game, "adventures").LESSON.under(rulings).scenes.values()
    trials = [each for each in scenes if isinstance(each, RollScene)]
    text = "\n".join(
        [
            unescape(quick_reference(game.slug, rulings)),
            *(rulings.worded(words) for words, _ in drills.RULES.values()),
            *(why for each in asked for why in each.slips.values()),
            *(each.text + each.teaches for each in trials),
        ]
    )
    assert [old for old in old_words(rulings) if old in text] == []
    assert not BLANK.search(text)
    assert all(each.answer in each.options for each in asked)
    assert {getattr(each.rule, "rulings", rulings) for each in trials} == {rulings}
    assert all(each.after(each.rule.roll(seed=1).outcome).text for each in trials)


def wins(mine, theirs, rulings):
    assert mine != theirs or rulings.ties != "reroll"
    return mine > theirs or (mine == theirs and rulings.ties == "attacker")


def hit(faces, text, rulings):
    mine, theirs = faces
    adds = -2 * ("weak" in text) + ("resists" in text)
    return mine > 1 and (theirs == 1 or wins(mine, theirs + adds, rulings))


def caught(faces, _text, rulings):
    ball, *its = faces
    ones = [face == 1 for face in its]
    ruined = {"either": any(ones), "defense": any(ones[-1:]), "both": bool(its) and all(ones)}
    held = sum(its) + {"both": 0, "defense": 1, "none": 5}[rulings.capture_dice]
    return ruined[rulings.capture_fumble] or wins(ball, held, rulings)


def numbers(text):
    return [int(each) for each in re.findall(r"\d+", text)]


def split(_faces, text, rulings):
    rank, attacks = numbers(text)
    return f"d{(4, 6, 8, 10, 12)[rank - attacks - (rulings.split_cost != 'cheap')]}"


def landing(faces, text, rulings):
    (mine, theirs), (aim, dodge) = faces, numbers(text)
    if theirs == 20:
        return "Countered"
    if mine == 20 or theirs == 1:
        return "Critical"
    return "Hit" if wins(mine + aim, theirs + dodge, rulings) else "Miss"


def zero_dice(faces, _text, rulings):
    if min(faces) == 6 and rulings.zero_dice_sixes == "critical":
        return "Critical"
    return ("Failure", "Mixed", "Success")[(min(faces) > 3) + (min(faces) > 5)]


def pool(_faces, text, rulings):
    helpful, hindering = numbers(text)
    return 2 + (helpful if rulings.traits == "each" else min(helpful, 1)) - hindering


def coins(faces, _text, rulings):
    mixed = "Acts" if rulings.mixed_coins == "act" else "Suffers"
    return ("Suffers", mixed, "Recovers")[[str(each) for each in faces].count("heads")]


def hp(_faces, text, rulings):
    return {"new": 30 + 5 * numbers(text)[0], "old": 10 * numbers(text)[0]}[rulings.hp_formula]


def halved(faces, text, rulings):
    return (sum(faces) + numbers(text)[0] + (rulings.rounding == "up")) // 2


def healed(_faces, text, rulings):
    left, full, taken, _ = numbers(text)
    return min(rulings.potion, full - left) > taken


# Each is worked by hand, as a reader would. No ruling changes any other drill's answer.
BY_HAND = {
    "core-roll": {"Zero dice": zero_dice, "A Pokémon's dice": pool},
    "poketopia": {
        "Hit or miss": hit,
        "Types": hit,
        "Splits": split,
        "Catching": caught,
        "Healing": healed,
    },
    "mystery-dungeon": {"Hit or miss": landing, "Types": halved},
    "pokaymans": {"Statuses": coins, "HP": hp, "Healing": healed},
}


@every_flip
def test_each_drills_answer_is_right_under_each_reading(game, rulings):
    for kind, drill in material(game, "drills").DRILLS.items():
        for seed in range(60):
            asked = ask(drill, Random(seed), rulings)
            if by_hand := BY_HAND.get(game.slug, {}).get(kind):
                right = by_hand([die.drawn or die.face for die in asked.dice], asked.text, rulings)
                right = ("No", "Yes")[right] if isinstance(right, bool) else str(right)
                assert right.casefold() in re.findall(r"\w+", asked.answer.casefold()), asked
            else:
                assert asked.answer == ask(drill, Random(seed), game.rulings()).answer


def test_open_panels_follow_a_switch():
    drill, example = DrillPanel("mystery-dungeon"), ExamplePanel("mystery-dungeon")
    assert "by the book's rulings" not in html(example)
    current_workspace().store(GAMES["mystery-dungeon"]).choose("ties", "defender")
    assert "by the book's rulings" in text(example)
    assert rulings_in(drill).ties == "defender"
