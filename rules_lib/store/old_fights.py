"""Fights that earlier editions saved, brought up to date as they are read.

Version 1 had other rules for two games, and version 2 marked each board with the rules that it was
played by. Here those become ordinary rulings and answers. So the saved beat replays as it was
played, and the fight then goes on by the table's rulings, as it does after any switch.
"""

from collections.abc import Callable
from contextlib import suppress

from .records import Json, less

State = dict[str, Json]
_VERSION_2_HOUSE_RULES = {"statuses": "work", "backing_off": "until caught"}
_VERSION_2_TOWN = 14


def _encounter(state: State) -> State:
    """Rulings that are left out are version 1's, unless version 2 marked the board `revised`."""
    board, rulings = state["board"], state["rulings"]
    if board.get("revised"):
        rulings = _VERSION_2_HOUSE_RULES | rulings
    return state | {"board": less(board, "revised"), "rulings": rulings}


def _coins(face: int, sides: int) -> list[str]:
    """The flips that pick the same place in a list as that face of a die did."""
    halvings = reversed(range((sides - 1).bit_length()))
    return ["tails" if (face - 1) >> n & 1 else "heads" for n in halvings]


def _trip(state: State) -> State:
    """Version 1 rolled a die for the wild Pokémon. Its other die ended a beat, so is never here."""
    board, rulings, play = state["board"], state["rulings"], state["play"]
    if board.get("usual_town") and rulings.get("next_town") == _VERSION_2_TOWN:
        rulings = rulings | {"next_town": board["usual_town"]}
    answers: list[Json] = []
    for answer in play.get("answers", []):
        answers += _coins(answer, len(board["wild"])) if type(answer) is int else [answer]
    board = less(board, "usual_town", "by_dice")
    return {"board": board, "rulings": rulings, "play": play | {"answers": answers}}


_STEPS: dict[str, Callable[[State], State]] = {
    "rules_lib.mystery_dungeon.fight.board.Board": _encounter,
    "rules_lib.pokaymans.fight.trip.Trip": _trip,
}


def up_to_date(state: State, board: type) -> State:
    """A state of this edition comes back the same. So does a damaged one, for `read` to refuse."""
    if step := _STEPS.get(f"{board.__module__}.{board.__name__}"):
        with suppress(AttributeError, KeyError, TypeError):
            return step(state)
    return state
