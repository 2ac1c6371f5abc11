"""Catching a wild Pokémon that the party has beaten on a walk."""

from collections.abc import Iterator
from typing import Any, cast

from rules_lib.engine.parties.players import Player
from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.details import roll_detail, stock
from rules_lib.engine.text.html import join, tag
from rules_lib.engine.text.words import when
from rules_lib.opkrpg import Party
from rules_lib.opkrpg.rules.attempts import attempt
from rules_lib.opkrpg.rulings import CATCHING
from rules_lib.opkrpg.sheets.things import BALL
from rules_lib.play.activities import Deed, Roller
from rules_lib.play.form import Inputs
from rules_lib.play.outings import beaten_in_the_wild, tried_for
from rules_lib.store.campaign import Campaign

from ..table.deeds import view
from ..table.foes import foe_token
from ..table.host import Activity
from ..table.usual import marked


def catching(campaign: Campaign, player: Player) -> Activity | None:
    if not (beaten := beaten_in_the_wild(campaign)):
        return None
    party, wild = cast(Party, campaign.party), beaten[0]
    name, who = party.called(wild.sheet), party.player_names[player.id]
    member = party.face_of(player)
    options: dict[str, Any] = {"wild_die": party.wild_die, "flubs": party.flubs}
    test = attempt(who, member.sheet, "empathy", difficulty=party.rulings.hard, **options)

    def throw(_roll: Roller) -> Campaign:
        if not party.bag.get(BALL):
            raise RulesError("the bag", f"has no {BALL}. The shop in town sells them.")
        return tried_for(campaign, wild.id, party.stocked(BALL, -1).with_catch(wild, member))

    def charm(roll: Roller) -> Campaign:
        if not party.can_fight(member):
            raise RulesError(party.name(member), "has passed out. Let someone else try.")
        if roll(test).succeeded:
            return tried_for(campaign, wild.id, party.with_catch(wild, member))
        line = f"{who} holds out a hand, but {name} runs off."
        return tried_for(campaign, wild.id, party.told(line))

    def deeds(_asked: Inputs) -> Iterator[Deed]:
        odds = roll_detail("a Hard Empathy test", test.chance())
        yield Deed("Make friends", charm, odds, id=f"charm {wild.id}")
        balls = party.bag.get(BALL, 0)
        have = f"always works, {stock(balls)}" if balls else "you have none: buy some in town"
        yield Deed(f"Throw a {BALL}", throw, have, id=f"throw {wild.id}")

    place = campaign.scene.place if campaign.scene else ""
    which = when(campaign.scene and campaign.scene.tried, "the next ")
    others = when(beaten[1:], f" Then you can try for {len(beaten) - 1} more.")
    about = join(
        tag(
            "span.rules-wild",
            view(place, foe_token(wild.sheet, "medium")),
            f"Will you catch {which}{name}?",
        ),
        marked(CATCHING.evidence, f"You get one try.{others}"),
    )
    return Activity("", deeds, about=about)
