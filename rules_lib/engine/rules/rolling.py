"""Sources that give single faces and write down the working."""

from abc import abstractmethod
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from random import Random
from typing import Any

from ..text.checks import Limits, RulesError, quoted
from ..text.words import count as counted
from ..text.words import when
from .cards import Card, Drawn, check_draw
from .odds import Outcome
from .source import FATE, Dice, InterruptedRollError, Judge, Link, Marks, Playable
from .steps import Die, Step, Use


class RolledDice(Dice):
    """Dice with real faces. Subclasses say where a face comes from."""

    _heading = ""

    def __init__(self) -> None:
        self._steps: list[Step] = []
        self._untold: list[Die] = []
        self.totals: dict[str, int] = {}

    @abstractmethod
    def face(self, name: str, sides: int) -> int: ...

    def pick(self, name: str, among: Sequence[Drawn]) -> Drawn:
        """One card, or one side of a coin."""
        return among[self.face(name, len(among)) - 1]

    @contextmanager
    def headed(self, heading: str) -> Iterator[None]:
        self.working()  # earlier dice do not belong under it
        outer, self._heading = self._heading, heading
        try:
            yield
            if self._untold:
                self.tell("It rolls.")
        finally:
            self._heading = outer

    def working(self) -> tuple[Step, ...]:
        if self._untold:
            self.tell("")
        return tuple(self._steps)

    def die(self, name: str, sides: int) -> int:
        face = self.face(name, sides)
        self._untold.append(Die(name, sides, face))
        return face

    def total(self, name: str, count: int, sides: int) -> int:
        total = 0
        for _ in range(count):
            total += self.die(name, sides)
        return total

    def keep(
        self, name: str, count: int, sides: int, *, best: int, lowest: bool = False
    ) -> tuple[int, ...]:
        faces = [self.face(name, sides) for _ in range(count)]
        kept = sorted(range(count), key=faces.__getitem__, reverse=not lowest)[:best]
        for place, face in enumerate(faces):
            self._untold.append(Die(name, sides, face, "kept" if place in kept else "dropped"))
        return tuple(faces[place] for place in kept)

    def draw(
        self,
        name: str,
        among: Sequence[Drawn],
        count: int = 1,
        *,
        alike: Callable[[Drawn], Hashable] | None = None,
    ) -> tuple[Drawn, ...]:
        left, hand = list(among), []
        for _ in range(count):
            hand.append(drawn := self.pick(name, left))
            self._untold.append(Die(name, len(left), left.index(drawn) + 1, drawn=drawn))
            left.remove(drawn)
        return tuple(hand)

    def turn_up(
        self, name: str, among: Sequence[Drawn], worth: Callable[[Drawn], Outcome | None]
    ) -> Outcome:
        left = list(among)
        while not (found := worth(card := self.draw(name, left)[0])):
            self.tell("That card does not count here, so draw again.", "dropped")
            left.remove(card)
        return found

    def follow(self, rule: Playable[Outcome]) -> Outcome:
        return rule._play(self)

    def settle(self, rule: Playable[Outcome | None]) -> Outcome:
        while (outcome := self.follow(rule)) is None:
            self._roll_again()
        return outcome

    def repeat(self, rule: Playable[int], times: int) -> int:
        return sum(self.follow(rule) for _ in range(times))

    def oppose(
        self, attack: Playable[Any], defence: Playable[Any], judge: Judge, *, times: int = 1
    ) -> Marks:
        attacks, marks = [], []
        for _ in range(times):
            attacks.append(self.follow(attack))
        defended = self.follow(defence)
        for rolled in attacks:
            verdict = judge(self, rolled, defended)
            while verdict is None:
                self._roll_again()
                verdict = judge(self, self.follow(attack), self.follow(defence))
            marks.append(verdict)
        return marks[0] if times == 1 else tuple(map(sum, zip(*marks, strict=True)))

    def compare(
        self, first: Playable[int], second: Playable[int] | int, say: Callable[[int, int], str]
    ) -> int:
        mine = self.follow(first)
        theirs = second if isinstance(second, int) else self.follow(second)
        if self.listening:
            self.tell(say(mine, theirs))
        return (mine > theirs) - (mine < theirs)

    def _roll_again(self) -> None:
        """Called before a roll that settled nothing is made afresh."""

    def chain(self, link: Playable[Link], *, enough: int) -> int:
        total, again = 0, True
        while again:
            amount, again = self.follow(link)
            total += amount
        return total

    def tell(self, text: str, use: Use | None = None, *, only: Sequence[int] | None = None) -> None:
        dice = [replace(die, use=use) for die in self._untold] if use else self._untold
        if only is not None:
            wanted = list(only)
            for place, die in enumerate(dice):
                if die.use == "kept" and die.face in wanted:
                    wanted.remove(die.face)
                else:
                    dice[place] = replace(die, use="dropped")
        self._steps.append(Step(text and f"{self._heading}{text}", tuple(dice)))
        self._untold = []

    def tell_in_turn(self, sentences: Sequence[tuple[str, Sequence[Use]]]) -> None:
        first = max(0, len(self._untold) - sum(len(uses) for _, uses in sentences))
        self._untold, latest = self._untold[:first], iter(self._untold[first:])
        for text, uses in sentences:
            self._untold += [replace(die, use=use) for use, die in zip(uses, latest, strict=False)]
            self.tell(text)

    def tally(self, name: str, total: int) -> int:
        self.totals[name] = total
        return total


