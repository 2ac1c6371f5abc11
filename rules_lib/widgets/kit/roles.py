"""The party's members in panels that hold only numbers: pick one, and its numbers are filled in."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import KW_ONLY, dataclass
from typing import Any, NamedTuple

from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.html import Html, join, tag
from rules_lib.engine.text.words import when
from rules_lib.play.commands import Command, Enter
from rules_lib.play.form import Form, Inputs
from rules_lib.play.members import Members

from .controls import Scope, Select
from .part import Part, Slot
from .sentences import alert

_PREFIX, _USE = "cast.", "use"


def _sheet_of(members: Members, id: str, kinds: Sequence[str], rulings: object) -> object:
    """By the panel's rulings, which a link may have changed."""
    if not (member := members.get(id)) or (kind := members.kind(member)) not in kinds:
        raise RulesError("That member", "is not in the party any more.")
    try:
        return members.campaigns.game.kinds[kind].make(members.whole_record(member), rulings)
    except RulesError as error:
        subject = error.field.replace("_", " ")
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
    `to_suit` takes the inputs and rulings, and changes others so that its numbers are allowed.
    """

    label: str
    kinds: Sequence[str]  # of sheet
    fill: Callable[[Picked], Inputs]
    _: KW_ONLY
    uses: Callable[[Any, Any], Mapping[str, Any]] = lambda _who, _rulings: {"": None}
    using: str = "Using"
    several: bool = False
    to_suit: Callable[[Inputs, Any], Inputs] = lambda _inputs, _rulings: {}


Roles = Mapping[str, Role]


class _Taken(NamedTuple):
    names: list[str]  # their ids
    use: str
    uses: list[str]
    filled: Inputs
    source: object


class RolePicker(Part):
    """A role shows who has it only for as long as the panel's numbers are theirs."""

    def __init__(self, form: Form, members: Members, roles: Roles, panel: Scope) -> None:
        self._form, self._members, self._roles, self._panel = form, members, roles, panel
        self._cast: dict[str, _Taken] = {}
        self._trouble = ""

    def _source(self, names: list[str]) -> object:
        return [m and m.sheet for m in map(self._members.get, names)], self._panel.rulings()

    def _still_theirs(self) -> dict[str, _Taken]:
        return {
            role: taken
            for role, taken in self._cast.items()
            if all(self._form.shown(name) == value for name, value in taken.filled.items())
        }

    def _current(self) -> dict[str, _Taken]:
        theirs = self._still_theirs().items()
        return {role: taken for role, taken in theirs if taken.source == self._source(taken.names)}

    def follow(self) -> None:
        """Fill the numbers in again for members whose sheets have changed."""
        if (theirs := self._still_theirs()) != self._current():
            with suppress(RulesError):
                self._take({role: (taken.names, taken.use) for role, taken in theirs.items()})
        self._cast = self._current()

    def _take(self, wanted: Mapping[str, tuple[list[str], str]]) -> None:
        """Every role is filled afresh, as one's move may decide which defence another uses."""
        rulings = self._panel.rulings()
        picks: dict[str, Picked] = {}
        cast: dict[str, _Taken] = {}
        for key, (names, use) in wanted.items():
            role = self._roles[key]
            everyone = [_sheet_of(self._members, n, role.kinds, rulings) for n in names]
            if not (uses := role.uses(everyone[0], rulings)):
                raise RulesError(
                    self._members.named(role.kinds)[names[0]], "has no move to use here."
                )
            use = use if use in uses else next(iter(uses))
            picks[key] = Picked(everyone, uses[use], rulings, picks)
            cast[key] = _Taken(names, use, list(uses), {}, self._source(names))
        entries: Inputs = {}
        for key, taken in cast.items():
            filled = self._roles[key].fill(picks[key])
            taken.filled.update((k, v) for k, v in filled.items() if k in self._form.fields)
            entries |= taken.filled
        self._cast = cast
        for key in cast:
            entries |= self._roles[key].to_suit(self._form.inputs | entries, rulings) | entries
        if entries:
            self._form.fill_in(entries)

    def before(self, command: Command) -> None:
        self._trouble = ""

    def handle(self, command: Command) -> bool:
        if not (isinstance(command, Enter) and command.path.startswith(_PREFIX)):
            return False
        key, _, place = command.path.removeprefix(_PREFIX).partition("/")
        wanted = {role: (taken.names, taken.use) for role, taken in self._current().items()}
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
        usual = role.kinds[0]
        options = {
            each: name + when(kind != usual, f" ({kind})")
            for kind in role.kinds
            for each, name in self._members.named([kind]).items()
        }
        taken = self._current().get(key)
        names = [*(taken.names if taken else []), *[""] * (role.several or not taken)]
        selects = [
            Select(
                f"{_PREFIX}{key}/{place}",
                role.label + when(role.several, f" {place + 1}"),
                name,
                {"": "Nobody" if name else "Pick one…"} | options,
            )
            for place, name in enumerate(names * bool(options))
        ]
        if taken and taken.use:
            uses = {use: use for use in taken.uses}
            selects.append(Select(f"{_PREFIX}{key}/{_USE}", role.using, taken.use, uses))
        return selects

    def html(self, slot: Slot, *, live: bool) -> Html:
        if slot is not Slot.CONTROLS:
            return Html()
        rows = (
            join(each.html(self._panel, each.default, {}) for each in selects)
            for key, role in self._roles.items()
            if (selects := self._selects(key, role))
        )
        drawn = join(tag("div.rules-grid", row) for row in rows)
        inside = tag("legend", "From your party"), drawn, alert(self._trouble, "span")
        return drawn and tag("fieldset.rules-group.rules-cast", inside, data_key="cast")
