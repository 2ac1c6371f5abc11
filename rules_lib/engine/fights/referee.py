"""What a game asks for dice and choices, and tells what happened."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any, Generic, NamedTuple, TypeVar, cast

from ..parties.members import Member, Stakes
from ..rules.cards import Card, Drawn
from ..rules.house import Amending, changing
from ..rules.rolling import RolledDice, kind_of
from ..rules.rule import Rule
from ..rules.rulings import Switches
from ..rules.source import InterruptedRollError, Playable
from ..rules.steps import Die, Use
from ..text.checks import RulesError
from .decisions import ROLL, Deal, Decision, Option
from .events import Entry, Event
from .history import MOST_ANSWERS, History
from .history import Answer as Answer
from .history import AnyBoard as AnyBoard
from .overruling import Overruling
from .skill import Skill
from .views import Ending

_Outcome = TypeVar("_Outcome")
Rulings_co = TypeVar("Rulings_co", bound=Switches, covariant=True)
Narrator = Callable[[Event, AnyBoard], str]


class UndecidedError(InterruptedRollError):
    def __init__(self, decision: Decision) -> None:
        self.decision = decision


class CutShortError(InterruptedRollError):
    """The game master has changed the board, and the beat ends here."""


@dataclass(frozen=True)
class FightPosition(Generic[AnyBoard, Rulings_co]):
    """All that there is to a fight: its board as the beat began, and the answers since."""

    board: AnyBoard
    rulings: Rulings_co
    later_rulings: Rulings_co  # a switch waits for the next beat, so this one's answers still fit
    seed: int
    real_dice: bool
    rolled: int = 0
    answers: tuple[Answer, ...] = ()
    log: tuple[Entry, ...] = field(default=(), repr=False)
    stakes: Stakes | None = field(default=None, repr=False)
    called_off: Ending | None = None  # by the game master
    history: History[AnyBoard] | None = field(default=None, repr=False, compare=False)

    def history_with(self, answers: Sequence[Answer]) -> History[AnyBoard]:
        """The history, once this beat has been played with those answers."""
        history = self.history
        if not history or len(history.answers) > MOST_ANSWERS:
            history = History(self.board, len(self.log))
        return history.then(tuple(answers), self.rulings)


class _Begun(NamedTuple):
    """An entry that is still being written. Its working begins at `first_step`."""

    first_step: int
    title: str
    side: int | None
    events: list[Event]


class Referee(RolledDice, Generic[AnyBoard, Rulings_co]):
    """Runs one beat. The game keeps `board` up to date as it goes."""

    _amending = False  # a house rule's own rolls are by the book
    skill = Skill.EXPERT  # of the first side, when the referee answers for it
    skill_is_for: tuple[int, ...] = (0,)  # the other side plays its best
    _deal: Callable[[], Deal] | None = None  # the latest

    def __init__(
        self,
        position: FightPosition[AnyBoard, Rulings_co],
        narrate: Narrator[AnyBoard],
        overrule: Callable[["Referee[AnyBoard, Rulings_co]", Overruling], bool] = lambda *_: True,
    ) -> None:
        super().__init__()
        self.board, self.rulings = position.board, position.rulings
        self._position, self.rolled = position, position.rolled
        self.answers, self._used = list(position.answers), 0
        self._narrate, self._overrule = narrate, overrule
        self._begun: list[_Begun] = []
        self._has_own_board = False
        self.house_rules = position.rulings.house_rules
        if self.house_rules:  # so that a fight by the book pays nothing for them
            self.follow = self._follow_and_amend  # type: ignore[method-assign]

    def own_board(self, copy: Callable[[AnyBoard], AnyBoard]) -> AnyBoard:
        """The board, for a beat to change in place. Earlier moments keep theirs as it was.

        A rehearsal never goes back, so one copy does for all of its beats.
        """
        if not self._has_own_board:
            self.board, self._has_own_board = copy(self.board), True
        return self.board

    def announce(self, event: Event, side: int | None = None) -> None:
        """Begin an entry in the log, with that event for its title."""
        title = self._narrate(event, self.board)
        self._begun.append(_Begun(len(self._steps), title, side, [event]))

    def report(self, event: Event) -> None:
        """Add an event to the entry, once the board shows it. The game may have no words for it."""
        self._begun[-1].events.append(event)
        if sentence := self._narrate(event, self.board):
            self.tell(sentence)

    def ask(self, decision: Callable[[], Decision], advice: Callable[[], str] | None = None) -> str:
        """The key of the option chosen. `decision` is called only if it is still to be made.

        `advice` gives the decision's advice alone, which is all that a rehearsal needs.
        """
        self._heed_the_game_master()
        if self._used == len(self.answers):
            raise UndecidedError(decision())
        self._used += 1
        return str(self.answers[self._used - 1])

    def ask_side(
        self,
        side: int,
        decision: Callable[[], Decision],
        advice: Callable[[], str],
        plain: Callable[[], str],
    ) -> str:
        """`ask`, where skill makes a difference. `plain` gives a newcomer's answer."""
        answer = plain if self.skill is Skill.NEWCOMER and side in self.skill_is_for else advice
        return self.ask(lambda: replace(decision(), plain=plain()), answer)

    def _follow_and_amend(self, rule: Playable[_Outcome]) -> _Outcome:
        outcome = rule._play(self)
        return self.amended(outcome, rule) if isinstance(rule, Rule) else outcome

    def amends(self, kind: type) -> bool:
        return any(each.kind is kind for each in self.house_rules)

    def amended(self, outcome: _Outcome, rule: Rule[Any]) -> _Outcome:
        """What counts in place of that outcome. `follow` sees to this by itself.

        Call it for a rule that a fight plays in parts, as when a player has a say in mid-roll.
        """
        if self._amending or not (own := changing(rule, self.house_rules)):
            return outcome
        self._amending = True
        try:
            amended: Any = Amending(own, rule, outcome)._play(self)
        finally:
            self._amending = False
        return cast(_Outcome, amended)

    def newcomer(self, change: Overruling) -> Member[Any]:
        """Who it is that the game master adds."""
        if not self._position.stakes:
            raise RulesError("fight", "must be a party's for anyone to join it.")
        return self._position.stakes.cast[change.target]

    def _heed_the_game_master(self) -> None:
        """Make any change that was made while this question waited, in an entry of its own."""
        while self._used < len(self.answers):
            if not isinstance(change := self.answers[self._used], Overruling):
                return
            untouched = not (self._used or self._begun) and self.board == self._position.board
            self._used += 1
            interrupted, untold = self._begun[-1:], self._untold
            # Dice of a half-made roll stay where the log has shown them. Cards may be secret.
            self._untold = [each for each in untold if not each.drawn]
            self.working()
            self._begun.append(_Begun(len(self._steps), change.sentence, None, [change.event]))
            # A beat that has done nothing yet begins again, and so sees the change.
            with self.headed(""):  # it may come amid a house rule's dice
                goes_on = self._overrule(self, change)
            if not goes_on or untouched:
                raise CutShortError
            self._untold = untold
            self._begun += [_Begun(len(self._steps), e.title, e.side, []) for e in interrupted]

    def show(self, cards: Iterable[Card], use: Use = "counted") -> None:
        """Turn cards face up, beside the next sentence."""
        self._untold += [Die("a card", 1, 1, use, card) for card in cards]

    def dealing(self, side: int, whose: str, hand: list[Card], wanted: int) -> None:
        """The next cards to be drawn are for that hand, until it has `wanted` more."""
        held, first = len(hand), self._used
        self._deal = lambda: Deal(side, whose, wanted, tuple(hand[held:]), first)

    def conceal(self) -> None:
        """Keep the cards just drawn out of the log, which everyone reads."""
        self._untold.clear()

    def face(self, name: str, sides: int) -> int:
        def real() -> Decision:
            option = Option(ROLL, "Roll it for me")
            return Decision(None, f"Roll a d{sides} for {name}.", (option,), ROLL, sides)

        return int(str(self._by_chance(range(1, sides + 1), real)))

    def pick(self, name: str, among: Sequence[Drawn]) -> Drawn:
        def real() -> Decision:
            self.conceal()
            kind = kind_of(among)
            verb = "Draw" if kind == "card" else "Flip"
            option = Option(ROLL, f"{verb} it for me")
            question = f"{verb} a {kind} for {name}."
            deal = self._deal() if self._deal and kind == "card" else None
            return Decision(None, question, (option,), ROLL, among=tuple(among), deal=deal)

        return among[among.index(self._by_chance(among, real))]

    def _by_chance(self, among: Sequence[str | int], real: Callable[[], Decision]) -> Answer:
        self._heed_the_game_master()
        if self._used == len(self.answers):
            if self._position.real_dice:
                raise UndecidedError(real())
            self.answers.append(ROLL)
        if self.answers[self._used] == ROLL:
            # Each die depends only on the seed and its place, so going back never rerolls it.
            chance = Random(self._position.seed << 32 | self.rolled).random()
            self.answers[self._used] = among[int(chance * len(among))]
            self.rolled += 1
        self._used += 1
        return self.answers[self._used - 1]

    def entries(self) -> tuple[Entry, ...]:
        steps = self.working()
        ends = [each.first_step for each in self._begun[1:]] + [len(steps)]
        return tuple(
            Entry(title, steps[start:end], side, tuple(events))
            for (start, title, side, events), end in zip(self._begun, ends, strict=False)
            if events or start < end
        )
