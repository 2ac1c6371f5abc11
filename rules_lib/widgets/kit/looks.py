"""Which token stands for a sheet, a member, or a fighter."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from itertools import takewhile
from typing import Any

from rules_lib.engine.parties.members import Member
from rules_lib.engine.parties.party import Party
from rules_lib.engine.parties.players import Player
from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.html import Html
from rules_lib.pokedex.creatures import mentioned
from rules_lib.pokedex.records import picked

from .tokens import Look, anyones_icons, look_of, people_icons, person_look, token


def _types(parts: Mapping[str, Any]) -> list[str]:
    return parts.get("types") or [parts[t] for t in ("type", "second_type") if parts.get(t)]


def is_person(parts: Mapping[str, Any]) -> bool:
    """For a sheet's fields, or a form's record of them."""
    if parts.get("species"):
        return False
    if "weapon" in parts or "trainer_class" in parts:
        return True
    name = str(parts.get("name") or "")
    return not (_types(parts) or parts.get("level") or mentioned(name) or mentioned(name.title()))


def look_from(parts: Mapping[str, Any]) -> Look:
    """For a sheet's fields, or a form's record of them."""
    name, species = str(parts.get("name") or ""), parts.get("species")
    if species:
        return look_of(picked(species) if isinstance(species, Mapping) else species)
    if is_person(parts):
        return person_look(name)
    unknown = bool(parts.get("level") and not mentioned(name))
    return look_of(name, _types(parts) or ["normal"] * unknown)


def portrait(sheet: object, look: Look | None = None) -> Html:
    """To go before the name on a card. A member's card gives its `look`."""
    return token(look or look_from(vars(sheet)), "small")


def _as_chosen(look: Look, member: Member[Any]) -> Look:
    """A choice that this edition lacks is passed over, and so is a photo that was left behind."""
    with suppress(RulesError):
        look = look.chosen(colour=member.colour)
    with suppress(RulesError):
        look = look.chosen(member.picture)
    return look


def member_looks(members: Iterable[Member[Any]]) -> dict[str, Look]:
    """By id, for a whole party. No person starts with the picture of one who joined before."""
    looks, taken = {}, set[str]()
    for member in members:
        own = look_from(vars(member.sheet))
        if is_person(vars(member.sheet)):
            if own.icon in taken:
                free = (each for each in (*anyones_icons(), *people_icons()) if each not in taken)
                own = replace(own, icon=next(free, own.icon))
            taken |= {own.icon, member.picture}
        looks[member.id] = _as_chosen(own, member)
    return looks


def member_look(member: Member[Any], party: Iterable[Member[Any]] = ()) -> Look:
    """Give the members of any `party` that it is in, so that its people all look different."""
    others = party if is_person(vars(member.sheet)) else ()
    before = takewhile(lambda each: each.id != member.id, others)
    return member_looks([*before, member])[member.id]


def player_look(party: Party[Any], player: Player) -> Look:
    """Their trainer's, or else their own picture, or else their first member's."""
    if not (trainer := party.trainer_of(player)) and player.picture:
        look = person_look(party.player_names[player.id])
        with suppress(RulesError):
            look = look.chosen(player.picture)
        return look
    return member_look(trainer or party.team(player)[0], party.members)


def fighter_look(name: str, known: Mapping[str, Look]) -> Look:
    """Fighters who share a name have a number after it."""
    return known.get(name) or known.get(name.rpartition(" ")[0]) or look_of(name)
