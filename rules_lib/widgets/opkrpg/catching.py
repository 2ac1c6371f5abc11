"""Catching a wild Pokémon that the party has beaten on a walk."""

from collections.abc import Iterator
from functools import partial
from typing import cast

from rules_lib.engine.parties.players import Player
from rules_lib.engine.text.details import roll_detail, stock
from rules_lib.engine.text.html import join, tag
from rules_lib.engine.text.words import some, when
from rules_lib.opkrpg import Party
from rules_lib.opkrpg.prep.catching import after_trying, balls_in_bag, catch_test
from rules_lib.opkrpg.rulings import CATCHING
from rules_lib.opkrpg.sheets.things import BALL
from rules_lib.play.activities import Deed, Roller
from rules_lib.play.form import Inputs
from rules_lib.play.outings import beaten_in_the_wild, tried_for
from rules_lib.store.campaign import Campaign

from ..table.deeds import view
from ..table.foes import foe_token
from ..table.host import Activity, Share
from ..table.usual import marked


def catching(campaign: Campaign, player: Player) -> Activity | None:
    if not (beaten := beaten_in_the_wild(campaign)):
        return None
    party, wild = cast(Party, campaign.party), beaten[0]
    name = party.called(wild.sheet)

    def attempt(roll: Roller, *, ball: str) -> Campaign:
        return tried_for(campaign, wild.id, after_trying(party, player, wild, roll, ball=ball))

    def deeds(_asked: Inputs) -> Iterator[Deed]:
        plain = party.as_played(catch_test(party, player, ball=""))
        odds = roll_detail("a Hard Empathy test", plain.chance())
        yield Deed("Make friends", partial(attempt, ball=""), odds, id=f"charm {wild.id}")
        for ball in balls_in_bag(party) or [BALL]:
            have: str = "you have none: buy some in town"
            if left := party.bag.get(ball):
                bonus, helped = party.numbers(ball)["bonus"], catch_test(party, player, ball=ball)
                have = roll_detail(f"adds {bonus}, {stock(left)}", party.as_played(helped).chance())
            throw = partial(attempt, ball=ball)
            yield Deed(f"Throw {some(ball)}", throw, have, id=f"throw {wild.id} {ball}")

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
    return Activity("", deeds, about=about, share=Share.ALL)
