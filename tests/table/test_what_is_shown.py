"""The screen, the paper and the journal say what has really happened."""

import re
from dataclasses import replace

import pytest

from rules_lib import mystery_dungeon, opkrpg, pokaymans, poketopia
from rules_lib.engine.adventures.adventure import Adventure, Scene
from rules_lib.engine.parties.journal import as_text
from rules_lib.games import GAMES
from rules_lib.play import scenes
from rules_lib.widgets import opkrpg as opkrpg_panels
from rules_lib.widgets import poketopia as panels
from rules_lib.widgets.poketopia.cards import card
from tests.backstage import campaigns_of
from tests.driver import figures, fill, finished, html, open_tab, press, said
from tests.tables import campaign, started


def lines_after(party, fight):
    return [line.text for line in party.after(fight).journal[len(party.journal) :]]


def test_a_card_gives_hp_as_a_number_and_not_as_a_die():
    hp = re.search("<li><span>HP</span>(.*?)</li>", card(poketopia.Pokemon(species="Snorlax")))[1]
    number = poketopia.Pokemon(species="Snorlax").fighter.hp
    assert set(re.findall(r"\d+", re.sub("<[^>]*>", " ", hp))) == {str(number)}


def test_a_badge_in_opkrpg_shows_the_damage():
    campaigns = campaigns_of(panel := started(opkrpg_panels.TablePanel))
    foe = opkrpg.Fighter(name="Vex")
    campaigns.change(lambda now: scenes.begun(now, now.party.fight([foe], seed=1)))
    campaigns.change(lambda c: scenes.overruled(c, lambda f: f.overrule("hurt", "Vex", amount=23)))
    assert (said(panel, "pop"), "23 damage" in said(panel, "left")) == ("−23", True)


def test_the_pidgey_that_is_caught_is_the_one_that_joins():
    party = poketopia.Party(["Mewtwo"], bag={"Master Ball": 1})
    fight = party.fight(["Pidgey"] * 2, seed=1).overrule("remove", "Pidgey 1").play_out()
    heading, *lines = lines_after(party, fight)
    assert heading == "Against 2 Pidgey: The party won! Pidgey 2 is caught!"
    assert "The party catches Pidgey." in lines
    assert party.after(fight).members[-1].id == fight.position.stakes.cast["Pidgey 2"].id


def test_catching_a_member_who_was_put_among_the_foes_ends_the_fight():
    party = poketopia.Party(["Mewtwo", "Metapod"], bag={"Master Ball": 1})
    mewtwo, metapod = party.members
    fight = party.fight(["Zubat"], who=[mewtwo], seed=1)
    fight = fight.overrule("add", "Metapod", side=1, newcomer=metapod).overrule("remove", "Zubat")
    fight = fight.play_out()
    assert "Metapod is back with the party." in lines_after(party, fight)
    assert party.after(fight).names == party.names


@pytest.mark.parametrize(
    ("party", "grow"),
    [
        (
            poketopia.Party([poketopia.Pokemon(species="Budew", xp=50)]),
            lambda party, who: party.trained(who, "hp"),
        ),
        (
            poketopia.Party([poketopia.Pokemon(species="Magikarp", xp=50)]),
            lambda party, who: party.evolved(who),
        ),
        (
            pokaymans.Party([pokaymans.Pokemon(species="Magikarp")]),
            lambda party, who: party.changed(who, sheet=replace(who.sheet, species="Snorlax")),
        ),
        (
            mystery_dungeon.Party([mystery_dungeon.Explorer.quick("Eevee", level=5)]),
            lambda p, who: p.changed(who, sheet=mystery_dungeon.Explorer.quick("Eevee", level=30)),
        ),
    ],
)
def test_gaining_hp_revives_nobody_and_still_helps_the_wounded(party, grow):
    (who,) = party.members
    full = party.meter(who).full
    fainted = grow(party.hurt(who, full), who).meter(who)
    assert (fainted.left, fainted.full > full) == (0, True)
    if full > 1:
        assert grow(party.hurt(who, 1), who).meter(who).left == fainted.full - 1


def test_a_name_cannot_turn_the_words_after_it_backwards():
    campaigns = campaigns_of(panel := started(panels.TablePanel))
    sheet = poketopia.Pokemon(species="Eevee", name="Eve\u202e")
    campaigns.change_party(lambda party: party.joined(sheet))
    assert "Eve joins the party." in as_text(panel.party.journal)
    assert "\u202e" not in html(panel)
    fill(panel, "Its name", "Kanto\u202e")
    assert campaign(panel).name == "Kanto"


def test_a_chart_shows_quotation_marks_as_they_are(workspace):
    started(panels.TablePanel)
    scene = Scene(id="a", title='"Boo" <3', foes=[poketopia.Pokemon(species="Zubat")])
    adventure = Adventure(id="boo", title="Boo", scenes=[scene])
    workspace.campaigns(GAMES["poketopia"]).change(lambda now: now.keeping(adventure))
    open_tab(panel := panels.PreparePanel(), "Adventures"), press(panel, "Open")
    assert figures(finished(panel))[0]["data"][0]["y"] == ['1. "Boo" &lt;3']
