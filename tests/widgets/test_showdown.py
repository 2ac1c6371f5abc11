"""A pasted team joins the party, or becomes foes."""

import pytest

from rules_lib.games import GAMES
from rules_lib.pokaymans.rules.moves import described
from rules_lib.pokedex import read_team
from rules_lib.widgets import mystery_dungeon, pokaymans
from rules_lib.widgets.saves import ShowdownPanel
from tests.driver import choose, fill, html, labels, press, press_twice, said, shows, text, texts

TEAM = """=== [gen9] My team ===\r
\r
Blaze (the Great) (Charizard-Mega-X) (M) @ Charizardite X  \r
Ability: Tough Claws  \r
Level: 36\r
EVs: 252 Atk / 4 SpD / 252 Spe  \r
Jolly Nature  \r
- Flamethrower  \r
- Scratch\r
- Flamethrowr\r
- Scary Face\r
Ninetales-Alola (F)
- Hidden Power [Fire]

Missingno
- Tackle

Type: Null
"""


def notes(panel):
    return texts(panel, "li")


def converted(slug, text):
    game = GAMES[slug]
    return game.team_importer.from_set(read_team(text).sets[0], game.rulings())


def test_a_showdown_team_becomes_sheets_in_each_game(workspace):
    panel = ShowdownPanel(team=TEAM)
    assert said(panel, "answer") == (
        "Ready for PokeTopia: Blaze (the Great), Alolan Ninetales and Type: Null."
    )
    for game in ("poketopia", "pokaymans", "mystery-dungeon"):
        choose(panel, "For the game", GAMES[game].name)
        press_twice(panel, "Add them to my party")
        assert len(workspace.campaigns(GAMES[game]).current.party.members) == 3
    choose(cards := pokaymans.PokemonPanel(), "From your party", "Blaze (the Great)")
    moves = [move.name for move in cards.pokemon.fighter().moves.values()]
    assert (cards.pokemon.nature, moves[0], *moves[2:]) == (
        "Jolly",
        "Scratch",
        "Flamethrower",
        "Scary Face",
    )
    choose(builder := mystery_dungeon.BuilderPanel(), "From your party", "Blaze (the Great)")
    assert (builder.explorer.level, len(builder.explorer.moves)) == (36, 3)


def test_what_matters_is_said_once():
    told = ["Flamethrowr", "Missingno", "no levels", "held items, abilities or EVs"]
    for copies in (1, 5):
        found = notes(ShowdownPanel(team=TEAM * copies))
        assert all(words in each for words, each in zip(told, found, strict=True))


def test_a_missing_level_is_asked_for(workspace):
    panel = ShowdownPanel(team=TEAM)
    assert not shows(panel, "Level, where the paste gives none")
    choose(panel, "For the game", "Mystery Dungeon")
    assert shows(panel, "Level, where the paste gives none")
    assert "No level is given for Alolan Ninetales and Type: Null." in " ".join(notes(panel))
    fill(panel, "Level, where the paste gives none", "20"), press(panel, "Add them to my party")
    members = workspace.campaigns(GAMES["mystery-dungeon"]).current.party.members
    assert [each.sheet.level for each in members] == [36, 20, 20]


@pytest.mark.parametrize("slug", ["poketopia", "pokaymans", "mystery-dungeon"])
def test_a_team_becomes_foes_that_can_be_fought(workspace, slug):
    panel = ShowdownPanel(game=slug, team=TEAM)
    press_twice(panel, "Keep them as foes")
    campaign = workspace.campaigns(GAMES[slug]).current
    (group,) = campaign.encounters
    assert (group.name, campaign.party.members) == ("My team", ())
    assert f"{slug}/prepare.html" in html(panel)
    party = GAMES[slug].party([converted(slug, "Mew\nLevel: 30").sheet])
    names = ["Blaze (the Great)", "Alolan Ninetales", "Type: Null"]
    assert [party.called(each) for each in group.foes] == ["Rival"] * (slug == "pokaymans") + names
    assert not party.fight(group.foes, seed=1).play_out().pending


def test_too_many_foes_are_refused_in_words(workspace):
    panel = ShowdownPanel(game="mystery-dungeon", team="Zubat\n" * 21)
    press(panel, "Keep them as foes")
    assert "room for 20 foes" in text(panel)
    assert not workspace.campaigns(GAMES["mystery-dungeon"]).current


@pytest.mark.parametrize(("pasted", "teams"), [(1, [1]), (6, [6]), (8, [6, 2]), (30, [6] * 5)])
def test_a_po_kay_mans_team_comes_out_one_at_a_time(workspace, pasted, teams):
    press(panel := ShowdownPanel(game="pokaymans", team="Zubat\n" * pasted), "Keep them as foes")
    (group,) = workspace.campaigns(GAMES["pokaymans"]).current.encounters
    seats = GAMES["pokaymans"].party(["Eevee"]).fight(group.foes, seed=1).board.seats
    assert [len(seat.team) for seat in seats if seat.side] == teams
    assert ("A rival trainer" in text(panel)) == (pasted > 1)


def test_text_with_no_team_says_why_and_offers_nothing():
    panel = ShowdownPanel(team="<i>Pickachu")
    assert "Did you mean Pikachu" in notes(panel)[0]
    assert "<i>" not in html(panel) and not labels(panel)


def test_po_kay_mans_keeps_every_move_that_a_suit_can_hold():
    # Thunder Wave fits only Diamonds, which Thunderbolt would take if it chose first.
    made = converted("pokaymans", "Jolteon\n- Thunderbolt\n- Bite\n- Thunder Wave\n- Agility")
    moves = [move.name for move in made.sheet.fighter().moves.values()]
    assert moves == ["Bite", "Thunderbolt", "Thunder Wave", "Agility"]


def test_spades_takes_any_move_that_raises_a_stat_and_plays_it():
    sheet = converted("pokaymans", "Gyarados\n- Dragon Dance").sheet
    assert described(sheet.fighter().spades) == "raises your attack"
    assert not GAMES["pokaymans"].party([sheet]).fight([sheet], seed=2).play_out().pending


def test_po_kay_mans_says_which_moves_it_could_not_keep():
    team = "Golem\n- Earthquake\n- Stone Edge\n- Rollout\n- Tackle\n\nOnix\n- Stealth Rock"
    assert notes(ShowdownPanel(game="pokaymans", team=team)) == [
        "Left out, because its suits were taken: Golem's Rollout.",
        "Left out, because no suit plays such a move: Onix's Stealth Rock.",
    ]


def test_hidden_power_keeps_its_type_on_a_stored_sheet():
    kind = GAMES["pokaymans"].kinds["pokemon"]
    sheet = converted("pokaymans", "Unown\n- Hidden Power [Fire]").sheet
    again = kind.make(kind.record(sheet), GAMES["pokaymans"].rulings())
    assert "fire" in [move.type for move in again.fighter().moves.values()]


def test_mystery_dungeon_keeps_a_move_with_no_fixed_power():
    made = converted("mystery-dungeon", "Machop\n- Seismic Toss")
    assert [(m.name, m.damage_dice) for m in made.sheet.moves] == [("Seismic Toss", 1)]
    assert made.remarks[0].moves == ["Seismic Toss"]
