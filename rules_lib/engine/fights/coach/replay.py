"""A fight's history, played again to find the first side's choices in it."""

from collections.abc import Callable, Generator
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from ...rules.house import missing
from ...rules.rulings import Switches
from ..decisions import Decision
from ..history import History
from ..referee import CutShortError, FightPosition, Referee, UndecidedError
from .moment import Moment


class Answered(NamedTuple):
    """A question that may have been the first side's. `place` counts the answers before it."""

    place: int
    position: FightPosition[Any, Switches]
    key: str

    def is_same(self, other: "Answered") -> bool:
        """It leaves the logs alone, which are slow to compare."""
        one, two = ((n, key, at.answers, at.rulings, at.board) for n, at, key in (self, other))
        return one == two


class _Replay(Referee[Any, Any]):
    """It notes which answers were choices. Menus are slow, so it makes none."""

    def __init__(self, fight: Moment, position: FightPosition[Any, Switches]) -> None:
        super().__init__(position, lambda *_: "", fight._heed)
        self.choices: list[int] = []

    @property
    def used(self) -> int:
        return self._used

    def ask(self, decision: Callable[[], Decision], advice: Callable[[], str] | None = None) -> str:
        key = super().ask(decision)
        self.choices.append(self._used - 1)
        return key

    def ask_side(
        self,
        side: int,
        decision: Callable[[], Decision],
        advice: Callable[[], str],
        plain: Callable[[], str],
    ) -> str:
        return super().ask(decision) if side else self.ask(decision)


def _replayed(fight: Moment, history: History[Any]) -> Generator[None, None, list[Answered] | None]:
    """None if it does not lead to the fight as it is."""
    now, switches, found = fight.position, dict(history.rulings), []
    board, logged, place, rulings = history.board, history.logged, 0, now.rulings
    for beat in range(history.beats + (not now.called_off and bool(now.answers))):
        if beat == history.beats and board != now.board:
            return None
        answers = history.answers[place:] if beat < history.beats else now.answers
        rulings = switches.get(beat, rulings) if beat < history.beats else now.rulings
        began = replace(
            now,
            board=board,
            rulings=rulings,
            later_rulings=rulings,
            log=now.log[:logged],
            seed=0,
            answers=(),
            called_off=None,
            history=None,
            real_dice=False,
        )
        referee = _Replay(fight, replace(began, answers=answers, real_dice=True))
        try:
            with suppress(CutShortError):
                fight._beat(referee)
        except UndecidedError:
            if beat < history.beats - bool(now.called_off):  # only the last beat may be unfinished
                return None
        found += [
            Answered(place + n, replace(began, answers=answers[:n]), str(answers[n]))
            for n in referee.choices
        ]
        if fight._ending(board):
            return None
        board, place = referee.board, place + referee.used
        logged += len(referee.entries())
        yield
    return found if now.answers or board == now.board else None


def answered_in(fight: Moment) -> Generator[None, None, list[Answered]]:
    """A history that is damaged, or was played by rules that are not here, is passed over."""
    now = fight.position
    if now.history and not any(missing(each) for _, each in now.history.rulings):
        with suppress(LookupError, RuntimeError, TypeError, ValueError, ArithmeticError):
            if (found := (yield from _replayed(fight, now.history))) is not None:
                return found
    return (yield from _replayed(fight, History(now.board, len(now.log)))) or []
