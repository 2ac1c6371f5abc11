"""A link or a file holds only what its reader may know, unless the sender says otherwise."""

import json
import re
from dataclasses import replace
from random import Random

import pytest

from rules_lib import opkrpg
from rules_lib.engine.adventures.adventure import Adventure, Challenge, Loot, Scene, Trial, Way
from rules_lib.engine.rules.cards import FULL_DECK
from rules_lib.games import GAMES
from rules_lib.mystery_dungeon import Fighter
from rules_lib.play.scenes import answered, begun, fighters
from rules_lib.play.sending import Packer
from rules_lib.play.story_files import story_from
from rules_lib.play.walks import Walker, set_out
from rules_lib.store.campaign import Campaign, FightScene
from rules_lib.store.codes import read_code, write_code
from rules_lib.store.parcels import parcel_file, write_parcel
from rules_lib.store.prepared import write_prepared
from rules_lib.widgets import pokaymans
from rules_lib.widgets.table.overruling import standings
from tests.backstage import campaigns_of, game_for
from tests.driver import html, text
from tests.table.devices import (
    device,
    file,
    foes,
    hand,
    handing_over,
    keep,
    link,
    paste,
    take,
    ways_to_take,
)
from tests.tables import WITH_FIGHTS, campaign, game_of, play_on, start_a_fight

GAME = GAMES["mystery-dungeon"]
CAVE = Adventure(
    id="cave",
    title="The Cave",
    notes="<plot>",
    scenes=[
        Scene(
            id="a",
            title="<mouth>",
            text="<drips>",
            notes="<trap>",
            trial=Trial(
                skill="Search", passed="<found>", failed="<missed>", prize=Loot(things=["<prize>"])
            ),
            foes=[Fighter(name="<bat>", hp=1)],
            loot=Loot(things=["<loot>"]),
            ways=[Way("<left>", "b"), Way("<right>", "unreached")],
        ),
        Scene(id="b", title="<pool>", text="<splash>"),
        Scene(id="unreached", title="<lair>", text="<roar>", foes=[Fighter(name="<boss>", hp=9)]),
    ],
)
WORDS = {part.partition(">")[0] for part in json.dumps(write_prepared(GAME, CAVE)).split("<")[1:]}


def told(text):
    return {each for each in WORDS if f"<{each}>" in text or f"&lt;{each}&gt;" in text}


def walk(panel, step):
    campaigns_of(panel).change(lambda now: step(Walker(now, GAME.guide)))


def test_a_player_is_given_each_part_only_once_the_party_has_come_to_it():
    keep(master := device(playing=True), CAVE.without_scene("unreached"))
    keep(master, CAVE)  # which its stamp notes
    player, known = device(), set()
    steps = [
        (None, []),
        (lambda _: set_out(campaign(master), CAVE), ["mouth", "drips"]),
        (lambda w: w.ruled(None, passed=False), ["missed", "bat"]),
        (lambda w: w.past_the_foes("Past."), ["loot"]),
        (lambda w: w.passed_up(looted=True), []),
        (lambda w: w.jumped("b"), ["left", "pool", "splash"]),
        (lambda w: w.ended("Home."), []),
    ]
    for step, news in steps:
        if step:
            campaigns_of(master).change(
                lambda now, step=step: step(now.walk and Walker(now, GAME.guide))
            )
        known |= set(news)
        decoded = str(read_code(link(master, "adventure/cave").partition("=")[2]))
        for sent in (file(master, "adventure/cave"), decoded):
            assert told(sent) == known
            assert "unreached" not in sent
        if news or not step:
            hand(master, player, "adventure/cave")
        assert told(repr(campaign(player))) == known >= told(html(player))
    assert "newer copy" in hand(master, player, "adventure/cave", "notes")
    assert campaign(player).adventures == (CAVE,)


