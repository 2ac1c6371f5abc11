"""Which token stands for a sheet, a member, or a fighter."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from rules_lib.engine.parties.members import Member
from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.html import Html
from rules_lib.pokedex.creatures import mentioned
from rules_lib.pokedex.records import picked

from .tokens import Look, look_of, person_look, token


def look_from(parts: Mapping[str, Any]) -> Look:
    """For a sheet's fields, or a form's record of them."""
    name, species = str(parts.get("name") or ""), parts.get("species")
    if species:
        return look_of(picked(species) if isinstance(species, Mapping) else species)
    if "weapon" in parts or "trainer_class" in parts:
        return person_look(name)
    types = parts.get("types") or [parts[t] for t in ("type", "second_type") if parts.get(t)]
    return look_of(name, types or ["normal"] * bool(parts.get("level") and not mentioned(name)))


def portrait(sheet: object) -> Html:
    """To go before the name on a card."""
    return token(look_from(vars(sheet)), "small")


def member_look(member: Member[Any]) -> Look:
    """A choice from a newer edition's pictures is passed over."""
    own = look_from(vars(member.sheet))
    with suppress(RulesError):
        return own.chosen(member.picture, member.colour)
    return own


def fighter_look(name: str, known: Mapping[str, Look]) -> Look:
    """Fighters who share a name have a number after it."""
    return known.get(name) or known.get(name.rpartition(" ")[0]) or look_of(name)
