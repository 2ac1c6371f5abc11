"""Each kind of sheet, to and from the plain record that a form holds."""

from rules_lib.engine.parties.sheets import Parts, SheetKind

from .fighter import Fighter

_ZERO_IS_NONE = ("combat_skill", "acrobatics", "du")


def fighter_from(parts: Parts) -> Fighter:
    nones = {name: parts[name] or None for name in _ZERO_IS_NONE}
    skills = tuple((row["name"], row["bonus"]) for row in parts.get("skills", ()))
    return Fighter(**{**parts, **nones, "skills": skills})


def fighter_record(fighter: Fighter) -> dict[str, object]:
    zeros = {name: getattr(fighter, name) or 0 for name in _ZERO_IS_NONE}
    skills = [{"name": name, "bonus": bonus} for name, bonus in fighter.skills]
    parts = {name: value for name, value in vars(fighter).items() if name != "species"}
    return parts | zeros | {"name": fighter.name or "Fighter", "skills": skills}


KINDS = {
    "fighter": SheetKind(Fighter, lambda parts, _: fighter_from(parts), fighter_record, Fighter)
}
