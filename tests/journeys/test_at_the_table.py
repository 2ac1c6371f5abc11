"""A journey as it is played: its map, its losses, its teaching, and what it keeps hidden."""

import re
from dataclasses import replace
from functools import partial

import pytest

from rules_lib.engine.adventures.so_far import so_far
from rules_lib.engine.adventures.walk import Due, Progress, Walk
from rules_lib.engine.fights.coach.hints import hinting
from rules_lib.engine.journeys.stories import CHAPTERS
from rules_lib.games import GAMES
from rules_lib.play import coach
from rules_lib.play.journeys import standing
from rules_lib.play.scenes import begun as with_fight
from rules_lib.play.scenes import overruled
from rules_lib.play.story_files import story_from
from rules_lib.play.viewers import BIG_SCREEN, Viewer
from rules_lib.play.walks import Walker, set_out
from rules_lib.poketopia import Pokemon
from rules_lib.widgets.table.host import first_party
from tests.backstage import campaigns_of
from tests.driver import choose, fill, html, labels, offered, press, select, shows, text
from tests.journeys.child import play_until, press_on, scene
from tests.journeys.learner import WITH_JOURNEYS, slug
from tests.tables import campaign, undo, wait_for_the_deed

GAME = GAMES["poketopia"]
in_each_game = pytest.mark.parametrize("game", WITH_JOURNEYS, ids=slug)
STORY = """# The Pond
goal: The Lily Badge
## The Bank
sign: trail
> {player} and {lead} look at the pond.
way: Wade in -> reeds [remember brave]
way: Go round -> hut
## In the Reeds
id: reeds
sign: grass
hint: Something moves
> A secret Lotad.
foes: Lotad
win: It bows.
lose: It laughs.
badge: Lily Badge
way: Cheer -> home [after win]
way: Drip -> home [after lose]
## A Secret Hut
id: hut
sign: shop
town: yes
> A secret shopkeeper.
## Home
> [if brave] You are soaked.
> [if not brave] You are dry.
"""


def begun(game=GAME):
    press(panel := game.panels.AdventurePanel(), re.compile("^Play with"))
    return panel


def at_the_pond():
    press(panel := GAME.panels.TablePanel(), "Quick start")
    pond = story_from(GAME, STORY)
    campaigns_of(panel).change(lambda now: set_out(replace(now, party=now.party.paid(-100)), pond))
    return panel


def in_the_reeds(winner):
    press(panel := at_the_pond(), re.compile("^Wade in"))
    press(panel, "Fight!"), wait_for_the_deed(panel)
    press(panel, "Start the battle")
    campaigns_of(panel).change(partial(overruled, change=partial(_ended, winner)))
    press(panel, "Carry on")
    return panel


def _ended(winner, fight):
    for each in fight.view().sides[1 - winner].fighters:
        fight = fight.overrule("hurt", each.id, amount=each.left) if fight.pending else fight
    return fight.overrule("end", side=winner) if fight.pending else fight


@in_each_game
def test_a_child_who_presses_the_first_button_finishes_a_chapter_and_is_offered_the_next(game):
    press(panel := game.panels.AdventurePanel(), "Make your own players")
    fill(panel, "1. Your name", "Wren")
    choose(panel, re.compile(r"^3\. "), re.compile(f"^{_first_starter(game)}"))
    press(panel, "Join and play")
    play_until(panel, lambda now: now.finished)
    assert standing(campaign(panel)).chapters == {1}
    assert len(campaign(panel).walked["chapter1"].learning.shown) >= 5
    press(again := game.panels.AdventurePanel(), "Chapter 2")
    assert campaign(again).adventure.title == game.stories.chapter(2).title
    assert campaign(again).walk.remembered == campaign(again).walked["chapter1"].remembered


def _first_starter(game):
    return game.party().called(game.table.starters(game.rulings())[0].team[-1])