@pytest.mark.parametrize("sent_as", ["players", "notes"])
def test_a_players_copy_that_comes_back_never_cuts_down_the_whole(sent_as):
    master, player = device(playing=True), device()
    campaigns_of(master).change(lambda now: set_out(now, CAVE))
    stale = link(master, "adventure/cave")
    walk(master, lambda walker: walker.jumped("b"))
    hand(master, player, "adventure/cave")
    assert "older copy" in paste(player, stale)
    assert "already have" in paste(master, link(player, "adventure/cave", sent_as))
    theirs = campaign(player).adventures[0].without_scene("b")
    keep(player, theirs.with_scene(replace(theirs.scenes[0], text="It pours.", notes="Mine")))
    assert "newer copy" in hand(player, master, "adventure/cave", sent_as)
    reworded = CAVE.with_scene(replace(CAVE.scenes[0], text="It pours."))
    assert campaign(master).adventures == (reworded,)


def test_version_2s_copy_for_a_player_never_cuts_down_the_whole():
    keep(master := device(playing=True), CAVE)
    thing = write_prepared(GAME, CAVE.without_notes().without_scene("b"))
    stamps = {"adventure/cave": {"changes": {"other": 9}, "abridged": True}}
    parts = {"v": 2, "game": GAME.slug, "kind": "adventure", "thing": thing, "stamps": stamps}
    assert "adds nothing" in paste(master, write_code(parts))


MARSH = story_from(
    GAME,
    """# The Marsh
    id: marsh
    goal: <goal>
    ## Bank
    sign: trail
    > <mud>
    > [if hiddenword] <thanks>
    foes: Wooper, Quagsire
    trainer: <rival>
    win: <won>
    lose: <lost>
    badge: <badge>
    joins: Lotad
    way: <wade> -> hiddenscene [after win; remember hiddenword]
    way: <sink> -> end [after lose]
    ## <island>
    id: hiddenscene
    sign: boss
    hint: <hint>
    foes: Swampert
    """,
)


def test_sized_foes_and_remembered_words_give_nothing_away_ahead():
    master = device(playing=True)
    campaigns_of(master).change(lambda now: set_out(now, MARSH))

    def sent():
        return set(
            re.findall(
                r"<\w+>|hidden\w+|Wooper|Quagsire|Lotad|Swampert", file(master, "adventure/marsh")
            )
        )

    assert sent() == (known := {"<goal>", "<mud>", "<rival>", "Wooper"})
    walk(master, lambda walker: walker.past_the_foes("Past."))
    assert sent() == (known := known | {"<won>", "<badge>", "Lotad"})
    walk(master, lambda walker: walker.passed_up(looted=True))
    assert sent() == known


@pytest.mark.parametrize("reworded", [False, True])
def test_a_players_copy_that_comes_back_never_takes_away_a_condition(reworded):
    master, player = device(playing=True), device()
    campaigns_of(master).change(lambda now: set_out(now, MARSH))
    hand(master, player, "adventure/marsh")
    if reworded:
        (theirs,) = campaign(player).adventures
        keep(player, theirs.with_scene(replace(theirs.scenes[0], text="Squelch.")))
    assert re.search("already have|adds nothing", paste(master, link(player, "adventure/marsh")))
    assert campaign(master).adventures == (MARSH,)


def test_two_game_masters_changes_to_the_new_parts_are_named_and_joined():
    master, friend, bank = device(playing=True), device(), MARSH.scenes[0]
    keep(master, MARSH), hand(master, friend, "adventure/marsh", "notes")
    assert campaign(friend).adventures == (MARSH,)
    harder = Challenge(species=bank.challenge.species, trainer="<rival>", hardness="hard")
    keep(master, MARSH.with_scene(replace(bank, lost="Glug.")))
    keep(friend, replace(MARSH, goal="Out").with_scene(replace(bank, challenge=harder, hint="Wet")))
    paste(master, link(friend, "adventure/marsh", "notes"))
    assert "now Out" in text(master)
    assert "changes to its foes to suit the party and hint" in text(master)
    take(master)
    both = replace(bank, challenge=harder, hint="Wet", lost="Glug.")
    assert campaign(master).adventures == (replace(MARSH, goal="Out").with_scene(both),)


def test_a_scene_that_cannot_be_joined_is_asked_about_without_its_notes():
    master, friend, pool = device(playing=True), device(), CAVE.scene("b")
    keep(master, CAVE), hand(master, friend, "adventure/cave", "notes")
    keep(master, CAVE.with_scene(replace(pool, foes=CAVE.scenes[0].foes, notes="<new>")))
    keep(friend, CAVE.with_scene(replace(pool, challenge=Challenge(species=["Zubat"]))))
    paste(master, link(friend, "adventure/cave", "notes"))
    assert "all of their scene" in text(master)
    assert "<new>" not in text(master)


