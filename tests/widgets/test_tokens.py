import json
import re
from dataclasses import replace
from fractions import Fraction
from xml.etree import ElementTree

import pytest

from rules_lib import RulesError, pokedex
from rules_lib.games import GAMES
from rules_lib.mystery_dungeon.fight.combatant import Fate, State
from rules_lib.mystery_dungeon.rules.items import HOUSE_ITEMS, ITEMS
from rules_lib.poketopia import Capture
from rules_lib.publishing.pictures import generate
from rules_lib.publishing.project import PACKAGE, SOURCE
from rules_lib.publishing.sketch import with_sketches
from rules_lib.widgets.kit import tokens
from rules_lib.widgets.kit.chart import Bar, Chart
from rules_lib.widgets.kit.lines import Lines
from rules_lib.widgets.kit.tokens import Look, look_of
from rules_lib.widgets.learn.shelf import cover, game_shelf
from rules_lib.widgets.pictures.catalogue import all_icons, families
from rules_lib.widgets.pictures.outlines import OUTLINES, outlines
from rules_lib.widgets.pokedex import SpeciesPanel
from tests.driver import listen, send

PICTURES = PACKAGE / "widgets" / "pictures"


def shown(html):
    return re.search('data-picture="(.*?)"', html)[1]


def test_the_script_makes_the_committed_file():
    assert generate() == (PICTURES / OUTLINES).read_text("utf-8")


def test_every_icon_exists_and_every_line_names_a_species():
    assert all_icons() == outlines().keys()
    assert families().keys() <= {each.name for each in pokedex.all_species()}


def test_every_species_has_a_token_unlike_its_parents_even_in_grey():
    for species in pokedex.all_species():
        look = look_of(species)
        assert look == look_of(species.name) == look_of(f"Wild {species.name} 2")
        assert look.colours == species.types
        assert shown(tokens.token(look)) in outlines()
        parent = species.evolves_from
        assert look.stage == (look_of(parent).stage + 1 if parent else 0)


@pytest.mark.parametrize(
    ("who", "types", "icon"),
    [
        ("squirtle", (), "turtle"),
        ("Alolan Ninetales", (), "fox-tail"),
        ("Mega Charizard", ["dragon"], "wyvern"),
        ("Puddle", ["Water", "nonsense"], "tropical-fish"),
        ("Nurse Amy", (), "nurse-female"),
        ("25", (), "character"),
        ("", (), "character"),
        ('"><script>', (), "character"),
    ],
)
def test_any_name_has_a_look(who, types, icon):
    assert look_of(who, types).icon == icon


def test_a_made_up_species_looks_like_its_type():
    for kind in pokedex.Type:
        own = replace(pokedex.species("Mew"), name="Blob", number=None, types=[kind])
        assert look_of(own).colours == (kind,)
    assert len({shown(tokens.type_icon(kind)) for kind in pokedex.Type}) == 18


def test_a_reader_may_choose_only_from_the_lists():
    look = look_of("Zubat")
    for icon in tokens.creature_icons() | tokens.people_icons():
        assert look.chosen(icon, "ice") == Look(icon, ["ice"])
    assert look.chosen("", "") == look
    for icon, colour in [("shop", ""), ('x" onclick="', ""), (["bat"], ""), ("", "red"), ("", 3)]:
        with pytest.raises(RulesError):
            look.chosen(icon, colour)
    for parts in [("bat", []), ("bat", ["ice"] * 3), ("bat", ["ice"], 3), ("no-such",)]:
        with pytest.raises(RulesError):
            Look(*parts)


@pytest.mark.parametrize("colour", tokens.COLOURS)
def test_white_shows_on_every_colour(colour):
    paint = re.search("--a:#(\\w{6})", tokens.token(Look("bat", [colour])))[1]
    red, green, blue = (((each / 255 + 0.055) / 1.055) ** 2.4 for each in bytes.fromhex(paint))
    assert 1.05 / (0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05) >= 3


def test_the_games_items_have_pictures():
    balls = [f"{kind} Ball" for kind in ("Poké", "Heal", "Great", "Ultra", "Dusk", "Master")]
    authors = [name for name, each in ITEMS.items() if each not in HOUSE_ITEMS]
    own = [shown(tokens.item_icon(name)) for name in (*authors, *balls, "Antidote", "Thingummy")]
    assert len(set(own)) == len(own)
    evolving = {each.item for s in pokedex.all_species() for each in s.evolutions if each.item}
    assert own[-1] not in {shown(tokens.item_icon(name)) for name in (*evolving, *ITEMS)}
    assert tokens.item_icon("TM Rock Slide") == tokens.item_icon("TM")
    assert tokens.item_icon("Blue Gummis") == tokens.item_icon("Red Gummi")
    assert tokens.item_icon("Thingummy", "weapon") == tokens.item_icon("sword")


def test_the_games_statuses_have_pictures():
    words = [*State, *Fate, "tripped", "passed out", "fainted", "hurrying", "total defense"]
    for game in GAMES.values():
        for fight in game.fights.values() if game.has("fights") else ():
            words += [*fight.STATUSES, *fight.STATUSES.values()]
    assert [w for w in words if tokens.status_icon(w) == tokens.status_icon("?")] == []
    assert tokens.status_icon("asleep (2 turns)") == tokens.status_icon("sleep")
    assert tokens.status_icon("Speed −1") != tokens.status_icon("Speed +1")


def test_every_game_has_a_cover_on_the_shelf():
    for game in GAMES.values():
        assert cover(game).count("data-picture") == 3
        assert cover(game) in game_shelf()


def test_the_credits_name_every_artist_in_the_licence():
    notice = " ".join((PICTURES / "licence.txt").read_text("utf-8").split())
    artists = re.search(r"other artists: (.*?)\. ", notice)[1].replace(" (CC0)", "")
    assert artists in (SOURCE / "book" / "reference" / "credits.ipynb").read_text("utf-8")


def test_a_kernel_sends_the_outlines_that_a_panel_asks_for():
    sent = listen(panel := SpeciesPanel())
    send(panel, {"pictures": ["bat", "no-such"]})
    assert re.findall('data-picture="(.*?)"', sent[0]["pictures"]) == ["bat"]


def test_a_sketch_draws_the_figure_and_keeps_its_labels_as_text():
    bar = Bar("<a>\nit's", Capture(ball="great", hp=2, defense=1))
    chart = ElementTree.fromstring(with_sketches(Chart([bar], "<b>").html({}, 0)))
    assert {"<a>", "it's", "<b>"} <= {each.text for each in chart.iter("text")}
    top = json.loads(chart.get("data-figure"))["layout"]["yaxis"]["range"][1]
    (drawn,) = chart.iter("rect")
    room = 240 - 28 - 48 - 17
    assert float(drawn.get("height")) == pytest.approx(bar.chance * 100 / top * room, abs=0.1)


@pytest.mark.parametrize("points", [[3], [1, 2, 4]])
def test_a_sketch_of_lines_has_a_legend(points):
    series = {name: [Fraction(0)] * len(points) for name in ("<i>", "two")}
    chart = ElementTree.fromstring(with_sketches(Lines(points, series, "Total", "Chance").html()))
    assert ["".join(each.itertext()) for each in chart.iter("span")] == list(series)
