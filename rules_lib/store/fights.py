"""A fight in play as JSON values, and back."""

import base64
import json
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import get_args

from rules_lib.engine.fights.events import Entry
from rules_lib.engine.fights.fight import Fight
from rules_lib.engine.fights.history import History
from rules_lib.engine.fights.referee import Answer, AnyBoard, FightPosition
from rules_lib.engine.fights.views import Ending
from rules_lib.engine.rules.house import MOST_HOUSE_RULES, carrying, stand_in
from rules_lib.engine.rules.rulings import Switches
from rules_lib.engine.text.checks import SEED, Limits, RulesError, quoted

from .nesting import is_too_deep
from .old_fights import up_to_date
from .records import Json, Writer, having, less, read

PAGE = 16  # entries of a log that are packed together
_LARGEST_PAGE = 2_000_000  # bytes, unpacked
_LONGEST_LOG = 10_000_000
_HISTORY = "board", "logged", "beats", "answers", "rulings"
_HOUSE_RULES = "house_rules"
_COUNT = Limits(0, 1_000_000)


@dataclass(frozen=True)
class Saved:
    """A position, less its board and rulings. `seed` is text, as it is too long for JavaScript.

    The log's full pages come before `log`, each `packed` as the base64 of its deflated JSON.
    """

    seed: str
    rolled: int = 0
    answers: tuple[Answer, ...] = ()
    log: tuple[Entry, ...] = ()
    called_off: Ending | None = None
    packed: tuple[str, ...] = ()


def _packed(page: tuple[Entry, ...]) -> str:
    text = json.dumps(Writer()(page), separators=(",", ":"))
    return base64.b64encode(zlib.compress(text.encode(), 9)).decode()


@lru_cache(maxsize=64)  # another tab reads the whole fight again after each move
def _page(packed: str) -> tuple[int, tuple[Entry, ...]]:
    """Its size when unpacked, and its entries."""
    try:
        text = zlib.decompressobj().decompress(base64.b64decode(packed), _LARGEST_PAGE)
        if is_too_deep(text.decode()):
            raise RecursionError
        entries = json.loads(text)
    except (ValueError, zlib.error, RecursionError):
        raise RulesError("packed", "has a page of the log that is damaged or too big.") from None
    return len(text), read(tuple[Entry, ...], entries, "log")


def _unpacked(pages: Sequence[str]) -> Iterator[Entry]:
    total = 0
    for size, entries in map(_page, pages):
        if (total := total + size) > _LONGEST_LOG:
            raise RulesError("packed", f"holds more than {_LONGEST_LOG // 10**6} MB of log.")
        yield from entries


def _write_rulings(rulings: Switches) -> Json:
    names = [each.name for each in rulings.house_rules]
    return Writer()(rulings) | ({_HOUSE_RULES: names} if names else {})


def _read_rulings(kind: type[Switches], data: Json) -> Switches:
    having(data, "rulings")
    names = read(list[str], data.get(_HOUSE_RULES, []), _HOUSE_RULES)
    Limits(0, MOST_HOUSE_RULES).check(_HOUSE_RULES, len(names))
    rulings: Switches = read(kind, less(data, _HOUSE_RULES), "rulings")
    return carrying(rulings, list(map(stand_in, names)))


class PositionWriter:
    """It remembers the pages that it packed last time, so a move costs no more late in a fight."""

    def __init__(self) -> None:
        self._write = Writer()
        self._pages: list[tuple[tuple[Entry, ...], str]] = []
        self._opening: tuple[object, Json] = None, None

    def _history(self, history: History[AnyBoard]) -> Json:
        if self._opening[0] is not history.board:
            self._opening = history.board, Writer()(history.board)
        rest = {name: getattr(history, name) for name in ("logged", "beats", "answers")}
        rulings = [[beat, _write_rulings(each)] for beat, each in history.rulings]
        return {"board": self._opening[1], **Writer()(rest), "rulings": rulings}

    def __call__(self, now: FightPosition[AnyBoard, Switches]) -> Json:
        """The board as this beat began, and the answers since."""
        full, known = len(now.log) // PAGE, self._pages
        pages = (now.log[n * PAGE : (n + 1) * PAGE] for n in range(full))
        self._pages = [
            known[n] if n < len(known) and known[n][0] == page else (page, _packed(page))
            for n, page in enumerate(pages)
        ]
        packed, rest = tuple(text for _, text in self._pages), now.log[full * PAGE :]
        saved = Saved(str(now.seed), now.rolled, now.answers, rest, now.called_off, packed)
        board, play = self._write([now.board, saved])
        state = {"board": board, "rulings": _write_rulings(now.rulings), "play": play}
        return state | {"history": self._history(now.history)} if now.history else state


def _read_history(data: Json, board: type[AnyBoard], rulings: type[Switches]) -> History[AnyBoard]:
    opening, logged, beats, answers, held = having(data, "history", *_HISTORY)
    if not (isinstance(held, list) and all(type(e) is list and len(e) == 2 for e in held)):
        raise RulesError("rulings", f"cannot be {quoted(held)}.")
    return History(
        read(board, opening, "history"),
        _COUNT.check("logged", read(int, logged, "logged")),
        _COUNT.check("beats", read(int, beats, "beats")),
        read(tuple[Answer, ...], answers, "answers"),
        tuple((read(int, beat, "rulings"), _read_rulings(rulings, each)) for beat, each in held),
    )


def read_position(
    data: Json, board: type[AnyBoard], rulings: type[Switches]
) -> FightPosition[AnyBoard, Switches]:
    """It plays on with the rulings that it was saved with, and the book's own dice.

    Its house rules are only names, until `Fight.played_by` supplies them.
    """
    if not isinstance(data, dict) or data.keys() - {"history"} != {"board", "rulings", "play"}:
        raise RulesError("state", "must have a board, rulings and play.")
    history, data = data.get("history"), up_to_date(data, board)
    now, then = read(board, data["board"], "board"), _read_rulings(rulings, data["rulings"])
    play: Saved = read(Saved, data["play"], "play")
    seed = SEED.check("seed", read(int, play.seed, "seed"))
    return FightPosition(
        now,
        then,
        then,
        seed,
        False,
        play.rolled,
        play.answers,
        (*_unpacked(play.packed), *play.log),
        called_off=play.called_off,
        history=None if history is None else _read_history(history, board, rulings),
    )


def board_of(fight: type[Fight[AnyBoard, Switches]]) -> type[AnyBoard]:
    """The kind of board that a kind of fight is played on."""
    board: type[AnyBoard] = get_args(vars(fight)["__orig_bases__"][0])[0]
    return board
