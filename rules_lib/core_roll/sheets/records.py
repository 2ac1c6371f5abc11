"""This game has no kind of sheet yet."""

from rules_lib.engine.parties.sheets import SheetKind

KINDS: dict[str, SheetKind] = {}
