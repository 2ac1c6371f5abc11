"""Reading dice as people type and paste them."""

from collections.abc import Callable
from typing import NoReturn

from ..text.checks import RulesError, quoted
from . import phrases
from .arithmetic import Product, Quotient, Sum
from .cursor import LARGEST, NUMBER_WORD, Cursor, value_of
from .cuts import simplest
from .expression import Expression
from .faces import Solid
from .labels import at_label, skip_labels, skip_opening, unwrap
from .modifiers import Modifiers, fault_in
from .pools import pool_of
from .rolled_count import RolledCount
from .terms import Number, Term, UncountableError

LONGEST = 500
DEEPEST = 20
MOST_DICE = 1000
MOST_THROWS = 3000  # on average, with rerolls and explosions
MOST_SIDES = 10_000
MOST_MODIFIED_SIDES = 30_000  # in all, as each such face is looked at before anything is refused
_READ_AS_DIGITS = {
    **{11 * sides: f"d{sides}*10+d{sides}" for sides in (4, 6, 8)},
    666: "d6*100+d6*10+d6",
}
_NOT_READ = {
    r"\.": "only whole numbers are supported",
    "[,;]": "write one roll at a time, with no commas in its numbers",
    r"\[": "a label needs one closing ] and goes last. To group dice, use ( and )",
    "[{}]": "groups in braces are not supported. To group dice, use ( and )",
    "!!?p": "penetrating dice are not supported",
    r"(?:min?|max?|ceil|round|abs)\b|(?:min?|max?|ra)\d": "that function is not supported",
    "cf": "to take failures from successes, write 5d10>=8f1",
    r"[hlb](?![a-z])": "say whether to keep or drop, with kh, kl, dh or dl",
    "[<>=≤≥]": "a target goes straight after dice and counts them, as in 5d10>=8. "
    "For the chance of a total, leave it off and read the odds",
    r"(?:k[hl]?|[dp][hl]|r[or]?|cs)(?![a-z])|!": "that goes straight after dice, as in 4d6kh3",
}


