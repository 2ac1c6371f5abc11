"""Meeting a wild Pokémon on a walk, and rolling to win it over."""

from collections.abc import Iterator
from random import Random
from typing import cast

from rules_lib.core_roll import Party
from rules_lib.core_roll.rules.pools import GatheredRoll, pool_name
from rules_lib.core_roll.rulings import WILD_POKEMON
from rules_lib.engine.parties.players import Player
from rules_lib.engine.text.details import roll_detail
from rules_lib.engine.text.html import join, tag
from rules_lib.play.activities import Deed, Roller
from rules_lib.play.form import Inputs
from rules_lib.play.matches import familiar_dwellers
from rules_lib.play.outings import Outing
from rules_lib.pokedex.habitats import PLACES, dweller_names
from rules_lib.store.campaign import Campaign

from ..kit.tokens import look_of, token
from ..table.deeds import emblem, view
from ..table.host import Activity, Share, Signs
from ..table.usual import giving, marked
from .rolling import plain_rolls


def walk(party: Party, outing: Outing) -> Deed:
    def meet(_roll: Roller) -> Party:
        big = set(dweller_names(threat="big"))
        small = [each for each in familiar_dwellers(outing.place) if each not in big]
        return party.meeting(Random(outing.seed).choice(small), outing.place)

    picture = view(outing.place, emblem("high-grass", "grass"))
    return Deed(Signs.grass, meet, f"Who lives in {PLACES[outing.place]}?", picture=picture)


def catching(campaign: Campaign, player: Player) -> Activity | None:
    party = cast(Party, campaign.party)
    if not (wild := party.met):
        return None
    member = party.face_of(player)

    def deed(using: str, rule: GatheredRoll) -> Deed:
        def attempt(roll: Roller) -> Party:
            return party.tried_to_catch(member, roll(rule).outcome)

        odds = roll_detail(pool_name(rule.pool), party.as_played(rule).chance())
        how = f"How does {party.name(member)} win it over?"
        return Deed(using, attempt, odds, how, player=player.id)

    def deeds(_asked: Inputs) -> Iterator[Deed]:
        yield from (deed(*each) for each in plain_rolls(party, member).items())
        yield Deed("Leave it in peace", giving(party.parted, f"The party leaves {wild} in peace."))

    picture = view(party.met_in, token(look_of(wild)))
    rule = "Say what you do, and roll once. On a 4 or 5 it joins you, but you are Tired."
    about = join(
        tag("span.rules-wild", picture, f"Will you catch {wild}?"),
        marked(WILD_POKEMON.evidence, rule),
    )
    return Activity("", deeds, about=about, share=Share.MARKED)