@pytest.mark.parametrize("viewer", [None, BIG_SCREEN, Viewer.playing("nobody")])
def test_the_map_shows_signs_and_hints_and_nothing_of_what_lies_behind_them(viewer):
    panel = at_the_pond()
    panel = GAME.panels.TablePanel(viewer=viewer) if viewer else panel
    (trail,) = select(panel, ".rules-trail")
    for words in ("The Lily Badge", "Wade in", "Something moves", "Go round", "You are here"):
        assert words in trail.text
    assert not re.search(
        "secret|lotad|reeds|soaked|brave",
        str(select(panel, ".rules-walk, .rules-big-story")[0]),
        re.I,
    )


def test_a_player_and_their_lead_are_named_in_the_story():
    assert re.search("(Nia and Budew|Bram and Growlithe) look at", text(scene(at_the_pond())))


@pytest.mark.parametrize(("way", "line"), [("Wade in", "soaked"), ("Go round", "dry")])
def test_a_choice_is_remembered(way, line):
    press(panel := at_the_pond(), re.compile(f"^{way}"))
    play_until(panel, lambda now: now.walk.at == "home")
    assert re.findall(r"You are (\w+)\.", text(scene(panel))) == [line]


def test_on_a_map_the_party_rests_and_shops_only_where_the_story_lets_it():
    panel = at_the_pond()
    assert not {"Do something else", "Visit town", "Rest"} & set(labels(scene(panel)))
    press(panel, re.compile("^Go round")), press(panel, "Visit town")
    assert shows(panel, "Potion")
    press(panel, "← Back")
    assert "A secret shopkeeper." in text(scene(panel))


def test_a_win_gives_the_badge_and_opens_its_own_way():
    panel = in_the_reeds(winner=0)
    assert "It bows." in text(scene(panel))
    press(panel, "Take it")
    assert (campaign(panel).walk.badges, shows(panel, "Cheer")) == (("Lily Badge",), True)


def test_a_loss_costs_something_each_time_and_the_story_goes_on_without_the_prize():
    panel = in_the_reeds(winner=1)
    assert "It laughs." in text(scene(panel))
    press(panel, "Rest, and try again")
    assert (panel.party.money, shows(panel, "Fight!")) == (75, True)
    undo(panel), press(panel, "Rest, and move on")
    assert (panel.party.money, campaign(panel).walk.badges) == (75, ())
    assert not any(each.wounds for each in panel.party.members)
    assert (shows(panel, "Drip"), shows(panel, "Cheer")) == (True, False)


def test_foes_are_sized_as_their_scene_begins_so_that_getting_ready_pays():
    def with_mewtwo(party):
        return party.changed(party.members[1], sheet=Pokemon(species="Mewtwo"))

    def foes_met():
        press(panel, "Fight!"), wait_for_the_deed(panel)
        foes = campaign(panel).fight.view().sides[1].fighters
        undo(panel)
        return foes

    press(panel := at_the_pond(), re.compile("^Wade in"))
    first = foes_met()
    campaigns_of(panel).change_party(with_mewtwo)
    assert foes_met() == first
    undo(panel), undo(panel)
    campaigns_of(panel).change_party(with_mewtwo)
    press(panel, re.compile("^Wade in"))
    assert foes_met() != first


def test_only_the_game_masters_tools_can_overrule_a_story_on_a_map():
    press(panel := at_the_pond(), re.compile("^Wade in"))
    assert not shows(panel, "Slip past")
    press(panel, "Game master's tools"), press(panel, "Slip past"), press(panel, "← Back")
    assert Walker(campaign(panel), GAME.guide).due is Due.LOOT


def test_tricks_wait_until_they_are_taught_unless_the_reader_wants_them_all():
    panel = play_until(begun(), lambda now: now.fight and now.fight.pending.side == 0)
    assert "prep" not in offered(panel)
    press(panel, "Show me every trick now")
    assert "prep" in offered(panel)
    press(panel, "Teach me tricks a few at a time")
    assert "prep" not in offered(panel)


def test_nobody_is_asked_about_a_trick_that_they_have_not_been_taught():
    panel = play_until(begun(), lambda now: now.fight)
    while campaign(panel).fight:
        assert "counter?" not in text(scene(panel))
        press_on(panel)


