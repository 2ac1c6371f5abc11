"""Players join with a name, a picture and a starter, and look after their teams."""

import re
from collections import Counter
from dataclasses import replace
from itertools import islice
from statistics import mean

import pytest

from rules_lib.engine.fights.skill import Skill
from rules_lib.engine.parties.members import Member, new_id
from rules_lib.play.matches import proposing
from rules_lib.play.viewers import Viewer
from rules_lib.poketopia import Pokemon
from rules_lib.widgets import core_roll, mystery_dungeon, opkrpg, pokaymans, poketopia
from rules_lib.widgets.kit.looks import member_looks, player_look
from tests.backstage import campaigns_of, game_for, host_of
from tests.driver import (
    choose,
    fill,
    find,
    html,
    labels,
    open_tab,
    press,
    press_enter,
    press_twice,
    said,
    shows,
    step_to,
    text,
    texts,
    value,
    within,
)
from tests.table.test_players import line_ups
from tests.tables import (
    TABLES,
    WITH_FIGHTS,
    back_to_the_party,
    campaign,
    do,
    game_of,
    meet_them,
    play_on,
    show,
    show_player,
    start_a_fight,
    started,
    undo,
)
from tests.widgets.test_monkey import MARKUP

NAME, PICTURE, STARTER = "1. Your name", "2. Pick a picture", re.compile(r"^3\. ")
PLAY, ANOTHER = "Join and play", "Join, then add another"
CLUB = ("Wren", "Sam", "Ivy", "Theo", "Zoë", "Max")
every_table = pytest.mark.parametrize("kind", TABLES, ids=game_of)


def fill_in(panel, name, starter="Pikachu"):
    fill(panel, NAME, name), choose(panel, STARTER, starter)


def starters(kind):
    return host_of(kind).starters(game_for(kind).rulings())


@every_table
def test_a_name_and_three_taps_make_a_player(kind):
    fill_in(panel := kind(), "Wren")
    choose(panel, PICTURE, "Ninja"), press_twice(panel, PLAY)
    party, (player,) = panel.party, panel.party.players
    first, (lead,) = party.team(player)[0], party.along(player)
    assert (player.name, party.name(first), player.picture) == ("Wren", "Wren", "ninja-head")
    if game_of(kind) == "mystery-dungeon":
        assert (lead, lead.picture, lead.sheet.entry.name) == (first, "", "Pikachu")
    else:
        assert (first.picture, party.name(lead), lead.owner) == ("ninja-head", "Pikachu", first.id)
    assert (said(panel, "error"), shows(panel, NAME)) == ("", False)


@every_table
def test_a_queue_of_six_all_look_different_and_a_double_tap_adds_nobody_twice(kind):
    panel = kind()
    for name in CLUB:
        assert value(panel, NAME) == ""
        fill_in(panel, name), press_twice(panel, PLAY if name == CLUB[-1] else ANOTHER)
        assert said(panel, "error") == ""
    party = panel.party
    assert tuple(party.player_names.values()) == CLUB
    assert len({player_look(party, each).icon for each in party.players}) == 6
    assert not shows(panel, "+ Add a player")


def test_a_form_that_is_refused_says_why_and_keeps_what_it_holds():
    press(panel := poketopia.TablePanel(), PLAY)
    assert said(panel, "error") == "Nearly there! First type your name and tap a Pokémon."
    fill_in(panel, "x" * 500), press(panel, PLAY)
    assert "at most" in said(panel, "error") and panel.party is None
    fill(panel, NAME, MARKUP), press_enter(panel, NAME)
    assert MARKUP not in html(panel)
    fill_in(panel, MARKUP.upper(), "Eevee"), press(panel, PLAY)
    assert "is at the table already" in said(panel, "error")
    fill(panel, NAME, "Sam"), press(panel, PLAY)
    assert line_ups(panel.party) == {MARKUP: [MARKUP, "Pikachu"], "Sam": ["Sam", "Eevee"]}
    assert MARKUP not in html(panel)


def test_a_double_tap_on_the_quick_start_makes_one_campaign():
    press_twice(panel := poketopia.TablePanel(), "Quick start")
    assert len(campaigns_of(panel).headings()) == 1
    press(panel, "Start with new players")
    assert (said(panel, "answer"), panel.party.members) == ("Who is playing?", ())


@every_table
def test_six_ready_mades_join_at_a_tap_each_with_pictures_of_their_own(kind):
    panel = kind()
    for label in (offered := texts(panel, ".rules-ready-made strong")):
        press_twice(panel, label)
    party = panel.party
    assert (len(offered), len(party.players), said(panel, "error")) == (6, 6, "")
    looks = member_looks(party.members).values()
    assert len({(each.icon, each.mark) for each in looks}) == len(party.members)
    assert not [gap for each in party.members[-3:] for gap in host_of(kind).gaps(each.sheet)]