class RandomDice(RolledDice):
    def __init__(self, chance: Random) -> None:
        super().__init__()
        self._chance = chance

    def face(self, name: str, sides: int) -> int:
        # random() is the one method whose sequence Python promises to keep for a seed.
        return int(self._chance.random() * sides) + 1


class _RollAgainError(InterruptedRollError):
    """Plain faces never change, so a roll that calls for another would call for ever."""


class _PlainDice(RolledDice):
    """Middling faces, which set nothing off."""

    follows_up = False

    def __init__(self) -> None:
        super().__init__()
        self.asked: list[tuple[str, str]] = []

    def face(self, name: str, sides: int) -> int:
        self.asked.append((name, f"d{sides}"))
        return sides // 2 + 1

    def pick(self, name: str, among: Sequence[Drawn]) -> Drawn:
        self.asked.append((name, kind_of(among)))
        return among[len(among) // 3]

    def turn_up(
        self, name: str, among: Sequence[Drawn], worth: Callable[[Drawn], Outcome | None]
    ) -> Outcome:
        return super().turn_up(name, [card for card in among if worth(card)], worth)

    def _roll_again(self) -> None:
        raise _RollAgainError

    def chain(self, link: Playable[Link], *, enough: int) -> int:
        return self.follow(link).amount


def kind_of(among: Sequence[str]) -> str:
    return "card" if isinstance(among[0], Card) else "dF" if among[0] in FATE else "coin"


def first_dice(rule: Playable[Outcome]) -> list[tuple[str, str]]:
    """The name and kind ("d6", "card") of each thing asked for when nothing special comes up."""
    dice = _PlainDice()
    with suppress(_RollAgainError):
        dice.follow(rule)
    return dice.asked


class GivenDice(RolledDice):
    """The faces that someone rolled, checked against the dice that the rule asks for."""

    def __init__(self, faces: Sequence[object]) -> None:
        super().__init__()
        self._faces = faces
        self._used = 0
        self._kind = "die"

    def check_all_used(self) -> None:
        if self._used < len(self._faces):
            uses = f"this {'roll' if self._kind == 'die' else 'draw'} uses "
            uses += counted(self._used, self._kind, "dice" if self._kind == "die" else "")
            raise RulesError("faces", f"are too many: {uses}, and you gave {len(self._faces)}.")

    def face(self, name: str, sides: int) -> int:
        if self._used == len(self._faces):
            raise RulesError(
                "faces",
                f"are too few: die {self._used + 1}, a d{sides} for {name}, is still to roll.",
            )
        given = self._faces[self._used]
        self._used += 1
        return check_face("faces", f"die {self._used}, a d{sides} for {name},", sides, given)

    def pick(self, name: str, among: Sequence[Drawn]) -> Drawn:
        fate = kind_of(among) == "dF"
        self._kind = "die" if fate else kind_of(among)
        if self._used == len(self._faces):
            missing = f"{self._kind} {self._used + 1}, for {name},"
            raise RulesError("faces", f"are too few: {missing} is still to come.")
        self._used += 1
        given = self._faces[self._used - 1]
        return among[_fate_place(given)] if fate else check_draw("faces", among, given)


def _fate_place(given: object) -> int:
    for place, spellings in enumerate((("−", "–", "-", -1), ("0", "_", 0), ("+", 1))):
        if given in spellings:
            return place
    raise RulesError("faces", f"do not fit: a Fate die shows +, − or 0, not {quoted(given)}.")


def check_face(field: str, die: str, sides: int, given: object) -> int:
    try:
        return Limits(1, sides).check(field, given)
    except RulesError:
        # Ten-sided dice are printed with a 0 for their top face.
        top = given == 0 and sides in (10, 100)
        raise RulesError(
            field,
            f"{'do' if field.endswith('s') else 'does'} not fit: {die} shows 1 to {sides}, "
            f"not {quoted(given)}." + (when(top, f" If it shows only zeros, that is {sides}.")),
        ) from None
