"""A fight in play as JSON values, and back."""

from dataclasses import dataclass, replace
from typing import get_args

from rules_lib.engine.fights.events import Entry
from rules_lib.engine.fights.fight import Fight
from rules_lib.engine.fights.referee import Answer, AnyBoard, Position
from rules_lib.engine.fights.views import Ending
from rules_lib.engine.rules.rulings import Switches
from rules_lib.engine.rules.steps import Step
from rules_lib.engine.text.checks import SEED, RulesError

from .records import Json, Writer, read

RECENT = 24  # entries of a log that keep their dice


@dataclass(frozen=True)
class Saved:
    """A position, less its board and rulings. `seed` is text, as it is too long for JavaScript."""

    seed: str
    rolled: int = 0
    answers: tuple[Answer, ...] = ()
    log: tuple[Entry, ...] = ()
    called_off: Ending | None = None


def _condensed(entry: Entry) -> Entry:
    """All of its words and facts, without the dice that only the latest news draws."""
    text = " ".join(step.text for step in entry.steps)
    return replace(entry, steps=(Step(text),) if entry.steps else ())


class PositionWriter:
    """It remembers the log that it wrote last time, so a move costs no more late in a fight."""

    def __init__(self) -> None:
        self._write = Writer()
        self._old: tuple[Entry, ...] = ()
        self._written: list[Json] = []

    def __call__(self, now: Position[AnyBoard]) -> Json:
        """The board as this beat began, and the answers since."""
        old, recent = now.log[:-RECENT], now.log[-RECENT:]
        same = min(len(old), len(self._old))
        same *= old[:same] == self._old[:same]
        self._written = self._written[:same] + Writer()([_condensed(each) for each in old[same:]])
        self._old = old
        saved = Saved(str(now.seed), now.rolled, now.answers, recent, now.called_off)
        written = self._write({"board": now.board, "rulings": now.rulings, "play": saved})
        play = written["play"]
        return written | {"play": play | {"log": self._written + play["log"]}} if old else written


def read_position(data: Json, board: type[AnyBoard], rulings: type[Switches]) -> Position[AnyBoard]:
    """It plays on with the rulings that it was saved with, and the book's own dice."""
    if not isinstance(data, dict) or data.keys() != {"board", "rulings", "play"}:
        raise RulesError("state", "must have a board, rulings and play.")
    now, then = read(board, data["board"], "board"), read(rulings, data["rulings"], "rulings")
    play: Saved = read(Saved, data["play"], "play")
    seed = SEED.check("seed", read(int, play.seed, "seed"))
    return Position(
        now,
        then,
        then,
        seed,
        False,
        play.rolled,
        play.answers,
        play.log,
        called_off=play.called_off,
    )


def board_of(fight: type[Fight[AnyBoard]]) -> type[AnyBoard]:
    """The kind of board that a kind of fight is played on."""
    board: type[AnyBoard] = get_args(vars(fight)["__orig_bases__"][0])[0]
    return board