def _figure(game, sheet, stat):
    """As the game's own sheet has it."""
    stat = stat.removesuffix(" rank").lower().replace(" ", "_")
    if game == "pokaymans":
        return sheet.fighter().hp() if stat == "hp" else getattr(sheet.fighter(), stat)
    return getattr(sheet if game == "opkrpg" else sheet.fighter, stat)


@pytest.mark.parametrize("kind", WITH_FIGHTS, ids=game_of)
def test_a_starter_is_well_above_the_others_at_what_it_is_said_to_be_good_at(kind):
    game, everyone = game_of(kind), starters(kind)
    for each in everyone:
        stat, _, figure = each.because.rpartition(" ")
        figures = [_figure(game, other.team[-1], stat) for other in everyone]
        assert _figure(game, each.team[-1], stat) == int(figure) > mean(figures)
        assert sum(other > int(figure) for other in figures) <= 2
    told = Counter(each.good_at for each in everyone)
    assert len(told) >= 6
    assert max(told.values()) <= 2


def test_a_core_roll_starter_has_the_traits_that_it_is_said_to():
    for each in starters(core_roll.TablePanel):
        assert each.good_at.lower().split(", but ") == [t.lower() for t in each.team[-1].traits]


@every_table
def test_whoever_comes_with_a_starter_is_complete(kind):
    for sheet in (sheet for each in starters(kind) for sheet in each.played_by("Wren")):
        assert (list(host_of(kind).gaps(sheet)), getattr(sheet, "warnings", ())) == ([], ())


@pytest.mark.parametrize("kind", WITH_FIGHTS, ids=game_of)
def test_new_players_can_fight_to_the_end(kind):
    fill_in(panel := kind(), "Wren"), press(panel, ANOTHER)
    fill_in(panel, "Sam", "Squirtle"), press(panel, PLAY)
    assert start_a_fight(panel)
    play_on(panel)
    assert len(panel.party.settled) == 1


def test_an_adventure_can_be_played_by_players_of_your_own():
    press(panel := poketopia.AdventurePanel(), "Make your own players")
    press(panel, PLAY)
    assert not campaign(panel)
    fill_in(panel, "Wren"), press_twice(panel, PLAY)
    assert campaign(panel).walk and line_ups(panel.party) == {"Wren": ["Wren", "Pikachu"]}


# Building by hand


def test_a_trainer_begins_with_a_die_for_everything_and_cannot_lose_one_unnoticed():
    press(panel := poketopia.TablePanel(), "Build by hand")
    do(panel, "add", "A trainer", "Make it")
    assert panel.party.members[0].sheet.warnings == ()
    fill(step_to(panel, "Speed"), "Speed", 0), fill(panel, "HP", 5)
    press(panel, "Done", nth=0)
    assert texts(panel, ".rules-gaps li") == [
        "Speed is rank 0, which has no die. It loses any contest.",
        "Left to spend: 0 points, and 9 on social stats.",
    ]
    press(panel, "Keep it as it is")
    press(panel, "Change the sheet"), press(panel, "Done", nth=0)
    assert shows(panel, "Change the sheet")


@pytest.mark.parametrize(
    ("game", "maker", "gap"),
    [
        (pokaymans, "A trainer", "to spend"),
        (core_roll, "A trainer", "No Stat has more than one die"),
        (core_roll, "A Pokémon", "no traits"),
        (mystery_dungeon, "An explorer", "no moves"),
        (opkrpg, "Your own", "Agility is 0"),
    ],
)
def test_an_unfinished_sheet_is_pointed_out_in_every_game(game, maker, gap):
    press(panel := game.TablePanel(), "Build by hand")
    if game is mystery_dungeon:
        choose(panel, "Points, moves and skills", "A blank sheet")
    do(panel, "add", maker, "Make it")
    if game is opkrpg:
        fill(step_to(panel, "Agility"), "Agility", 0)
    press(panel, "Done", nth=0)
    assert gap in said(panel, "gaps")


@pytest.mark.parametrize("game", [poketopia, pokaymans, core_roll, mystery_dungeon])
@pytest.mark.parametrize("species", ["Mewtwo", "Garchomp", "Mega Charizard X", "Pidgey"])
def test_a_very_strong_species_gets_a_word_before_and_after_it_is_made(game, species):
    press(panel := game.TablePanel(), "Build by hand")
    open_tab(panel, "An explorer" if game is mystery_dungeon else "A Pokémon")
    fill(panel, "Species", species), press_enter(panel, "Species")
    word = host_of(game.TablePanel).mighty.format(name=species)
    assert (word in text(panel)) == (species != "Pidgey")
    press(panel, "Make it")
    assert (word in text(panel)) == (species != "Pidgey")


