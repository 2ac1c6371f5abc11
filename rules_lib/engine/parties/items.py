"""An item as plain data: one of a game's own, or one that is made up by changing it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Self

from ..text.checks import Checked, Limits, RulesError, quoted
from ..text.names import folded
from ..text.showing import Shown
from ..text.words import contained

PRICE = Limits(1, 999_999)
LONGEST_TEXT = 200
MOST_ITEMS = 200
_SEPARATORS = ",;()"  # they part the things in a list of loot


@dataclass(frozen=True, kw_only=True)
class Item(Checked, Shown):
    """It works as the built-in item that it is `like`, but for its `changes`.

    With no `price` it costs what that one does. Unless it is `sold`, it can only be found.
    """

    game: str
    name: str
    like: str
    changes: Mapping[str, int | bool] = field(default_factory=dict, hash=False)
    price: int | None = None
    sold: bool = True
    text: str = ""

    def __post_init__(self) -> None:
        for each in ("game", "name", "like"):
            self._text(each)
        self._set("name", " ".join(contained(self.name).split()))
        if not folded(self.name) or any(each in self.name for each in _SEPARATORS):
            wanted = "a letter or digit in it, and no commas, semicolons or brackets"
            raise RulesError("name", f"must have {wanted}, not {quoted(self.name)}.")
        if not isinstance(self.changes, Mapping):
            raise RulesError("changes", f"must be numbers by name, not {quoted(self.changes)}.")
        self._whole(PRICE, *["price"] * (self.price is not None))
        self._flags("sold")
        if not isinstance(self.text, str) or len(self.text) > LONGEST_TEXT:
            wanted = f"a line of up to {LONGEST_TEXT} characters"
            raise RulesError("text", f"must be {wanted}, not {quoted(self.text)}.")
        self._set("text", " ".join(contained(self.text).split()))

    def __str__(self) -> str:
        return self.name

    @classmethod
    def of(cls, given: object) -> Self:
        """A made-up item. A game with a class of its own for items gives this as their `recipe`."""
        found = getattr(given, "recipe", given)
        if not isinstance(found, cls) or found.name == found.like:
            wanted = "made up with item(…).changed(name=…)"
            raise RulesError("item", f"must be {wanted}, not {quoted(str(given))}.")
        return found

    @property
    def key(self) -> str:
        """Its name as one word, for a fight's options."""
        return folded(self.name)

    def checked_by(self, check: Callable[["Item"], "Item"]) -> Self:
        """Its game's `check` is no part of its data, and is used at once on any change to it."""
        self._set("_check", check)
        return self

    def changed(self, *, name: str | None = None, **changes: Any) -> "Item":
        """A new item, with its own `name`, and any other `price`, `sold`, `text` or numbers."""
        own = {each: changes.pop(each) for each in ("price", "sold", "text") if each in changes}
        name = self.name if name is None else name
        new = replace(self, name=name, changes={**self.changes, **changes}, **own)
        return check(new) if (check := vars(self).get("_check")) else new
