"""The journal tells the story, and an adventure has a closing screen."""

from dataclasses import replace

import pytest

from rules_lib.engine.adventures.adventure import THE_END, Adventure, Loot, Scene, Way
from rules_lib.engine.parties.journal import Line
from rules_lib.engine.parties.members import Member
from rules_lib.play.campaigns import Campaigns
from rules_lib.play.fight_logs import log_behind
from rules_lib.play.scenes import overruled
from rules_lib.play.walks import Walker, set_out
from rules_lib.poketopia import Pokemon
from rules_lib.widgets import poketopia
from tests.backstage import campaigns_of, workspace_of
from tests.driver import press, shows, text, texts, unfold, within
from tests.tables import WITH_FIGHTS, campaign, start_a_fight, started, undo


def rule(panel, *touch, **how):
    campaigns_of(panel).change(lambda c: overruled(c, lambda f: f.overrule(*touch, **how)))


@pytest.mark.parametrize("kind", WITH_FIGHTS)
def test_a_fight_is_a_line_with_its_log_behind_it_and_what_was_ruled_after_it(kind):
    panel = started(kind)
    ours = start_a_fight(panel).view().sides[0].fighters[0]
    rule(panel, "hurt", ours.id, amount=1), rule(panel, "end", what="The bell rings.")
    fight, storage = campaign(panel).scene.fight, workspace_of(panel).storage
    *_, line, ruled = Campaigns(campaigns_of(panel).game, storage).current.party.journal
    assert line.text.endswith("The bell rings.")
    assert ruled.text.startswith(f"The game master hurts {ours.name}.")
    journal = within(panel, "Journal")
    assert not texts(journal, "ol li")
    log = texts(unfold(journal, line.text), "ol li")
    assert all(told.startswith(each.title) for told, each in zip(log, fight.log, strict=False))
    wounds = log[len(fight.log) :]
    assert any(each.startswith(ours.name) for each in wounds)


def test_a_damaged_log_says_so():
    assert log_behind(Line("A fight.", log="eNo")) == ["This log is damaged, and cannot be read."]


def test_an_adventure_closes_on_what_the_party_did():
    panel = started(poketopia.TablePanel)
    campaigns = campaigns_of(panel)
    cave = Adventure(
        id="cave",
        title="The Cave",
        scenes=[
            Scene(id="a", title="Mouth", loot=Loot(things=("Great Ball",))),
            Scene(id="b", title="Never seen", loot=Loot(things=("Master Ball",))),
        ],
    )

    def step(deed):
        campaigns.change(lambda now: deed(Walker(now, campaigns.game.guide)))

    campaigns.change(lambda now: set_out(now, cave))
    step(lambda walker: walker.looted(None))
    zubat = Member("z", Pokemon(species="Zubat"))
    campaigns.change(lambda c: replace(c, party=c.party.with_catch(zubat, c.party.members[0])))
    step(lambda walker: walker.gone(Way(label="", to=THE_END)))
    closing = text(within(panel, "Scene"))
    for said in ("You finished The Cave!", "New: Zubat", "1 place", "You won Great Ball."):
        assert said in closing
    assert "Master Ball" not in closing
    press(panel, "What next?")
    assert "You finished" not in text(within(panel, "Scene"))
    undo(panel)
    assert shows(panel, "What next?")
