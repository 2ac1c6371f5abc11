"""Its rulings, its one rule, its sheet and its party."""

from dataclasses import asdict, dataclass

from rules_lib.dice import Rule
from rules_lib.engine.parties import party
from rules_lib.engine.parties.sheets import SheetKind
from rules_lib.engine.rules.rulings import Evidence, HouseValue, Ruling, Switches
from rules_lib.engine.text.checks import Limits

NOSE = Limits(0, 6)
TIES = Ruling(
    question="Does a tie find a berry?",
    answer="No.",
    reason="The text says to beat the bush.",
    evidence=Evidence.LIKELY,
    readings={"miss": "A tie finds nothing", "find": "A tie finds one"},
)
BUSH = HouseValue("A bush's number", 5, Limits(1, 12))


@dataclass(frozen=True, kw_only=True)
class Rulings(Switches):
    ties: str = TIES.switch()
    bush: int = BUSH.field()


BOOK = Rulings()


@dataclass(frozen=True, kw_only=True)
class Search(Rule[bool]):
    """Roll a die, add your nose, and beat the bush."""

    nose: int
    rulings: Rulings = BOOK

    def _play(self, dice) -> bool:
        total = dice.total("the search", 1, 6) + self.nose
        dice.tell(f"The die and your nose make {total}.")
        return total + (self.rulings.ties == "find") > self.rulings.bush


@dataclass(frozen=True)
class Forager:
    name: str = "Forager"
    nose: int = 1


KINDS = {"forager": SheetKind(Forager, lambda parts, _: Forager(**parts), asdict, Forager)}


@dataclass(frozen=True)
class Party(party.Party[Forager]):
    _kinds = KINDS

    def _called(self, sheet: Forager) -> str:
        return sheet.name

    def _newly_met(self, species: str) -> Forager:
        return Forager(species)
