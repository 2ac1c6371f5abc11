import json
import re
from collections import defaultdict
from dataclasses import replace
from fractions import Fraction
from xml.etree import ElementTree

import pytest

from rules_lib import RulesError, core_roll, pokedex
from rules_lib.games import GAMES
from rules_lib.mystery_dungeon.fight.combatant import Fate, State
from rules_lib.mystery_dungeon.rules.items import HOUSE_ITEMS, ITEMS
from rules_lib.opkrpg.ready_made import READY_MADE
from rules_lib.poketopia import Capture
from rules_lib.publishing.pictures import generate
from rules_lib.publishing.project import PACKAGE, SOURCE
from rules_lib.publishing.sketch import with_sketches
from rules_lib.widgets.kit import tokens
from rules_lib.widgets.kit.chart import Bar, Chart
from rules_lib.widgets.kit.lines import Lines
from rules_lib.widgets.kit.looks import look_from, member_look, member_looks
from rules_lib.widgets.kit.tokens import Look, look_of
from rules_lib.widgets.learn.shelf import cover, game_shelf
from rules_lib.widgets.pictures.catalogue import all_icons, families
from rules_lib.widgets.pictures.outlines import OUTLINES, outlines
from rules_lib.widgets.pokedex import SpeciesPanel
from tests.driver import listen, send

PICTURES = PACKAGE / "widgets" / "pictures"
STARTERS = re.findall(
    r"\S+",
    """Bulbasaur Charmander Squirtle Chikorita Cyndaquil Totodile Treecko Torchic Mudkip Turtwig
    Chimchar Piplup Snivy Tepig Oshawott Chespin Fennekin Froakie Rowlet Litten Popplio
    Grookey Scorbunny Sobble Sprigatito Fuecoco Quaxly""",
)
# Beside the starters and their evolutions. The list is model-labelled.
BEST_KNOWN = re.findall(
    r"\S+",
    """Pikachu Pichu Raichu Eevee Vaporeon Jolteon Flareon Espeon Umbreon Leafeon Glaceon Sylveon
    Mewtwo Mew Snorlax Jigglypuff Meowth Psyduck Gengar Gastly Magikarp Gyarados Lapras Ditto
    Dragonite Lucario Garchomp Gardevoir Rayquaza Lugia Ho-Oh Articuno Zapdos Moltres Arcanine
    Ninetales Togepi Mimikyu Onix Machamp Alakazam Slowpoke Cubone Clefairy Rattata Pidgey
    Caterpie Butterfree Tyranitar Arceus""",
)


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
        ("Nia", (), "hiking"),
    ],
)
def test_any_name_has_a_look(who, types, icon):
    assert look_of(who, types).icon == icon


@pytest.mark.parametrize("name", ["25", "", '"><script>', "\ud800", "小智"])
def test_a_name_that_says_nothing_is_a_person(name):
    assert look_of(name).icon in tokens.anyones_icons()


def well_known():
    """Looks by name: the starters' families, the best-known species and the book's ready-mades."""
    names = set(STARTERS)
    for _ in range(2):
        usual = (each for each in pokedex.all_species() if each == pokedex.species(each.number))
        names |= {s.name for s in usual if s.evolves_from and s.evolves_from.name in names}
    looks = {name: look_of(pokedex.species(name)) for name in sorted(names) + BEST_KNOWN}
    ready = [sheet for game in GAMES.values() for sheet in game.cards.ready_sheets()]
    for sheet in (*ready, *READY_MADE.values()):
        species = getattr(sheet, "species", None)
        looks[pokedex.species(species).name if species else sheet.name] = look_from(vars(sheet))
    return looks


def test_no_two_well_known_characters_share_a_picture_and_mark():
    assert (len(STARTERS), len(set(BEST_KNOWN))) == (27, 50)
    looks = well_known()
    sharing = defaultdict(list)
    for name, look in looks.items():
        sharing[look.icon, look.mark].append(name)
    assert [names for names in sharing.values() if names[1:]] == []
    assert looks["Pikachu"].icon != looks["Rattata"].icon


def test_a_regional_form_does_not_wear_the_mark_of_a_type_that_it_lacks():
    marks = [look_of(name).mark for name in ("Vulpix", "Alolan Vulpix")]
    assert marks == ["flame", "snowflake-2"]


def test_no_two_people_in_a_party_start_with_one_picture():
    names = ["Alex"] * 6 + ["Hiker Al", "Hiker Jo"] + [f"Child {n}" for n in range(20)]
    party = core_roll.Party([core_roll.Trainer(name=name) for name in names])
    looks = member_looks(party.members)
    assert len({each.icon for each in looks.values()}) == len(names)
    assert [member_look(each, party.members) for each in party.members] == list(looks.values())
    assert member_looks(party.members[:3]).items() <= looks.items()


def test_a_picture_that_no_species_has_any_more_can_still_be_chosen():
    assert {"nest-eggs", "vine-flower"} <= tokens.creature_icons().keys()


def test_a_made_up_species_looks_like_its_type():
    for kind in pokedex.Type:
        own = replace(pokedex.species("Mew"), name="Blob", number=None, types=[kind])
        assert look_of(own).colours == (kind,)
    assert len({shown(tokens.type_token(kind)) for kind in pokedex.Type}) == 18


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
