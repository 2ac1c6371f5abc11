"""A fight that waits for decisions. It knows no game.

A game plays one *beat* at a time, such as one turn, as straight-line code that asks a `Referee`
for dice and choices. When an answer is missing the beat stops, and the question is left pending.
An answer plays the beat again from its start. So a fight is only its board as the beat began,
and the few answers given since.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from copy import copy
from dataclasses import dataclass, field, replace
from random import Random, SystemRandom
from typing import Any, Generic, Self, TypeVar, get_args

from .cards import Card, Drawn, check_draw
from .checks import RulesError, quoted
from .result import Die, Step, Use
from .rolling import RolledDice, check_face, kind_of
from .snapshot import Writer, read
from .solution import SEED
from .words import listed

Board = TypeVar("Board")
ROLL = "roll"


@dataclass(frozen=True)
class Option:
    """One thing that may be chosen, by its `key`. Options with one `group` belong together.

    `chosen` is None for an action. An option that only sets one up, such as a target, is a
    setting: it says whether it is the one in force. `cards` are those that it plays or takes.
    """

    key: str
    label: str
    detail: str = ""
    group: str = ""
    chosen: bool | None = None
    cards: tuple[Card | None, ...] = ()  # None is face down


@dataclass(frozen=True)
class Decision:
    """What a fight is waiting for. `side` is None when it is anyone's.

    With `die` set, it wants the face of a real die with that many sides, and with `among`,
    a real card or coin. `advice` is the key that the computer would choose, knowing only what
    that side knows. `hand` is the cards to choose from, which the other side must not see.
    """

    side: int | None
    question: str
    options: tuple[Option, ...]
    advice: str
    die: int | None = None
    among: tuple[str, ...] = ()
    hand: tuple[Card, ...] = ()


@dataclass(frozen=True)
class Entry:
    """One event in the log, with its working. `side` is whose doing it was."""

    title: str
    steps: tuple[Step, ...] = ()
    side: int | None = None


@dataclass(frozen=True)
class Ending:
    """`winner` is a side, or None when nobody has won."""

    winner: int | None
    text: str


@dataclass(frozen=True)
class Standing:
    """How one fighter looks from the table. `meter` fills `left` parts in `full`."""

    name: str
    meter: str
    left: int
    full: int
    notes: tuple[str, ...] = ()
    sheet: tuple[str, ...] = ()
    acting: bool = False
    out: bool = False


@dataclass(frozen=True)
class Pile:
    """Cards on the table or in a hand. None is a card that this viewer may not see."""

    label: str
    cards: tuple[Card | None, ...]


@dataclass(frozen=True)
class SideView:
    name: str
    fighters: tuple[Standing, ...]
    note: str = ""
    piles: tuple[Pile, ...] = ()


@dataclass(frozen=True)
class View:
    round: int
    sides: tuple[SideView, ...]


class _UndecidedError(Exception):
    def __init__(self, decision: Decision) -> None:
        self.decision = decision


@dataclass(frozen=True)
class _Position(Generic[Board]):
    board: Board
    rulings: Any
    later_rulings: Any  # a switch waits for the next beat, so that this one's answers still fit
    seed: int
    real_dice: bool
    rolled: int = 0
    answers: tuple[str | int, ...] = ()
    log: tuple[Entry, ...] = field(default=(), repr=False)


class Referee(RolledDice, Generic[Board]):
    """Runs one beat. The game keeps `board` up to date as it goes."""

    def __init__(self, position: _Position[Board]) -> None:
        super().__init__()
        self.board, self.rulings = position.board, position.rulings
        self._position, self._rolled = position, position.rolled
        self._answers, self._used = list(position.answers), 0
        self._titles: list[tuple[int, str, int | None]] = []

    def announce(self, title: str, side: int | None = None) -> None:
        """Begin an entry in the log. What is told next is its working."""
        self._titles.append((len(self._steps), title, side))

    def ask(self, decision: Callable[[], Decision], advice: Callable[[], str] | None = None) -> str:
        """The key of the option chosen. `decision` is called only if it is still to be made.

        `advice` gives the decision's advice alone, which is all that a rehearsal needs.
        """
        if self._used == len(self._answers):
            raise _UndecidedError(decision())
        self._used += 1
        return str(self._answers[self._used - 1])

    def show(self, cards: Iterable[Card], use: Use = "counted") -> None:
        """Turn cards face up, beside the next sentence."""
        self._untold += [Die("a card", 1, 1, use, card) for card in cards]

    def conceal(self) -> None:
        """Keep the cards just drawn out of the log, which everyone reads."""
        self._untold.clear()

    def face(self, name: str, sides: int) -> int:
        def real() -> Decision:
            option = Option(ROLL, "Roll it for me")
            return Decision(None, f"Roll a d{sides} for {name}.", (option,), ROLL, sides)

        return int(self._by_chance(range(1, sides + 1), real))

    def pick(self, name: str, among: Sequence[Drawn]) -> Drawn:
        def real() -> Decision:
            self.conceal()
            kind = kind_of(among)
            verb = "Draw" if kind == "card" else "Flip"
            option = Option(ROLL, f"{verb} it for me")
            question = f"{verb} a {kind} for {name}."
            return Decision(None, question, (option,), ROLL, among=tuple(among))

        return among[among.index(self._by_chance(among, real))]

    def _by_chance(self, among: Sequence[str | int], real: Callable[[], Decision]) -> str | int:
        if self._used == len(self._answers):
            if self._position.real_dice:
                raise _UndecidedError(real())
            self._answers.append(ROLL)
        if self._answers[self._used] == ROLL:
            # Each die depends only on the seed and its place, so going back never rerolls it.
            chance = Random(self._position.seed << 32 | self._rolled).random()
            self._answers[self._used] = among[int(chance * len(among))]
            self._rolled += 1
        self._used += 1
        return self._answers[self._used - 1]

    def _entries(self) -> tuple[Entry, ...]:
        if self._untold:
            self.tell("")
        ends = [start for start, _, _ in self._titles[1:]] + [len(self._steps)]
        return tuple(
            Entry(title, tuple(self._steps[start:end]), side)
            for (start, title, side), end in zip(self._titles, ends, strict=False)
        )


@dataclass(frozen=True)
class Saved:
    """A position, less its board and rulings. `seed` is text, as it is too long for JavaScript."""

    seed: str
    rolled: int = 0
    answers: tuple[str | int, ...] = ()
    log: tuple[Entry, ...] = ()


class _Rehearsal(Referee[Board]):
    """Takes the computer's advice at once and keeps no log, to play many fights quickly."""

    def __init__(self, position: _Position[Board], chance: Random) -> None:
        super().__init__(position)
        self._random = chance.random

    def ask(self, decision: Callable[[], Decision], advice: Callable[[], str] | None = None) -> str:
        return advice() if advice else decision().advice

    def face(self, name: str, sides: int) -> int:
        return int(self._random() * sides) + 1

    die = face

    def draw(
        self, name: str, among: Sequence[Drawn], count: int = 1, **_: Any
    ) -> tuple[Drawn, ...]:
        return (self.pick(name, among),) if count == 1 else super().draw(name, among, count)

    def pick(self, name: str, among: Sequence[Drawn]) -> Drawn:
        return among[int(self._random() * len(among))]

    def _ignore(self, *_: Any, **__: Any) -> None:
        pass

    announce = tell = show = _ignore


