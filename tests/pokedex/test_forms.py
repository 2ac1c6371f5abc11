"""Megas and other special forms, and names in other languages."""

import json
import subprocess
import sys

import pytest

from rules_lib import RulesError, core_roll, mystery_dungeon, pokaymans, pokedex, poketopia
from rules_lib.games import GAMES
from rules_lib.pokedex import languages
from rules_lib.pokedex.creatures import candidates
from rules_lib.pokedex.habitats import THREATS, dweller_names, usual_levels
from rules_lib.publishing.project import PACKAGE
from rules_lib.store.records import Writer, read
from rules_lib.widgets.kit.tokens import look_of

FORMS = [form for each in pokedex.all_species() for form in each.forms]
SPELLINGS = {
    "Mega Charizard X": ["Charizard-Mega-X", "charizardmegax", "Charizard X", "Mega-Glurak X"],
    "Mega Venusaur": ["Venusaur-Mega", "Venusaur (Mega)", "Méga-Florizarre"],
    "Wash Rotom": ["Rotom-Wash", "Rotom-W", "rotom (wash form)"],
    "Landorus (Therian)": ["Landorus-Therian", "Therian Landorus", "Landorus Therian Forme"],
    "Urshifu (Rapid Strike)": ["Urshifu-Rapid-Strike-Gmax", "Rapid Strike Style Urshifu"],
    "Galarian Darmanitan (Zen)": ["Darmanitan-Galar-Zen", "Galarian Darmanitan Zen Mode"],
    "Shadow Rider Calyrex": ["Calyrex-Shadow", "Calyrex (Shadow Rider)"],
    "Indeedee (Female)": ["Indeedee-F", "Indeedee♀", "female Indeedee"],
    "Zygarde (10%)": ["Zygarde-10%", "zygarde10"],
    "Greninja (Ash)": ["Ash-Greninja"],
    "Ogerpon (Wellspring)": ["Ogerpon-Wellspring-Tera", "Wellspring Mask Ogerpon"],
    # These only look different, or are the usual form's own name.
    "Gastrodon": ["Gastrodon-East"],
    "Pikachu": [
        "Pikachu-Alola",
        "Gigantamax Pikachu",
        "ピカチュウ",
        "ぴかちゅう",
        "ﾋﾟｶﾁｭｳ",
        "피카츄",
    ],
    "Landorus": ["Landorus-Incarnate", "Démétéros"],
    "Unown": ["Unown-Q"],
    "Alolan Marowak": ["Marowak-Alola-Totem"],
    "Charmander": ["Salamèche", "SALAMECHE", "Glumanda", "小火龙", "小火龍", "Чармандер"],
    "Cubone": ["カラカラ"],
    "Marowak": ["ガラガラ"],
    "Ekans": ["Abo"],
    "Iron Valiant": ["Ferropaladín"],
    "Alolan Vulpix": ["Goupix d’Alola"],
}


@pytest.mark.parametrize(("name", "typed"), [(n, t) for n, all in SPELLINGS.items() for t in all])
def test_names_as_players_bring_them(name, typed):
    assert pokedex.species(typed).name == name
    assert name in candidates(typed)


@pytest.mark.parametrize(
    ("name", "types", "stats"),
    [
        ("Mega Gyarados", ("water", "dark"), [95, 155, 109, 70, 130, 81]),
        ("Heat Rotom", ("electric", "fire"), [50, 65, 107, 105, 107, 86]),
        ("Deoxys-Attack", ("psychic",), [50, 180, 20, 180, 20, 150]),
        ("Shaymin-Sky", ("grass", "flying"), [100, 103, 75, 120, 75, 127]),
    ],
)
def test_forms_against_the_video_games(name, types, stats):
    form = pokedex.species(name)
    assert (form.types, list(form.base_stats)) == (types, stats)


def test_every_form_differs_from_its_species_and_is_whole():
    for form in FORMS:
        usual = form.form_of
        assert (form.types, form.base_stats) != (usual.types, usual.base_stats)
        assert pokedex.species(form.name.upper()) is form
        assert candidates(form.name)[0] == form.name
        assert form.number == usual.number and form.moves and form.abilities
        sheet = poketopia.Pokemon(species=form)
        assert Writer()(sheet)["species"] == form.name
        assert read(poketopia.Pokemon, Writer()(sheet), "sheet").entry is form
        look = look_of(form)
        assert look == look_of(form.name) == look_of(f"Wild {form.name} 2")
        assert (look.colours, look.stage) == (form.types, look_of(usual).stage)


def test_forms_have_their_own_moves_and_evolutions():
    def knows(name, move):
        return pokedex.move(move) in pokedex.species(name).moves

    assert knows("Rotom-Wash", "Hydro Pump") and not knows("Rotom", "Hydro Pump")
    assert knows("Urshifu-Rapid-Strike", "Surging Strikes")
    assert pokedex.species("Mega Gengar").moves == pokedex.species("Gengar").moves
    assert pokedex.species("Lycanroc-Dusk").evolves_from.name == "Rockruff"
    assert pokedex.species("Gholdengo").evolves_from.name == "Gimmighoul"
    small = poketopia.Pokemon(species="Pumpkaboo-Small", xp=100).evolve()
    assert small.entry.name == "Gourgeist (Small)"


def test_every_form_plays_in_every_game():
    fighting = [game for game in GAMES.values() if game.has("fights")]
    for form in FORMS:
        for game in fighting:
            levels = game.bestiary.usual(usual_levels(form.name))
            foe = game.bestiary.foe(form.name, levels.low, game.rulings())
            assert game.bestiary.about(foe)
        assert mystery_dungeon.Explorer.quick(form.name).moves
        assert pokaymans.Pokemon(species=form.name).fighter().types == form.types
        assert core_roll.Party([core_roll.Pokemon(species=form.name)]).members


def test_special_forms_are_not_listed_or_met_in_the_wild():
    wild = {name for threat in THREATS for name in dweller_names(threat=threat)}
    assert not {form.name for form in FORMS} & {*wild, *(s.name for s in pokedex.all_species())}
    assert pokedex.species(6).name == "Charizard"


def test_every_name_in_another_language_finds_its_species_or_asks():
    rows = json.loads((PACKAGE / "pokedex" / languages.LANGUAGES).read_bytes())
    unclear = set()
    for number, names in enumerate(rows, 1):
        for name in names:
            try:
                assert pokedex.species(name).number == number, name
            except RulesError as error:
                assert pokedex.species(number).name in str(error)
                unclear.add(name)
    assert unclear == {"โพรีกอน"}  # the Thai list has this twice


def test_half_a_name_in_another_language_is_offered():
    assert candidates("Glum") == ["Charmander"]
    assert candidates("フシギ") == ["Ivysaur", "Bulbasaur", "Venusaur"]
    assert candidates("abo")[0] == "Abomasnow"


def test_other_languages_are_read_only_when_english_will_not_do():
    script = (
        "from rules_lib.pokedex import creatures, languages, species\n"
        "species('mr mime'), species('Rotom-Wash'), creatures.candidates('pika')\n"
        "print(languages._loaded.cache_info().currsize)\n"
        "species('Glumanda'); print(languages._loaded.cache_info().currsize)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == ["0", "1"]
