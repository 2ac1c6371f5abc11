"""The party's members in panels that hold only numbers: pick one, and its numbers are filled in."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import KW_ONLY, dataclass
from typing import Any, NamedTuple

from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.html import Html, join, tag
from rules_lib.engine.text.words import when
from rules_lib.play.commands import Command, Enter
from rules_lib.play.form import Form, Inputs
from rules_lib.play.members import Members

from .composites import Record
from .controls import Layout, Scope, Select
from .sentences import alert

_PREFIX, _USE = "cast.", "use"


class Kind(NamedTuple):
    """`make` takes a sheet with every part of `layout`, and the table's rulings."""

    layout: Layout
    make: Callable[[Inputs, Any], Any]


def read_character(members: Members, id: str, kinds: Mapping[str, Kind], rulings: Any) -> Any:
    if not (member := members.get(id)) or (kind := members.kind(member)) not in kinds:
        raise RulesError("That member", "is not in the party any more.")
    layout, make = kinds[kind]
    try:
        return make(Record("sheet", "", {}, layout).read(members.record(member)), rulings)
    except RulesError as error:
        subject = error.field.rpartition("/")[2].replace("_", " ")
        raise RulesError(f"{members.named(kinds)[id]}'s {subject}", error.problem) from None


class Picked(NamedTuple):
    """`use` is the one chosen from the role's `uses`, and `others` the panel's other roles."""

    everyone: list[Any]
    use: Any
    rulings: Any
    others: Mapping[str, "Picked"]

    @property
    def who(self) -> Any:
        return self.everyone[0]


@dataclass(frozen=True)
class Role:
    """A part that a member can take. `fill` may give inputs that a panel lacks.

    `uses` lists what a character could bring to it, such as each of its moves, by label.
    """

    label: str
    kinds: Mapping[str, Kind]
    fill: Callable[[Picked], Inputs]
    _: KW_ONLY
    uses: Callable[[Any, Any], Mapping[str, Any]] = lambda _who, _rulings: {"": None}
    using: str = "Using"
    several: bool = False


Roles = Mapping[str, Role]


class _Part(NamedTuple):
    names: list[str]  # their ids
    use: str
    uses: list[str]
    filled: Inputs
    source: object


class RolePicker:
    """A role shows who has it only for as long as the panel's numbers are theirs."""

    def __init__(
        self,
        form: Form,
        members: Members,
        roles: Roles,
        to_suit: Callable[[Inputs], Inputs],
    ) -> None:
        self._form, self._members, self._roles, self._to_suit = form, members, roles, to_suit
        self._rulings: object = None
        self._parts: dict[str, _Part] = {}
        self._trouble = ""

    def _source(self, names: list[str]) -> object:
        return [m and m.sheet for m in map(self._members.get, names)], self._rulings

    def follow(self, rulings: object) -> None:
        """Fill the numbers in again for members whose sheets have changed."""
        self._rulings = rulings
        theirs = {
            role: part
            for role, part in self._parts.items()
            if all(self._form.shown(name) == value for name, value in part.filled.items())
        }
        if any(part.source != self._source(part.names) for part in theirs.values()):
            with suppress(RulesError):
                self._take({role: (part.names, part.use) for role, part in theirs.items()})

    def _current(self) -> dict[str, _Part]:
        self._parts = {
            role: part
            for role, part in self._parts.items()
            if part.source == self._source(part.names)
            and all(self._form.shown(name) == value for name, value in part.filled.items())
        }
        return self._parts

    def _take(self, wanted: Mapping[str, tuple[list[str], str]]) -> None:
        """Every role is filled afresh, as one's move may decide which defence another uses."""
        rulings = self._rulings
        picks: dict[str, Picked] = {}
        parts: dict[str, _Part] = {}
        for key, (names, use) in wanted.items():
            role = self._roles[key]
            everyone = [read_character(self._members, n, role.kinds, rulings) for n in names]
            if not (uses := role.uses(everyone[0], rulings)):
                raise RulesError(
                    self._members.named(role.kinds)[names[0]], "has no move to use here."
                )
            use = use if use in uses else next(iter(uses))
            picks[key] = Picked(everyone, uses[use], rulings, picks)
            parts[key] = _Part(names, use, list(uses), {}, self._source(names))
        entries: Inputs = {}
        for key, part in parts.items():
            filled = self._roles[key].fill(picks[key])
            part.filled.update((k, v) for k, v in filled.items() if k in self._form.fields)
            entries |= part.filled
        self._parts = parts
        if entries:
            self._form.fill_in(entries | self._to_suit(entries) | entries)

    def handle(self, command: Command, rulings: object) -> bool:
        self._trouble, self._rulings = "", rulings
        if not (isinstance(command, Enter) and command.path.startswith(_PREFIX)):
            return False
        key, _, place = command.path.removeprefix(_PREFIX).partition("/")
        wanted = {role: (part.names, part.use) for role, part in self._current().items()}
        names, use = wanted.pop(key, ([], ""))
        if place == _USE:
            use = command.value
        else:
            names = [*names[: int(place)], command.value, *names[int(place) + 1 :]]
        if names := list(filter(None, names)):
            wanted[key] = names, use
        try:
            self._take(wanted)
        except RulesError as error:
            self._trouble = str(error)
        return True

    def _selects(self, key: str, role: Role) -> list[Select]:
        usual = next(iter(role.kinds))
        options = {
            each: name + when(kind != usual, f" ({kind})")
            for kind in role.kinds
            for each, name in self._members.named([kind]).items()
        }
        part = self._parts.get(key)
        names = [*(part.names if part else []), *[""] * (role.several or not part)]
        selects = [
            Select(
                f"{_PREFIX}{key}/{place}",
                role.label + when(role.several, f" {place + 1}"),
                name,
                {"": "Nobody" if name else "Pick one…"} | options,
            )
            for place, name in enumerate(names * bool(options))
        ]
        if part and part.use:
            uses = {use: use for use in part.uses}
            selects.append(Select(f"{_PREFIX}{key}/{_USE}", role.using, part.use, uses))
        return selects

    def html(self, panel: Scope, rulings: object) -> Html:
        self._rulings = rulings
        if not (roles := self._roles):
            return Html()
        self._current()
        rows = (
            join(each.html(panel, each.default, {}) for each in selects)
            for key, role in roles.items()
            if (selects := self._selects(key, role))
        )
        drawn = join(tag("div.rules-grid", row) for row in rows)
        inside = tag("legend", "From your party"), drawn, alert(self._trouble, "span")
        return drawn and tag("fieldset.rules-group.rules-cast", inside, data_key="cast")
