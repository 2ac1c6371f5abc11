"""What a parcel holds, as the table shows it before asking."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from rules_lib.engine.adventures.adventure import Adventure, FoeGroup
from rules_lib.engine.adventures.so_far import NOT_BEGUN
from rules_lib.engine.parties.members import Member
from rules_lib.engine.parties.party import Party
from rules_lib.engine.rules.rulings import Switches
from rules_lib.engine.text.html import Html, join, tag
from rules_lib.engine.text.words import count, when
from rules_lib.play.differences import foes_in_words
from rules_lib.play.sending import glimpse_of
from rules_lib.store.parcels import Glimpse, Parcel, Team

from ..kit.looks import member_looks
from ..kit.sheets import facts
from ..kit.tokens import token
from .host import Host


class Preview(NamedTuple):
    name: str  # as it goes in the middle of a sentence
    html: str


def _adventure(adventure: Adventure) -> Preview:
    """Its scenes are not named, as the reader may be about to play them."""
    fights = sum(bool(each.foes) for each in adventure.scenes)
    noted = adventure != adventure.without_notes()
    about = {
        "It has": "Only its title, as the party has not begun it"
        if adventure.scenes == (NOT_BEGUN,)
        else count(len(adventure.scenes), "scene")
        + when(fights, f", with {count(fights, 'fight')}"),
        "Private notes": "Yes, for the game master only" if noted else "None",
    }
    return Preview(f"the adventure “{adventure.title}”", facts(about))


def _sides(glimpse: Glimpse) -> dict[str, str]:
    pairs = zip(("One side", "The other"), glimpse.sides, strict=False)
    return {label: side for label, side in pairs if side}


def lines_html(title: str, lines: Sequence[str]) -> Html:
    items = join(tag("li", each) for each in lines)
    return when(lines, tag("div", tag("span.rules-label", title), tag("ul", items)))


def glimpse_html(glimpse: Glimpse) -> Html:
    return facts(_sides(glimpse)) + lines_html("What has just happened", glimpse.news)


def _team(party: Party[Any], host: Host[Any]) -> Preview:
    (name,), looks = party.player_names.values(), member_looks(party.members)

    def row(member: Member[object]) -> Html:
        about = tag("span.rules-hint", host.about(party, member))
        glance = tag("span.rules-glance", tag("strong", party.name(member)), " ", about)
        return tag("div.rules-member", token(looks[member.id]), glance)

    return Preview(f"{name}'s team", tag("div.rules-members", map(row, party.members)))


def preview(parcel: Parcel, host: Host[Any], rulings: Switches) -> Preview:
    game, thing = parcel.game, parcel.thing
    if isinstance(thing, Member):
        party = game.party([thing], rulings=rulings)
        meter = party.meter(thing)
        state = [meter.text] if meter and thing.wounds else []
        state += [party.STATUSES.get(each, each) for each in thing.statuses]
        now = when(state, tag("p", tag("strong", "Just now:"), " ", ", ".join(state)))
        return Preview(party.name(thing), now + host.card(party, thing))
    if isinstance(thing, Team):
        return _team(game.party(thing.members, players=[thing.player], rulings=rulings), host)
    if isinstance(thing, FoeGroup):
        foes = facts({"Foes": foes_in_words(game, thing.foes)})
        return Preview(f"the encounter “{thing.name}”", foes)
    if isinstance(thing, Adventure):
        return _adventure(thing)
    sides = _sides(glimpse_of(thing.fight))
    return Preview(
        "this fight", facts({host.period(thing.fight): thing.fight.view().round, **sides})
    )
