"""An adventure's closing screen: who came through, who joined them, and what they did."""

from typing import Any

from rules_lib.engine.adventures.adventure import Adventure
from rules_lib.engine.adventures.guide import Guide
from rules_lib.engine.adventures.walk import Walk
from rules_lib.engine.parties.party import Party
from rules_lib.engine.text.html import Html, join, tag
from rules_lib.engine.text.words import count, listed, when
from rules_lib.play.commands import Command
from rules_lib.store.campaign import Campaign

from ..kit.buttons import actions, button
from ..kit.looks import member_looks
from ..kit.sentences import sentence
from ..kit.tokens import icon, token
from .story import loot_text


class CloseTheBook(Command):
    """Put the closing screen away."""


def _heroes(party: Party[Any], walk: Walk) -> Html:
    looks, teams = member_looks(party.members), []
    for player in party.players:
        team = party.team(player)
        new = [m for m in team if walk.set_out_with and m.id not in walk.set_out_with]
        if shown := [each for each in team if not each.benched or each in new]:
            friends = [party.name(each) for each in new if not party.is_trainer(each)]
            teams.append(
                tag(
                    "li",
                    tag("span.rules-band", [token(looks[each.id], "small") for each in shown]),
                    tag("strong", party.player_names[player.id]),
                    when(friends, tag("span.rules-hint", f"New: {listed(friends)}")),
                )
            )
    return tag("ul.rules-heroes", teams)


def _deeds(adventure: Adventure, walk: Walk, guide: Guide[Any]) -> list[str]:
    done = [(each, walk.done[each.id]) for each in adventure.scenes if each.id in walk.done]
    passed = sum(progress.verdict == "pass" for _, progress in done)
    foes = sum(len(scene.foes) for scene, progress in done if progress.fight == "over")
    found = [scene.loot for scene, progress in done if progress.looted]
    found += [s.trial.prize for s, progress in done if s.trial and progress.verdict == "pass"]
    treasure = loot_text(found, guide)
    return [
        f"You explored {count(len(walk.done.keys() | {walk.at}), 'place')}.",
        when(passed, f"You passed {count(passed, 'test')}."),
        when(foes, f"You got past {count(foes, 'foe')}."),
        when(treasure, f"You won {treasure}."),
    ]


def closing_html(campaign: Campaign, guide: Guide[Any], *, in_charge: bool) -> Html:
    """Empty unless an adventure has just come to its end."""
    if not (finished := campaign.finished_adventure):
        return Html()
    adventure, walk = finished
    on = button(CloseTheBook(), "What next?", style="rules-primary")
    return tag(
        "div.rules-the-end",
        tag("p.rules-the-end-title", icon("trophy-cup"), "The end"),
        sentence(f"You finished {adventure.title}!", "rules-question"),
        _heroes(campaign.party, walk),
        tag("ul", join(tag("li", each) for each in _deeds(adventure, walk, guide) if each)),
        when(in_charge, actions(on)),
        data_key="the-end",
        data_reveal=True,
    )
