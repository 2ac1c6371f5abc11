"""What a Pokémon is, and how a sheet grows. The author's rules for both are lost."""

from dataclasses import replace
from typing import Any

from rules_lib import pokedex
from rules_lib.pokedex.creatures import Species, mentioned

from ..rulings import EVOLVING_GAIN, LEVELS_A_DAY
from .fighter import EVERY_ATTRIBUTE, STAT, Fighter


def species_of(sheet: Fighter) -> Species | None:
    """The one on its sheet, or else the last in its name, as in "Sparky the Pikachu"."""
    if sheet.species:
        return pokedex.species(sheet.species)
    return next(reversed(mentioned(sheet.name or "")), None) if sheet.level else None


def still_itself(new: Fighter, old: Fighter) -> Fighter:
    """A changed sheet, with the old one's species unless it names its own."""
    if not new.level:
        return replace(new, species=None)
    if new.name != old.name and (named := mentioned(new.name or "")):
        # A made-up one goes on the sheet, since its name means nothing without its pack.
        return replace(new, species=None if named[-1].number else named[-1])
    kind = species_of(old)
    return replace(new, species=kind) if kind and not new.species else new


def raised(sheet: Fighter, by: int, *parts: str) -> Fighter:
    """As far as a sheet allows."""
    changes: dict[str, Any] = {name: min(getattr(sheet, name) + by, STAT.high) for name in parts}
    return replace(sheet, **changes)


def after_days(sheet: Fighter, days: int) -> Fighter:
    """Of training. It keeps pace with a wild Pokémon of the same level."""
    sheet = raised(sheet, days, *EVERY_ATTRIBUTE)
    return raised(sheet, LEVELS_A_DAY * days, "level") if sheet.level else sheet


def caught_up(sheet: Fighter, level: int) -> Fighter:
    """A new friend, once it has trained beside a lead of that level."""
    days = max(0, level - sheet.level) // LEVELS_A_DAY
    return replace(after_days(sheet, days), combat_skill=sheet.combat_skill or 1)


def evolved_into(sheet: Fighter, name: str) -> Fighter:
    """A nickname stays as it is."""
    grown, kind = raised(sheet, EVOLVING_GAIN, *EVERY_ATTRIBUTE), species_of(sheet)
    into = kind.relative(name) if kind else pokedex.species(name)
    if kind and sheet.name == kind.name:
        return replace(grown, name=into.name, species=None if into.number else into)
    return replace(grown, species=into)