class Fight(ABC, Generic[Board]):
    """One moment of a fight. It never changes: `choose` returns the next moment."""

    def __init__(self, board: Board, *, rulings: Any, seed: int | None, real_dice: bool) -> None:
        seed = SystemRandom().getrandbits(64) if seed is None else SEED.check("seed", seed)
        if not isinstance(real_dice, bool):
            raise RulesError("real_dice", f"must be True or False, not {quoted(real_dice)}.")
        self._run(_Position(board, rulings, rulings, seed, real_dice))

    @abstractmethod
    def _beat(self, referee: Referee[Board]) -> None:
        """Move the fight on. Every round must ask something, or come nearer to an ending."""

    @abstractmethod
    def _ending(self, board: Board) -> Ending | None: ...

    @abstractmethod
    def view(self, player: int | None = None) -> View:
        """What that side may see. None is an onlooker."""

    def _run(self, position: _Position[Board]) -> None:
        self._pending: Decision | None = None
        self._now, self._unfinished = position.board, tuple[Entry, ...]()
        while not self._pending and not self._ending(position.board):
            referee = Referee(position)
            try:
                self._beat(referee)
            except _UndecidedError as stop:
                self._pending, self._unfinished = stop.decision, referee._entries()
                position = replace(position, answers=tuple(referee._answers))
            else:
                log = position.log + referee._entries()
                position = replace(
                    position,
                    board=referee.board,
                    rulings=position.later_rulings,
                    answers=(),
                    log=log,
                )
            position, self._now = replace(position, rolled=referee._rolled), referee.board
        self._position = position

    def _next(self, **changes: Any) -> Self:
        following = copy(self)
        following._run(replace(self._position, **changes))
        return following

    def _with(self, *, rulings: Any, real_dice: bool) -> Self:
        """This moment, at a table that has changed how it plays."""
        now = self._position
        if (rulings, real_dice) == (now.later_rulings, now.real_dice):
            return self
        at_once = now.rulings if now.answers else rulings
        return self._next(rulings=at_once, later_rulings=rulings, real_dice=real_dice)

    @property
    def pending(self) -> Decision | None:
        """The decision that the fight waits for, or None when it is over."""
        return self._pending

    @property
    def ending(self) -> Ending | None:
        return None if self._pending else self._ending(self._now)

    @property
    def log(self) -> tuple[Entry, ...]:
        return self._position.log + self._unfinished

    def choose(self, option: Option | str | int) -> Self:
        """The fight after an option, given as itself or its key, or after a real die or card."""
        if not (pending := self._pending):
            raise RulesError("option", "cannot be chosen, because the fight is over.")
        answer = option.key if isinstance(option, Option) else option
        if pending.die and answer != ROLL:
            answer = check_face("face", f"a d{pending.die}", pending.die, answer)
        elif pending.among and answer != ROLL:
            answer = check_draw(kind_of(pending.among), pending.among, answer)
        elif all(answer != each.key for each in pending.options):
            answer = self._meant(pending, answer)
        return self._next(answers=(*self._position.answers, answer))

    def _meant(self, pending: Decision, answer: object) -> str:
        """The key that an answer spells another way. A game may also explain a refusal here."""
        allowed = listed([repr(each.key) for each in pending.options], "or")
        raise RulesError("option", f"must be {allowed}, not {quoted(answer)}.")

    def play_out(self) -> Self:
        """The end of the fight, with the computer making every decision."""
        fight = self
        while fight.pending:
            fight = fight.choose(fight.pending.advice)
        return fight

    def _snapshot(self, write: Writer) -> Any:
        """JSON values for the board as this beat began, and for the answers since."""
        now = self._position
        saved = Saved(str(now.seed), now.rolled, now.answers, now.log)
        return write({"board": now.board, "rulings": now.rulings, "play": saved})

    @classmethod
    def _read(cls, data: Any, rulings: type) -> dict[str, Any]:
        if not isinstance(data, dict) or data.keys() != {"board", "rulings", "play"}:
            raise RulesError("state", "must have a board, rulings and play.")
        (board,) = get_args(vars(cls)["__orig_bases__"][0])
        kinds = {"board": board, "rulings": rulings, "play": Saved}
        return {part: read(kind, data[part], part) for part, kind in kinds.items()}

    def _resumed(self, data: Any) -> Self:
        parts = self._read(data, type(self._position.rulings))
        play = vars(parts.pop("play"))
        seed = SEED.check("seed", read(int, play["seed"], "seed"))
        return self._next(**parts | play | {"seed": seed})

    def _rehearse(self, chance: Random) -> Board:
        """The last board of one way that the computer might play on from this beat's start."""
        referee = _Rehearsal(self._position, chance)
        while not self._ending(referee.board):
            self._beat(referee)
        return referee.board

    def __repr__(self) -> str:
        ending, pending = self.ending, self._pending
        state = pending.question if pending else ending and ending.text
        return f"<{type(self).__name__}: {state}>"
