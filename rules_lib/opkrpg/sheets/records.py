"""Each kind of sheet, to and from the plain record that a form holds."""

from rules_lib.engine.parties.sheets import Parts, SheetKind

from .fighter import Fighter

_ZERO_IS_NONE = ("combat_skill", "acrobatics", "du")


def fighter_from(parts: Parts) -> Fighter:
    return Fighter(**{**parts, **{name: parts[name] or None for name in _ZERO_IS_NONE}})


def fighter_record(fighter: Fighter) -> dict[str, object]:
    zeros = {name: getattr(fighter, name) or 0 for name in _ZERO_IS_NONE}
    return vars(fighter) | zeros | {"name": fighter.name or "Fighter"}


KINDS = {
    "fighter": SheetKind(Fighter, lambda parts, _: fighter_from(parts), fighter_record, Fighter)
}