def moments(kind, fights):
    """Campaigns all through fights and trips with random choices, each with its seed."""
    master = device(kind, playing=True)
    theirs, before, chance = foes(master), campaign(master), Random(25)
    wild = ["Zubat", "Rattata"]
    for number in range(fights):
        seed, party = chance.getrandbits(64), before.party
        trip = number % 2 and hasattr(party, "trip")
        fight = party.trip(wild, seed=seed) if trip else party.fight(theirs, seed=seed)
        now = begun(before, fight)
        now = replace(now, scene=replace(now.scene, computer=()))
        for _ in range(40):
            yield seed, now
            if not now.fight:
                break
            now = answered(now, [chance.choice(now.fight.pending.options).key])


def cards_in(text):
    return {card for card in FULL_DECK if card in text}


@pytest.mark.parametrize("kind", WITH_FIGHTS, ids=game_of)
def test_no_moment_of_a_fight_gives_away_its_seed_or_a_hidden_card(kind):
    game, hidden_cards = game_for(kind), 0
    for seed, now in moments(kind, 8):
        packer, fight = Packer(game, now, "me", 1), now.scene.fight
        safe, whole = (parcel_file(game, packer.parcel("fight", secrets=s)) for s in (False, True))
        assert str(seed) in whole
        assert str(seed) not in safe
        assert '"seed"' not in safe
        seen = {die.drawn for entry in fight.log for step in entry.steps for die in step.dice}
        hidden = cards_in(whole) - seen
        assert not hidden & cards_in(safe)
        hidden_cards += len(hidden)
    assert bool(hidden_cards) == (game.slug == "pokaymans")


@pytest.mark.parametrize("kind", WITH_FIGHTS, ids=game_of)
def test_at_any_moment_a_member_goes_with_the_health_that_the_table_shows(kind):
    for _, now in moments(kind, 4):
        shown = standings(now.fight) if now.fight else {}
        for id, fighter in fighters(now).items():
            if fighter in shown:
                sent = Packer(game_for(kind), now, "me", 1).parcel("member", id).thing
                assert replace(now.party, members=[sent]).meter(id).left == shown[fighter].left


def test_a_secret_plan_does_not_travel_to_the_other_side():
    game, party = GAMES["opkrpg"], opkrpg.Party([opkrpg.Fighter(name="Bo")])
    fight = party.fight([opkrpg.Fighter(name="Foe")], seed=1)
    while fight.pending.question != "What will Bo try?":
        fight = fight.choose(fight.pending.advice)
    plans = [each.key for each in fight.pending.options][:3]
    scenes = [FightScene(fight.choose(each), computer=()) for each in plans]
    packers = [Packer(game, Campaign("c", "Ours", party, each), "me", 1) for each in scenes]
    for secrets, different in [(False, 1), (True, 3)]:
        sent = {str(write_parcel(game, each.parcel("fight", secrets=secrets))) for each in packers}
        assert len(sent) == different


def test_each_table_rolls_its_own_dice_unless_the_whole_game_is_passed_on():
    master, player, trusted = device(playing=True), device(), device()
    seed = start_a_fight(master).position.seed
    hand(master, player, "fight/"), hand(master, trusted, "fight/", "notes")
    assert campaign(player).fight.position.seed != seed == campaign(trusted).fight.position.seed
    play_on(player, 1), hand(player, master, "fight/")
    assert campaign(master).fight.position.seed == seed


def test_a_card_game_can_only_be_watched_and_says_how_to_play_on():
    master, friend = device(pokaymans.TablePanel, playing=True), device(pokaymans.TablePanel)
    start_a_fight(master), play_on(master, 3)
    with handing_over(master, "fight/") as fold:
        assert "choose “Pass the whole game on”" in text(fold)
    assert "a fight to watch" in paste(friend, link(master, "fight/"))
    assert campaign(master).fight.log[-1].title in html(friend)
    assert not ways_to_take(friend)
