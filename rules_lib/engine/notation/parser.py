"""Reading dice as people type and paste them."""

import re
import unicodedata
from typing import NamedTuple, NoReturn

from ..text.checks import RulesError, quoted
from ..text.words import when
from .expression import Expression, Number, Pool, Product, Sum, Term

LONGEST = 500
DEEPEST = 20
MOST_DICE = 1000
MOST_SIDES = 10_000
LARGEST = 10**15
MOST_WORK = 12_000_000  # steps of counting, each about a tenth of a microsecond
_SIGNS = dict.fromkeys("‐‑‒–—―−", "-") | dict.fromkeys("x×✕✖·∙⋅∗", "*") | {"➕": "+", "➖": "-"}  # noqa: RUF001
_TOKEN = re.compile(
    r"(?P<gap>\s+)|(?P<label>\[[^\[\]]*\]|#.*)|(?P<number>[0-9]+)|(?P<sign>[kd][hl]|.)", re.DOTALL
)
_COMMAND = re.compile(r"\s*/r(?:oll)?")
_LACKING = {
    "!": "exploding dice are not supported",
    "/": "division is not supported",
    "÷": "division is not supported",
    "r": "rerolls are not supported",
    "f": "Fate dice are not supported",
    ".": "only whole numbers are supported",
    ",": "write one roll at a time, with no commas in its numbers",
    "[": "a label needs one closing ] and goes last. To group dice, use ( and )",
    **dict.fromkeys("<>=", "counting successes is not supported"),
}


class _Token(NamedTuple):
    kind: str
    text: str
    place: int


def _plain(character: str) -> str:
    """One character for one, so that an error can point at the place."""
    kind = unicodedata.category(character)
    if kind == "Nd":
        return str(unicodedata.digit(character))
    if kind == "Cf" or character == "\ufe0f":
        return " "
    # "²" would otherwise pass for a digit, and make 1d6² into 1d62.
    plain = character if kind == "No" else unicodedata.normalize("NFKC", character).lower()
    return _SIGNS.get(plain, plain) if len(plain) == 1 else character


