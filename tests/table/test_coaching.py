"""The coach on stage: hints, how a fight went, and trying a turn again."""

import re
from dataclasses import replace

import pytest

from rules_lib import mystery_dungeon, poketopia
from rules_lib.engine.parties.teams import with_player
from rules_lib.engine.text.details import OddsStyle
from rules_lib.play.scenes import answered, begun
from rules_lib.play.slips import forget_slip, slips_in
from rules_lib.play.viewers import BIG_SCREEN, Viewer
from rules_lib.widgets import pokaymans as card_panels
from rules_lib.widgets.mystery_dungeon import EncounterPanel, TablePanel
from rules_lib.widgets.poketopia import BattlePanel
from tests.backstage import campaigns_of, game_for, put_in_play, workspace_of
from tests.driver import (
    Control,
    decide,
    find,
    finished,
    html,
    press,
    select,
    shows,
    text,
    texts,
    within,
)
from tests.tables import WITH_FIGHTS, campaign, game_of, play_on, start_a_fight, started
from tests.test_coach import BITE, TACKLE, against_a_ghost, at_a_turn

HINT, AGAIN = "Give me a hint", "Try that turn again"


def hint(panel):
    return " ".join(texts(finished(panel), ".rules-coach-says"))


def lifted(panel):
    return Control(select(panel, ".rules-coach-says button")[0])


def play(panel, key):
    """That choice, and then the computer's."""
    decide(panel, key)
    while pending := panel.fight.pending:
        decide(panel, pending.advice)
    return finished(panel)


def after_a_slip():
    return play(put_in_play(EncounterPanel(), against_a_ghost()), TACKLE)


@pytest.mark.parametrize("kind", WITH_FIGHTS, ids=game_of)
def test_a_hint_at_the_table_has_a_button_that_plays_it(kind):
    start_a_fight(panel := started(kind))
    assert not shows(panel, HINT)
    while not shows(panel, HINT):
        play_on(panel, 1)
    before = campaign(panel).fight
    press(panel, HINT)
    assert ", because " in hint(panel)
    assert campaign(panel).fight is before
    for screen in (kind(viewer=BIG_SCREEN), kind(viewer=Viewer.playing("nobody"))):
        assert not select(screen, ".rules-coach-says")
    while hint(panel):
        press(panel, lifted(panel))
    assert campaign(panel).scene.fight.position != before.position


def test_a_hint_says_why_and_leads_through_its_settings():
    stats = {"attack": 3, "special_attack": 3, "defense": 3, "special_defense": 3}
    ours = poketopia.Fighter(**stats, hp=1, speed=9, moves=["Tackle", "Water Gun"])
    slug = poketopia.Fighter(**stats, hp=2, types=["rock", "fire"])
    fight = poketopia.Battle(*(poketopia.Team(members=[each]) for each in (ours, slug)), seed=2)
    panel = put_in_play(BattlePanel(), at_a_turn(fight).choose("use 0"))
    press(panel, HINT)
    assert "because Rock and Fire types fear it" in hint(panel)
    late = lifted(panel)
    while hint(panel):
        press(panel, lifted(panel))
    assert "uses Water Gun" in panel.fight.log[len(at_a_turn(fight).log)].title
    now = panel.fight
    press(panel, late)
    assert panel.fight is now


def test_a_covered_hand_gets_no_hint():
    decide(panel := card_panels.BattlePanel(second_player="person"), "start")
    assert not shows(panel, HINT)
    press(panel, "Show my cards")
    assert shows(panel, HINT)


def test_a_costly_turn_is_told_and_can_be_tried_again_for_nothing():
    ended = (panel := after_a_slip()).fight
    said = text(within(panel, "How it went"))
    assert re.search(r"Round 1 was a choice\. Tackle wins about \d fights in 10 from there", said)
    assert "because Tackle does nothing to Ghost types." in said
    assert "estimates" in said
    stored = workspace_of(panel).storage.under("")
    press(panel, AGAIN)
    assert not select(panel, ".rules-decision .rules-primary")
    decide(panel, "wait")
    assert hint(panel).startswith("Not quite. Bite does better than Wait, because")
    decide(panel, BITE)
    assert hint(panel).startswith("Yes! Bite is a good choice")
    late = find(panel, "button", re.compile("^Tackle"))
    press(panel, "Back to how it went")
    press(panel, late)
    assert text(within(panel, "How it went")) == said
    assert panel.fight.position == ended.position
    assert workspace_of(panel).storage.under("") == stored


def test_a_clean_fight_is_praised_and_sets_no_drill():
    panel = play(put_in_play(EncounterPanel(), against_a_ghost()), BITE)
    assert "The coach found no choice to change." in text(panel)
    assert not shows(panel, AGAIN)
    assert slips_in(workspace_of(panel).storage, game_for(panel)) == []


def test_the_coach_stays_off_until_it_is_turned_on():
    press(panel := after_a_slip(), "Turn the coach off")
    panel = play(put_in_play(EncounterPanel(id="other"), against_a_ghost()), TACKLE)
    assert "How it went" not in html(panel)
    press(panel, "Turn the coach on")
    assert shows(finished(panel), AGAIN)


def ghost_at_the_table():
    """Eevee has made its slip, and a friend has looked on."""
    campaigns = campaigns_of(started(TablePanel))
    hero, ghost = (each.sheet for each in against_a_ghost().board.fighters)
    party = with_player(with_player(mystery_dungeon.Party(), [hero]), [hero])
    fight = party.fight([ghost], seed=1, who=party.members[:1])
    campaigns.change(lambda now: begun(replace(now, party=party), at_a_turn(fight)), "A ghost")
    campaigns.change(lambda now: answered(now, [TACKLE]), "A slip")
    return [Viewer.playing(each.id) for each in party.players]


def test_after_a_reload_each_viewer_hears_only_of_their_own_choices():
    own, friend = ghost_at_the_table()
    play_on(table := TablePanel())
    storage, game = workspace_of(finished(table)).storage, game_for(table)
    assert slips_in(storage, game) == ["Best type"]
    forget_slip(storage, game, "Best type")
    assert "was a choice" not in text(within(finished(TablePanel(viewer=friend)), "How it went"))
    assert "was a choice" not in html(finished(TablePanel(viewer=BIG_SCREEN)))
    press(phone := finished(TablePanel(viewer=own)), AGAIN)
    before = campaign(phone)
    decide(phone, BITE)
    assert hint(phone).startswith("Yes!")
    assert campaign(phone) == before
    assert slips_in(storage, game) == []


def test_a_table_with_no_odds_is_given_none():
    ghost_at_the_table()
    play_on(table := TablePanel())
    campaigns_of(table).change(lambda now: replace(now, odds_style=OddsStyle.NONE), "No odds")
    said = text(how := within(finished(table), "How it went"))
    assert "Bite does better there than Tackle, because" in said
    assert not re.search(r"%|\d (times?|fights?) in", said)
    assert not select(how, "svg")
