"""The party."""

from dataclasses import dataclass, field

from rules_lib.engine.parties import party
from rules_lib.engine.parties.members import APART

from .rulings import BOOK, Rulings
from .sheets.pokemon import Pokemon
from .sheets.records import KINDS
from .sheets.trainer import Trainer


@dataclass(frozen=True)
class Party(party.Party[Pokemon | Trainer]):
    rulings: Rulings = field(default=BOOK, repr=False, kw_only=True, metadata=APART)

    _kinds = KINDS

    def _called(self, sheet: Pokemon | Trainer) -> str:
        return sheet.name or sheet.entry.name if isinstance(sheet, Pokemon) else sheet.name
