"""The party."""

from dataclasses import dataclass, field

from rules_lib.engine.parties import party
from rules_lib.engine.parties.members import APART

from .rulings import BOOK, Rulings
from .sheets.fighter import Fighter
from .sheets.records import KINDS


@dataclass(frozen=True)
class Party(party.Party[Fighter]):
    rulings: Rulings = field(default=BOOK, repr=False, kw_only=True, metadata=APART)

    _kinds = KINDS

    def _called(self, sheet: Fighter) -> str:
        return sheet.name or "Fighter"