class _Parser:
    def __init__(self, text: str) -> None:
        self._text, plain = text, "".join(map(_plain, text))
        start = command.end() if (command := _COMMAND.match(plain)) else 0
        found = (m for m in _TOKEN.finditer(plain, start) if m.lastgroup != "gap")
        self._tokens = [_Token(str(m.lastgroup), m[0], m.start()) for m in found]
        self._tokens.append(_Token("end", "", len(text.rstrip())))
        self._at = self._dice = 0

    @property
    def _next(self) -> _Token:
        return self._tokens[self._at]

    def _take(self, *signs: str) -> str:
        if self._next.kind != "sign" or self._next.text not in signs:
            return ""
        self._at += 1
        return self._tokens[self._at - 1].text

    def _refuse(self, cause: str, token: _Token | None = None) -> NoReturn:
        place = (token or self._next).place
        before, after = self._text[max(0, place - 12) : place], self._text[place : place + 8]
        near = f"{when(place > 12, '…')}{before}▸{after}{when(place + 8 < len(self._text), '…')}"
        raise RulesError("dice", f"cannot be read at character {place + 1}, “{near}”: {cause}.")

    def _unexpected(self, otherwise: str) -> NoReturn:
        self._refuse(_LACKING.get(self._next.text, otherwise))

    def _number(self) -> int | None:
        if self._next.kind != "number":
            return None
        if (number := int(self._next.text)) > LARGEST:
            self._refuse(f"a number can be at most {LARGEST:,}")
        self._at += 1
        return number

    def read(self) -> Term:
        term = self._sum(0)
        if self._next.text == ")":
            self._refuse("this bracket was never opened")
        if self._next.kind != "end":
            self._cannot_follow()
        if term.work > MOST_WORK:
            times = f"{term.work / MOST_WORK:,.1f}"
            raise RulesError(
                "dice",
                f"would take {times} times the most counting allowed. Use fewer dice or sides.",
            )
        return term

    def _cannot_follow(self) -> NoReturn:
        if self._next.kind == "number" or self._next.text in ("d", "("):
            self._refuse("put +, − or × between two parts. To drop dice, write dl or dh")
        if self._next.text in ("k", "kh", "kl", "dh", "dl"):
            self._refuse("keep or drop just once, straight after the dice, as in 4d6kh3")
        self._unexpected("that is not part of dice notation, which looks like 2d6+3")

    def _checked(self, term: Term, start: _Token) -> Term:
        if max(-term.low, term.high) > LARGEST:
            self._refuse(f"a total can be at most {LARGEST:,}", start)
        return term

    def _sum(self, depth: int) -> Term:
        start, parts = self._next, [(1, self._product(depth))]
        while sign := self._take("+", "-"):
            parts.append((1 if sign == "+" else -1, self._product(depth)))
        return self._checked(Sum(tuple(parts)), start) if parts[1:] else parts[0][1]

    def _product(self, depth: int) -> Term:
        start, factors = self._next, [self._signed(depth)]
        while self._take("*"):
            factors.append(self._signed(depth))
        return self._checked(Product(tuple(factors)), start) if factors[1:] else factors[0]

    def _signed(self, depth: int) -> Term:
        negative = False
        while sign := self._take("+", "-"):
            negative ^= sign == "-"
        term = self._atom(depth)
        while self._next.kind == "label":
            self._at += 1
        if negative and isinstance(term, Number):
            return Number(-term.value)
        return Sum(((-1, term),)) if negative else term

    def _atom(self, depth: int) -> Term:
        start = self._next
        if self._take("("):
            if depth == DEEPEST:
                self._refuse(f"brackets can go at most {DEEPEST} deep", start)
            inside = self._sum(depth + 1)
            if self._next.kind == "end":
                self._refuse("this bracket is never closed", start)
            return inside if self._take(")") else self._cannot_follow()
        number = self._number()
        if self._take("d"):
            return self._pool(1 if number is None else number, start)
        if number is None:
            self._unexpected("dice or a number must come here, such as 2d6 or 3")
        return Number(number)

    def _pool(self, count: int, start: _Token) -> Pool:
        place = self._next
        if (sides := 100 if self._take("%") else self._number()) is None:
            self._unexpected("the d needs a number of sides after it, as in 3d6")
        if not 1 <= sides <= MOST_SIDES:
            self._refuse(f"a die has from 1 to {MOST_SIDES:,} sides", place)
        self._dice += count
        if self._dice > MOST_DICE:
            self._refuse(f"a roll can have at most {MOST_DICE:,} dice", start)
        place = self._next
        if not (way := self._take("k", "kh", "kl", "dh", "dl")):
            return Pool(count, sides, count)
        chosen = 1 if (number := self._number()) is None else number
        if chosen > count:
            verb = "keep" if way[0] == "k" else "drop"
            self._refuse(f"you cannot {verb} {chosen} dice out of {count}", place)
        return Pool(count, sides, chosen if way[0] == "k" else count - chosen, way in ("kl", "dh"))


def parse(text: str) -> Expression:
    """Dice in the usual notation, as a rule whose outcome is the total.

    It reads `NdS`, `d%`, `kh`, `kl`, `k`, `dh`, `dl`, `+`, `-`, `*` and brackets.

    >>> parse("/roll 2D20kh1 # with luck").odds().mean()
    Fraction(553, 40)
    >>> parse("1d6 1d20")
    Traceback (most recent call last):
    rules_lib.RulesError: dice cannot be read at character 5, “1d6 ▸1d20”: put +, ...
    """
    if not isinstance(text, str):
        raise RulesError("dice", f"must be text, such as '2d6+3', not {quoted(text)}.")
    if len(text) > LONGEST:
        raise RulesError("dice", f"must be at most {LONGEST} characters, not {len(text):,}.")
    return Expression(_Parser(text).read())
