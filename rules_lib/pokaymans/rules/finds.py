"""What the coins turn up on a trip."""

from dataclasses import dataclass
from enum import StrEnum

from rules_lib.engine.rules.rule import Rule
from rules_lib.engine.rules.source import Dice
from rules_lib.engine.text.checks import Limits, RulesError, quoted
from rules_lib.engine.text.words import capitalised, listed


class Found(StrEnum):
    """What an Explore leads to."""

    DISCOVERY = "discovery"
    RIVAL = "rival"
    HAZARD = "hazard"


@dataclass(frozen=True)
class Find(Rule[Found]):
    """The coins after an Explore is won. Heads is a discovery, and then heads is a rival.

    >>> Find().replay("tails", "heads").outcome
    <Found.RIVAL: 'rival'>
    """

    _named_outcomes = Found

    def _play(self, dice: Dice) -> Found:
        if dice.heads("the find"):
            return Found.DISCOVERY
        return Found.RIVAL if dice.heads("the kind of roadblock") else Found.HAZARD

    def succeeds(self, outcome: Found) -> bool:
        return outcome is Found.DISCOVERY


@dataclass(frozen=True)
class _Halving(Rule[int | None]):
    """Each coin halves the list. A place past its end is flipped for again."""

    name: str
    count: int

    def _play(self, dice: Dice) -> int | None:
        place = 0
        for _ in range((self.count - 1).bit_length()):
            place = 2 * place + (not dice.heads(self.name))
        return place if place < self.count else None


@dataclass(frozen=True, kw_only=True)
class Pick(Rule[str]):
    """One of several names, by coins: `what` is "the hazard", or "which Pokémon" a Track finds.

    >>> Pick(what="which Pokémon", among=["Zubat", "Eevee"]).replay("tails").outcome
    'Eevee'
    """

    what: str
    among: tuple[str, ...] | list[str]

    def __post_init__(self) -> None:
        self._text("what")
        self._each("among", str)
        Limits(1, 1000).check("among", len(self.among))

    def _play(self, dice: Dice) -> str:
        return self.among[dice.settle(_Halving(self.what, len(self.among)))]

    def _known(self, outcome: object) -> object:
        if outcome not in self.among:
            names = listed([repr(each) for each in self.among], "or")
            raise RulesError("outcome", f"must be {names}, not {quoted(outcome)}.")
        return outcome

    def _headline(self, outcome: str) -> str:
        return capitalised(outcome)
