"""Gathers a team from its parts, whichever layout they came in, and notes what is wrong."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from rules_lib.engine.text.checks import LONGEST_NAME, Limits, RulesError
from rules_lib.engine.text.names import LONGEST_QUERY, folded
from rules_lib.engine.text.words import listed

from ..aliases import move_aliased, species_aliased
from ..creatures import Species, candidates, species, species_called
from ..data import by_number, entries
from ..moves import known_move, move, moves_like
from ..natures import known_nature
from ..types import Type
from .sets import Set, Team

MOST_SETS = 30
LEVEL = Limits(1, 100)
_MOST_MOVES = 24  # as in Showdown
_MOST_NOTICES = 12
_MOST_FAULTS = 150  # after so many it is no team, and each costs a search
_LONGEST_QUOTE = 40
_HIDDEN_POWER = "Hidden Power"


def known_species(text: str) -> Species | None:
    return species_called(text.strip(" -"))


def _quote(text: str) -> str:
    return f"“{text[:_LONGEST_QUOTE]}{'…' * (len(text) > _LONGEST_QUOTE)}”"


def _offer(near: list[str]) -> str:
    return f" Did you mean {listed(near[:3], 'or')}?" if near else ""


class Reader:
    """Each part goes to `current`, the Pokémon last begun. With none, the part is passed over."""

    def __init__(self) -> None:
        self.title = ""
        self.current: Set | None = None
        self.skipping = False  # through the parts of a Pokémon that was left out
        self.is_done = False
        self._sets: list[Set] = []
        self._notices: dict[str, str] = {}  # each with the spellings to offer
        self._faults = 0
        self._unused: dict[str, None] = {}
        self._hidden_type = ""
        self._aliased: dict[str, str] = {}  # told together, to leave room for faults
        self._left_out = ""  # the name of the Pokémon that is being skipped

    def notice(self, text: str, near: Callable[[], list[str]] = list) -> None:
        """Near spellings are slow to find, so they are sought only for a notice that is shown."""
        self._faults += 1
        if self._faults == _MOST_FAULTS:
            self._stop("So much could not be read that the rest was left out.")
        elif text in self._notices:
            return
        elif len(self._notices) < _MOST_NOTICES:
            self._notices[text] = _offer(near())
        else:
            self._notices["There is more that could not be read."] = ""

    def _stop(self, why: str) -> None:
        self._notices[why], self.is_done = "", True

    def unread(self, line: str) -> None:
        if self.skipping:
            self.skip()
        else:
            under = f", under {self.current.name}," if self.current else ""
            self.notice(f"The line {_quote(line)}{under} was not understood.")

    def skip(self) -> None:
        """A part of a Pokémon that was left out goes with it."""
        alone = f"{self._left_out} is not in the Pokédex, so it was left out."
        whole = f"{alone[:-1]}, with the rest of its set."
        self._notices = {whole if k == alone else k: offer for k, offer in self._notices.items()}

    def passed_over(self, words: str, why: str) -> None:
        if self.current:
            self.notice(f"{_quote(words)} {why}.")

    def titled(self, title: str) -> None:
        if self.title and title and title != self.title:
            self.notice(f"{_quote(title)} is another team. Its Pokémon are read with the first's.")
        self.title = self.title or title

    def unused(self, kind: str) -> None:
        self._unused[kind] = None

    def _end(self) -> None:
        if one := self.current:
            typed = known_move(f"{_HIDDEN_POWER} {self._hidden_type}")
            moves = (typed or each if each.name == _HIDDEN_POWER else each for each in one.moves)
            self._sets.append(replace(one, moves=tuple(dict.fromkeys(moves))))
        self.current, self.skipping, self._hidden_type = None, True, ""

    def begin(self, found: Species, nickname: str = "") -> None:
        self._end()
        if len(self._sets) == MOST_SETS:
            self._stop(f"Only the first {MOST_SETS} Pokémon were read.")
            return
        # Showdown names a form that has no nickname after its species.
        if nickname in (found.name, found.number and by_number()[found.number]):
            nickname = ""
        if len(nickname) > LONGEST_NAME:
            self.notice(f"The nickname {_quote(nickname)} was cut to {LONGEST_NAME} characters.")
        self.current = Set(species=found, nickname=nickname[:LONGEST_NAME].strip())
        self.skipping = False

    def begin_named(self, name: str, nickname: str = "") -> None:
        """A form that the Pokédex lacks stands in as its species."""
        if found := known_species(name):
            self.begin(found, nickname)
        elif full := species_aliased(name):
            self._aliased[name] = full
            self.begin(species(full), nickname)
        elif found := known_species(name[:LONGEST_QUERY].rpartition("-")[0]):
            self.notice(f"{_quote(name)} is not a form in the Pokédex, so it is {found.name}.")
            self.begin(found, nickname)
        else:
            self._end()
            self._left_out = _quote(f"{nickname} ({name})" if nickname else name)
            self.notice(
                f"{self._left_out} is not in the Pokédex, so it was left out.",
                lambda: candidates(name),
            )

    def _change(self, **parts: Any) -> None:
        self.current = self.current and replace(self.current, **parts)

    def move(self, text: str) -> None:
        if not (one := self.current) or not folded(text) or self.is_done:
            return
        if not known_move(text) and (full := move_aliased(text)):
            self._aliased[text] = full
            text = full
        if not known_move(text):
            self.notice(f"{_quote(text)} is not a move in the Pokédex.", lambda: moves_like(text))
        elif len(one.moves) < _MOST_MOVES:
            self._change(moves=(*one.moves, move(text)))
        else:
            self.notice(f"Only {one.name}'s first {_MOST_MOVES} moves were read.")

    def _once(self, part: str, value: object, text: str) -> None:
        """A second one may belong to a Pokémon whose heading was not understood."""
        if (one := self.current) and getattr(one, part) not in (None, value):
            self.notice(f"{one.name} has a {part} already, so {_quote(text)} was left out.")
        else:
            self._change(**{part: value})

    def gender(self, text: str) -> None:
        """It matters only where the female is a form of her own."""
        if not (one := self.current) or not text:
            return
        is_female = folded(text) in ("f", "female")
        if is_female and (form := f"{one.species.name} (Female)") in entries():
            self._change(species=species(form))
        elif not is_female and folded(text) not in ("m", "male", "n", "none", "genderless"):
            self.notice(f"{_quote(text)} is not a gender.")
        elif not one.species.name.endswith(("♀", "♂", "(Female)")):
            self.unused("genders")

    def number(self, text: str) -> None:
        """One with no word to say what it counts."""
        if (one := self.current) and not one.level and LEVEL.low <= int(text) <= LEVEL.high:
            self.notice("A number by itself after a Pokémon is taken as its level.")
            self.level(text)
        elif self.skipping:
            self.skip()
        else:
            self.notice(f"{_quote(text)} was left out. For a Pokédex number, write #{text}.")

    def nature(self, text: str) -> None:
        if found := known_nature(text):
            self._once("nature", found, text)
        elif self.current and text not in ("", "undefined"):
            self.notice(f"{_quote(text)} is not a nature.")

    def level(self, text: str) -> None:
        if text.isdecimal() and len(text) < 9 and LEVEL.low <= int(text) <= LEVEL.high:
            self._once("level", int(text), text)
        elif self.current and text:
            self.notice(f"{self.current.name}'s level must be {LEVEL}, not {_quote(text)}.")

    def hidden_power(self, kind: str) -> None:
        if folded(kind) in tuple(Type):
            self._hidden_type = kind
        elif kind:
            self.passed_over(kind, "is not a type for Hidden Power")

    def team(self) -> Team:
        self._end()
        notices = tuple(text + offer for text, offer in self._notices.items())
        if not self._sets:
            raise RulesError("team", " ".join(["has no Pokémon in it.", *notices[:1]]))
        if readings := [f"{_quote(short)} as {full}" for short, full in self._aliased.items()]:
            notices += (f"Showdown's short names are read: {listed(readings)}.",)
        return Team(
            sets=tuple(self._sets),
            title=self.title,
            notices=notices,
            unused=tuple(self._unused),
        )