class _Parser:
    def __init__(self, text: str) -> None:
        self._cursor = Cursor(text)
        self._dice = self._divisions = self._modified_sides = 0
        self._throws = 0.0
        self._advantage: tuple[phrases.SaidCut, int] | None = None
        self._d20s = 0  # that have taken the advantage

    def read(self) -> Expression:
        cursor = self._cursor
        unwrap(cursor)
        self._advantage = phrases.lift_advantage(cursor)
        skip_opening(cursor)
        term = self._sum(0)
        if cursor.peek(r"\)"):
            cursor.refuse("this bracket was never opened")
        if not cursor.peek(r"\Z"):
            self._cannot_follow()
        if self._advantage and self._d20s != 1:
            cursor.refuse(
                "advantage needs just one d20. For other dice, write 2d6kh1 or 2d6kl1",
                self._advantage[1],
            )
        return Expression(term, notes=tuple(cursor.notes))

    def _unexpected(self, otherwise: str) -> NoReturn:
        causes = (cause for pattern, cause in _NOT_READ.items() if self._cursor.peek(pattern))
        self._cursor.refuse(next(causes, otherwise))

    def _cannot_follow(self) -> NoReturn:
        if self._cursor.peek(r"[\d(]|[dw](?![a-z])"):
            self._cursor.refuse("put +, − or × between two parts. To drop dice, write dl or dh")
        self._unexpected("that is not part of dice notation, which looks like 2d6+3")

    def _made(self, make: Callable[[], Term], start: int) -> Term:
        try:
            term = make()
        except UncountableError as error:
            self._cursor.refuse(str(error), start)
        if max(-term.low, term.high) > LARGEST:
            self._cursor.refuse(f"a total can be at most {LARGEST:,}", start)
        return term

    def _sum(self, depth: int) -> Term:
        start, parts = self._cursor.place, [(1, self._product(depth))]
        while sign := self._cursor.take("[-+]"):
            parts.append((1 if sign[0] == "+" else -1, self._product(depth)))
        return self._made(lambda: Sum(tuple(parts)), start) if parts[1:] else parts[0][1]

    def _product(self, depth: int) -> Term:
        cursor = self._cursor
        start, factors = cursor.place, [self._signed(depth)]

        def so_far() -> Term:
            return self._made(lambda: Product(tuple(factors)), start) if factors[1:] else factors[0]

        while sign := cursor.take("[*x]|//?"):
            if sign[0] in "*x":
                factors.append(self._signed(depth))
                repeats = isinstance(factors[0], Number) and "d" in str(factors[-1])
                if repeats and cursor.text[sign.start()].isalpha():
                    cursor.note(
                        f"This is one roll, multiplied by {factors[0]}. It is not repeated."
                    )
            else:
                factors[:] = [self._divided(so_far(), depth, sign.start())]
        return so_far()

    def _divided(self, top: Term, depth: int, start: int) -> Term:
        self._divisions += 1
        if self._divisions > DEEPEST:
            self._cursor.refuse(f"a roll can have at most {DEEPEST} divisions", start)
        bottom = self._signed(depth)
        self._cursor.note("Each division is rounded down. Roll20 and Foundry keep the fraction.")
        return self._made(lambda: Quotient(top, bottom), start)

    def _signed(self, depth: int) -> Term:
        negative = False
        while sign := self._cursor.take("[-+]"):
            negative ^= sign[0] == "-"
        term = self._atom(depth)
        skip_labels(self._cursor)
        if negative and isinstance(term, Number):
            return Number(-term.value)
        return Sum(((-1, term),)) if negative else term

    def _amount(self, depth: int) -> Term | None:
        """A number, or whatever is in brackets."""
        cursor, start = self._cursor, self._cursor.place
        if word := cursor.take(rf"{NUMBER_WORD}\b(?!-[a-z])"):
            return Number(value_of(word[0]))
        if not cursor.take(r"(?:floor\s*)?\("):
            return None if (number := cursor.number()) is None else Number(number)
        if depth == DEEPEST:
            cursor.refuse(f"brackets can go at most {DEEPEST} deep", start)
        inside = self._sum(depth + 1)
        if cursor.peek(r"\Z"):
            cursor.refuse("this bracket is never closed", start)
        return inside if cursor.take(r"\)") else self._cannot_follow()

    def _atom(self, depth: int) -> Term:
        cursor, start = self._cursor, self._cursor.place
        said = phrases.cut_before(cursor)
        amount = self._amount(depth)
        if not (amount and at_label(cursor)) and cursor.take("[dw](?=f|[^a-z]|$)"):
            return self._pool(amount or Number(1), depth, start, said)
        return amount or self._unexpected("dice or a number must come here, such as 2d6 or 3")

    def _solid(self, depth: int) -> Solid:
        cursor, start = self._cursor, self._cursor.place
        if cursor.take("f(?:ate|udge)?"):
            return Solid(3, fate=True)
        dice = self._dice
        if not (sides := Number(100) if cursor.take("%") else self._amount(depth)):
            self._unexpected("the d needs a number of sides after it, as in 3d6")
        if self._dice > dice:
            cursor.refuse("the number of sides cannot be rolled", start)
        if not 1 <= sides.low <= MOST_SIDES:
            cursor.refuse(f"a die has from 1 to {MOST_SIDES:,} sides", start)
        if sides.low in _READ_AS_DIGITS:
            cursor.note(
                f"A d{sides.low} is taken as one die with {sides.low} sides. To read a die for "
                f"each digit, write {_READ_AS_DIGITS[sides.low]}."
            )
        return Solid(sides.low)

    def _pool(self, count: Term, depth: int, start: int, said: phrases.SaidCut | None) -> Term:
        cursor, rolled = self._cursor, "d" in str(count)
        solid = self._solid(depth)
        if self._advantage and not said and solid.sides == 20 and count in (Number(1), Number(2)):
            count, said = Number(2), self._advantage[0]
            self._d20s += 1
        elif count == Number(1) and not said and (times := phrases.times_rolled(cursor)):
            count = Number(times)
        if count.low < 0 or count.tail:
            cursor.refuse("the number of dice cannot go below 0, or explode", start)
        self._dice += count.high
        if self._dice > MOST_DICE:
            cursor.refuse(f"a roll can have at most {MOST_DICE:,} dice", start)
        read = Modifiers(cursor, solid, count.high, said)
        solid, cuts = read.solid, read.cuts
        self._check(solid, count.high, start)
        if rolled:
            return self._made(lambda: RolledCount(count, solid, cuts), start)
        if solid.burst not in ("!", "!o"):
            cuts = simplest(cuts, count.high)
        elif cuts:
            cursor.note(
                "Extra dice are kept or dropped one by one. Use !! to add each to its own die."
            )
        return self._made(lambda: pool_of(count.high, solid, cuts), start)

    def _check(self, solid: Solid, count: int, start: int) -> None:
        cursor = self._cursor
        self._modified_sides += 0 if solid.is_fair else solid.sides
        if self._modified_sides > MOST_MODIFIED_SIDES:
            most = f"{MOST_MODIFIED_SIDES:,} sides between them"
            cursor.refuse(f"dice that reroll, explode or count can have at most {most}", start)
        if fault := fault_in(solid):
            cursor.refuse(fault, start)
        self._throws += count * (1 if solid.is_fair else solid.throws)
        if self._throws > MOST_THROWS:
            cursor.refuse(f"this would usually take more than {MOST_THROWS:,} throws", start)


def parse(text: str) -> Expression:
    """Dice in the usual notation, as a rule whose outcome is the total.

    It reads `NdS`, `d%` and `dF`; keeping and dropping (`kh`, `kl`, `dh`, `dl`); rerolls (`ro`,
    `rr`); explosions (`!`, `!!`, `!o`); counted successes (`>=8`, `f1`); and `+`, `-`, `*`, `/` and
    brackets. Words such as "keep the best three", "reroll 1s" and "with advantage" work too. For
    those, and where rollers disagree on a spelling, the rule's `notes` say how it was read.

    >>> parse("/roll 2D20kh1 # with luck").odds().mean()
    Fraction(553, 40)
    >>> parse("1d6!").chance(13)
    Fraction(1, 216)
    >>> parse("d8/2").notes
    ('Each division is rounded down. Roll20 and Foundry keep the fraction.',)
    >>> parse("1d6 1d20")
    Traceback (most recent call last):
    rules_lib.RulesError: dice cannot be read at character 5, “1d6 ▸1d20”: put +, ...
    """
    if not isinstance(text, str):
        raise RulesError("dice", f"must be text, such as '2d6+3', not {quoted(text)}.")
    if len(text) > LONGEST:
        raise RulesError("dice", f"must be at most {LONGEST} characters, not {len(text):,}.")
    return _Parser(text).read()
