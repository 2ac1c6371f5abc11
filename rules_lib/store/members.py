"""A party's members as JSON values, and back."""

from collections.abc import Iterable

from rules_lib.engine.parties.members import Member
from rules_lib.engine.parties.sheets import kind_of_sheet
from rules_lib.engine.text.checks import RulesError, quoted
from rules_lib.engine.text.words import listed
from rules_lib.games import Game

from .records import Json, Writer, having, less, read, read_with


def write_sheet(game: Game, sheet: object) -> dict[str, Json]:
    return {"kind": kind_of_sheet(game.kinds, sheet), "sheet": Writer()(sheet)}


def read_sheet(game: Game, data: Json, where: str) -> object:
    kind, sheet = having(data, where, "kind", "sheet")
    if not isinstance(kind, str) or kind not in game.kinds:
        wanted = listed([repr(each) for each in game.kinds], "or")
        raise RulesError(f"{where}'s kind", f"must be {wanted}, not {quoted(kind)}.")
    try:
        return read(game.kinds[kind].type, sheet, "sheet")
    except RulesError as error:
        raise RulesError(f"{where}'s {error.field}", error.problem) from None


class MemberWriter:
    """It remembers those that it last read or wrote, as a change seldom touches more than one."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._known: dict[str, tuple[Member[object], Json]] = {}

    def _written(self, member: Member[object]) -> Json:
        return Writer()(member) | write_sheet(self._game, member.sheet)

    def write(self, members: Iterable[Member[object]]) -> list[Json]:
        before, self._known = self._known, {}
        for each in members:
            known = before.get(each.id)
            self._known[each.id] = (
                known if known and known[0] is each else (each, self._written(each))
            )
        return [written for _, written in self._known.values()]

    def read(self, members: Json) -> list[Member[object]]:
        if not isinstance(members, list):
            raise RulesError("members", f"must be a list, not {quoted(members)}.")
        found = [self._read(each, place) for place, each in enumerate(members, 1)]
        # An undo puts parts back out of order, so one that has changed is written afresh.
        before = self._known
        self._known = {
            each.id: before.get(each.id, (each, data))
            for each, data in zip(found, members, strict=True)
        }
        return found

    def _read(self, data: Json, place: int) -> Member[object]:
        id, *_ = having(data, where := f"member {place}", "id", "kind", "sheet")
        if (known := self._known.get(str(id))) and known[1] == data:
            return known[0]
        sheet = read_sheet(self._game, data, where)
        try:
            return read_with(Member, less(data, "kind", "sheet"), "record", sheet=sheet)
        except RulesError as error:
            raise RulesError(f"{where}'s {error.field}", error.problem) from None
