"""The rules that a reader has slipped on in a fight, until the drills have asked about them."""

from contextlib import suppress

from rules_lib.engine.text.checks import RulesError, quoted
from rules_lib.games import Game
from rules_lib.store.keys import SLIPS
from rules_lib.store.storage import Storage, StorageError


def note_slip(storage: Storage, game: Game, kind: str) -> None:
    """For the coach: make that one of `game.drills` due at once, and only once.

    It has a key of its own, so a question that is on show in another tab stays as it is.
    """
    if kind not in game.drills:
        raise RulesError("kind", f"must be one of {game.name}'s drills, not {quoted(kind)}.")
    _keep(storage, game, kind, "fight")


def forget_slip(storage: Storage, game: Game, kind: str) -> None:
    _keep(storage, game, kind, None)


def slips_in(storage: Storage, game: Game) -> list[str]:
    """The game's drills are loaded only if there are any."""
    prefix = f"{SLIPS}{game.slug}/"
    kinds = (key.removeprefix(prefix) for key in storage.keys(prefix))
    return [kind for kind in kinds if kind in game.drills]


def _keep(storage: Storage, game: Game, kind: str, text: str | None) -> None:
    if storage.get(key := f"{SLIPS}{game.slug}/{kind}") != text:
        with suppress(StorageError):  # it holds for now, and the storage says so
            storage.set(key, text)