def test_a_fighter_called_mewtwo_gets_a_word_too():
    press(panel := opkrpg.TablePanel(), "Build by hand")
    fill(panel, "Name", "mewtwo"), choose(panel, "It is", "A Pokémon")
    assert "Mewtwo is only as strong as the numbers" in text(panel)


def test_a_new_pokemon_goes_to_the_player_who_is_named():
    press(panel := started(poketopia.TablePanel), "Build by hand")
    fill(panel, "Species", "Zubat"), press_enter(panel, "Species")
    choose(panel, "Whose is it?", "Bram"), press(panel, "Make it")
    assert line_ups(panel.party)["Bram"] == ["Bram", "Growlithe", "(Zubat)"]


# The Party pane


def with_reserves():
    panel = started(poketopia.TablePanel)

    def catch(party):
        for name in ("Zubat", "Pidgey"):
            party = party.with_catch(Member(name, Pokemon(species=name)), party.members[0])
        return party

    campaigns_of(panel).change_party(catch)
    return panel


def test_two_taps_make_a_lead_and_it_is_still_the_lead_after_an_evening_away():
    press(panel := with_reserves(), "Player Nia 2 in reserve")
    lines = len(panel.party.journal)
    press_twice(panel, "Make lead: Pidgey")
    assert len(panel.party.journal) == lines + 1
    assert "House rule Each player has one lead" in said(within(panel, "Party"), "hint")
    do(panel, "player", "Tonight", "Sit out")
    assert [panel.party.name(each) for each in panel.party.going()] == ["Bram", "Growlithe"]
    press(panel, "Come back")
    assert line_ups(panel.party)["Nia"] == ["Nia", "Pidgey", "(Budew)", "(Zubat)"]


def test_a_player_may_change_their_own_lead_and_nothing_else():
    party = (master := with_reserves()).party
    nia, bram = (poketopia.TablePanel(viewer=Viewer.playing(each.id)) for each in party.players)
    show_player(nia, "Nia"), show_player(bram, "Nia")
    assert not {"Leave", "Sit out"} & {*labels(nia)} and not shows(bram, re.compile("^Make lead"))
    press(bram, lead := find(nia, "button", "Make lead: Zubat"))
    assert master.party == party
    press(nia, lead)
    assert line_ups(master.party)["Nia"] == ["Nia", "(Budew)", "Zubat", "(Pidgey)"]


def test_a_lead_stays_as_it_is_during_a_fight():
    meet_them(panel := with_reserves())
    show_player(panel, "Nia")
    assert not shows(panel, re.compile("^Make lead"))


def test_a_member_goes_to_another_player_or_comes_along_as_an_extra():
    show(panel := with_reserves(), "Zubat")
    do(panel, "sheet", "More", "Bram")
    show(panel, "Pidgey"), do(panel, "sheet", "More", "Bring along")
    assert line_ups(panel.party) == {
        "Nia": ["Nia", "Budew", "Pidgey"],
        "Bram": ["Bram", "Growlithe", "(Zubat)"],
    }
    back_to_the_party(panel)
    assert shows(panel, "Pidgey") and not re.search(r"(?i)\bbench", text(panel))


def test_a_player_is_renamed_and_redrawn_with_their_trainer_and_can_leave():
    fill_in(panel := poketopia.TablePanel(), "Wrne"), press(panel, ANOTHER)
    press(panel, "Nia and Budew"), press(panel, "Done adding players")
    for old, new in (("Wrne", "Wren"), ("Nia", "wren"), ("Nia", "Alex")):
        show_player(panel, old), open_tab(panel, "Name")
        fill(panel, "The player's name", new), press(panel, "Use this name")
        assert ("at the table already" in said(panel, "error")) == (new == "wren")
    both = {"Wren": ["Wren", "Pikachu"], "Alex": ["Nia", "Budew"]}
    assert line_ups(panel.party) == both
    open_tab(panel, "Picture"), choose(panel, "Picture", "Ninja"), press(panel, "Use this picture")
    assert panel.party.players[1].picture == panel.party.members[2].picture == "ninja-head"
    do(panel, "player", "Tonight", "Leave")
    assert list(line_ups(panel.party)) == ["Wren"]
    undo(panel)
    assert line_ups(panel.party) == both


def test_foes_are_picked_for_six_full_teams():
    panel = pokaymans.TablePanel()
    for label in texts(panel, ".rules-ready-made strong"):
        press(panel, label)
    press(panel, "Done adding players")
    party = panel.party
    for player in [*party.players] * 5:
        party = party.joined(party.placed(replace(party.along(player)[0], id=new_id()), player))
    campaigns_of(panel).change_party(lambda _: party)
    assert len(texts(panel, ".rules-team-card .rules-member")) == 6 * 7
    work = proposing(party, game_for(panel).bestiary, Skill.NEWCOMER, 0, party.fight)
    assert len(list(islice(work, 20))) == 20  # it once began with more foes than a battle holds
