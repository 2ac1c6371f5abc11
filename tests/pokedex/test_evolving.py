"""Every evolution in the Pokédex, in each game that evolves."""

from dataclasses import replace

import pytest

from rules_lib import RulesError, core_roll, mystery_dungeon, pokaymans, pokedex, poketopia
from rules_lib.mystery_dungeon.sheets import growth

EVERYONE = [each for usual in pokedex.all_species() for each in (usual, *usual.forms)]
STEPS = [(each, way) for each in EVERYONE for way in each.evolutions]


def in_core_roll(species, into):
    party = core_roll.Party([core_roll.Pokemon(species=species)])
    return party.evolved(party.members[0], into).members[0].sheet


def in_poketopia(species, into):
    return poketopia.Pokemon(species=species, xp=10).evolve(into)


def in_pokaymans(species, into):
    return pokaymans.Pokemon(species=species, badges=8).evolve(into)


def in_mystery_dungeon(species, into):
    explorer = mystery_dungeon.Explorer.quick(species, level=100)
    wanted = into and pokedex.species(into).name
    if stone := next((way.item for way in explorer.entry.evolutions if way.into == wanted), None):
        explorer = replace(explorer, bag=mystery_dungeon.Bag(items=[stone]))
        return growth.use(explorer, stone, attribute="will", into=into)
    return growth.evolve(explorer, "will", into=into)


GAMES = [in_core_roll, in_poketopia, in_pokaymans, in_mystery_dungeon]


@pytest.mark.parametrize("evolve", GAMES)
def test_every_evolution_can_be_made(evolve):
    for species, way in STEPS:
        assert evolve(species, way.into).entry.name == way.into


@pytest.mark.parametrize("evolve", GAMES)
@pytest.mark.parametrize(
    ("species", "into"),
    [
        ("Burmy", "Wormadam-Sandy"),
        ("Burmy", "Wormadam-Trash"),
        ("Rockruff", "Lycanroc-Midnight"),
        ("Rockruff", "Lycanroc-Dusk"),
        ("Kubfu", "Urshifu-Rapid-Strike"),
        ("Basculin-White-Striped", "Basculegion-F"),
        ("Lechonk", "Oinkologne-F"),
        ("Espurr", "Meowstic-F"),
        ("Toxel", "Toxtricity-Low-Key"),
        ("Pumpkaboo-Super", "Gourgeist-Super"),
    ],
)
def test_an_evolution_into_a_form(evolve, species, into):
    assert evolve(species, into).entry == pokedex.species(into)


@pytest.mark.parametrize("evolve", GAMES)
def test_only_a_choice_of_species_must_be_named(evolve):
    assert evolve("Rockruff", None).entry.name == "Lycanroc"
    with pytest.raises(RulesError, match="must say which"):
        evolve("Burmy", None)
    with pytest.raises(RulesError, match="not Mega Charizard X"):
        evolve("Charmeleon", "Charizard-Mega-X")


def test_a_metapod_keeps_its_attacks_in_poketopia():
    metapod = in_poketopia("Caterpie", None)
    assert [move.name for move in metapod.fighter.attacks] == ["Tackle", "Bug Bite"]
    assert not metapod.warnings
