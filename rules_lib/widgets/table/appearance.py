"""The activity in which a member's token is chosen."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from rules_lib.engine.parties.members import Member
from rules_lib.engine.parties.party import Party
from rules_lib.play.activities import Deed
from rules_lib.play.form import Inputs

from ..kit.controls import Select
from ..kit.gallery import Gallery
from ..kit.looks import is_person, member_look
from ..kit.tokens import COLOURS, creature_icons, people_icons, token
from .host import Activity, Share


def appearance(party: Party[Any], member: Member[object]) -> Activity:
    def deeds(asked: Inputs) -> Iterator[Deed]:
        picture, colour = asked["token"]["picture"], asked["colour"]
        if (chosen := replace(member, picture=picture, colour=colour)) != member:
            after = party.changed(member, picture=picture, colour=colour)
            yield Deed(
                "Use this token",
                lambda _roll: after.told(f"{party.name(member)} has a new token."),
                token(member_look(chosen, party.members), "small"),
                primary=True,
            )

    people, creatures = people_icons(), creature_icons()
    first, others = (people, creatures) if is_person(vars(member.sheet)) else (creatures, people)
    own = member_look(replace(member, picture=""), party.members)
    known = member.colour if member.colour in COLOURS else ""
    asks = (
        Gallery("token", "Picture", member.picture, first | others | first, look=own, own=True),
        Select("colour", "Colour", known, {"": "Its own"} | COLOURS),
    )
    return Activity("Token", deeds, asks, share=Share.ALL)