@in_each_game
def test_a_rule_comes_with_a_link_and_then_waits_in_the_list(game):
    panel = play_until(begun(game), lambda now: now.walk.learning.tip and not now.scene)
    tip = game.stories.tips[campaign(panel).walk.learning.tip]
    (note,) = select(panel, ".rules-tip")
    assert tip.title in note.text
    assert note.select("a")[0]["href"].startswith(f"../{tip.page.partition('#')[0]}.html")
    press(panel, re.compile("^Rules: "))
    assert tip.title in text(scene(panel))


@in_each_game
def test_the_collection_names_nobody_who_has_not_been_met(game):
    press(panel := begun(game), re.compile(f"^{game.stories.collected}: "))
    last = set(game.stories.collectable(game.stories.chapter(CHAPTERS[-1])))
    hidden = last - {name for name in last if name in " ".join(panel.party.names.values())}
    assert len(select(panel, ".rules-lacking")) >= 15
    assert [name for name in hidden if name in text(scene(panel))] == []


@in_each_game
def test_friends_who_type_one_seed_get_one_run(game):
    def run(seed):
        campaigns_of(table).start("Friends", first_party(game.table, game.rulings()))
        press(table, "A short run"), fill(table, "A word for the seed", seed)
        press(table, "Start the run")
        return campaign(table).adventure

    table = game.panels.TablePanel()
    assert run("Pickle") == run(" pickle ") != run("pie")


def test_a_run_ends_with_its_seed_to_share_and_leaves_the_journey_where_it_was():
    campaigns_of(table := GAME.panels.TablePanel()).start("Alone", ["Pikachu"])
    press(table, "A short run"), press(table, "Start the run")
    assert re.fullmatch(r"\d{4}-\d\d-\d\d", campaign(table).adventure.seed)
    campaigns_of(table).start("Again", ["Pikachu"])
    seed = "2027-01-04"  # it has a test that only a trainer could try
    press(table, "A short run"), fill(table, "A word for the seed", seed)
    press(table, "Start the run")
    play_until(table, lambda now: now.finished)
    assert f"the seed “{seed}”" in text(scene(table))
    assert standing(campaign(table)).next_chapter == 1
    press(table, "A short run")
    assert shows(table, "Start the run")


def test_the_coach_weighs_only_the_tricks_that_are_on_show(monkeypatch):
    def spy(fight, *, allowed, **others):
        weighed.append({each.key for each in fight.pending.options if allowed(each)})
        return hinting(fight, allowed=allowed, **others)

    weighed = []
    monkeypatch.setattr(coach, "hinting", spy)
    panel = play_until(begun(), lambda now: now.fight and now.fight.pending.side == 0)
    press(panel, "Give me a hint")
    assert weighed[0] <= set(offered(panel))
    press(panel, "Show me every trick now"), press(GAME.panels.TablePanel(), "Give me a hint")
    assert "prep" in weighed[1] - weighed[0]


def test_a_lone_child_is_not_shown_the_game_masters_notes():
    campaigns_of(table := GAME.panels.TablePanel()).start("Alone", ["Pikachu"])
    press(table, "Start the story")
    assert "Beldum" in campaign(table).adventure.notes
    assert "Beldum" not in html(table)
    press(table, "Game master's tools")
    assert "Beldum" in html(table)


def test_a_players_copy_has_no_line_whose_condition_came_true_only_later():
    story = story_from(GAME, STORY.replace("at the pond.", "at the pond.\n> [if brave] Unheard."))
    walk = Walk(story.id, "reeds", {"thebank": Progress(left=True)}, remembered=("brave",))
    assert "Unheard" not in repr(so_far(story, walk))


def test_the_first_button_is_a_newcomers_answer_whichever_group_it_is_in():
    party = GAME.party([*first_party(GAME.table, GAME.rulings())], bag={"Master Ball": 1})
    fight = party.fight(["Jirachi"], seed=1)
    fight = fight.at(replace(fight.position, board=fight.board.changed("Jirachi", shy=True)))
    while not fight.pending.plain.startswith("throw"):
        fight = fight.choose(fight.pending.answer("newcomer"))
    campaigns_of(table := GAME.panels.TablePanel()).start()
    campaigns_of(table).change(lambda now: with_fight(replace(now, party=party), fight))
    assert next(iter(offered(table))) == "throw master"
