"""A fight in play as JSON values, and back."""

from dataclasses import dataclass
from typing import get_args

from rules_lib.engine.fights.events import Entry
from rules_lib.engine.fights.fight import Fight
from rules_lib.engine.fights.referee import AnyBoard, Position
from rules_lib.engine.rules.rulings import Switches
from rules_lib.engine.text.checks import SEED, RulesError

from .records import Json, Writer, read


@dataclass(frozen=True)
class Saved:
    """A position, less its board and rulings. `seed` is text, as it is too long for JavaScript."""

    seed: str
    rolled: int = 0
    answers: tuple[str | int, ...] = ()
    log: tuple[Entry, ...] = ()


def write_position(now: Position[AnyBoard], write: Writer) -> Json:
    """The board as this beat began, and the answers since."""
    saved = Saved(str(now.seed), now.rolled, now.answers, now.log)
    return write({"board": now.board, "rulings": now.rulings, "play": saved})


def read_position(data: Json, board: type[AnyBoard], rulings: type[Switches]) -> Position[AnyBoard]:
    """It plays on with the rulings that it was saved with, and the book's own dice."""
    if not isinstance(data, dict) or data.keys() != {"board", "rulings", "play"}:
        raise RulesError("state", "must have a board, rulings and play.")
    now, then = read(board, data["board"], "board"), read(rulings, data["rulings"], "rulings")
    play: Saved = read(Saved, data["play"], "play")
    seed = SEED.check("seed", read(int, play.seed, "seed"))
    return Position(now, then, then, seed, False, play.rolled, play.answers, play.log)


def board_of(fight: type[Fight[AnyBoard]]) -> type[AnyBoard]:
    """The kind of board that a kind of fight is played on."""
    board: type[AnyBoard] = get_args(vars(fight)["__orig_bases__"][0])[0]
    return board
