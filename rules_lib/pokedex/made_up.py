"""Finding the species and moves of the packs in use, and naming new ones."""

from typing import Any, Literal

from rules_lib.engine.parties.members import check_id, id_from
from rules_lib.engine.parties.packs import in_use
from rules_lib.engine.text.checks import LONGEST_NAME, RulesError, quoted
from rules_lib.engine.text.names import LONGEST_QUERY, MOST_OFFERED, Names, folded
from rules_lib.engine.text.words import contained

Shelf = Literal["species", "moves"]
_SEPARATORS = ',;()[]{}@/|+#:"\\'  # they part the things in a list, a paste or a story file


def all_made_up(shelf: Shelf, *, copies: bool = True) -> dict[str, Any]:
    """By folded name. Without the `copies`, it has only those that are still in some pack."""
    found: dict[str, Any] = {}
    for pack in (each for each in in_use() if copies or not each.is_a_copy):
        for key, thing in pack.index[shelf].items():
            found.setdefault(key, thing)
    return found


def made_up(shelf: Shelf, name: object) -> Any:
    """None if no pack in use has one of that name."""
    if not (in_use() and isinstance(name, str) and len(name) <= LONGEST_QUERY):
        return None
    key = folded(name)
    return next((pack.index[shelf][key] for pack in in_use() if key in pack.index[shelf]), None)


def with_made_up(shelf: Shelf, text: str, built_in: list[str]) -> list[str]:
    """Names to offer for `text`. Made-up ones come first, unless it spells a built-in one."""
    if not (things := all_made_up(shelf)):
        return built_in
    names = Names(shelf, (each.name for each in things.values()))
    own = names.holding(text) or names.misspelt_as(text)
    exact = [each for each in built_in if folded(each) == folded(text)]
    return list(dict.fromkeys([*exact, *own, *built_in]))[:MOST_OFFERED]


def new_name(name: object, built_in: Names) -> str:
    if not isinstance(name, str) or not 0 < len(name.strip()) <= LONGEST_NAME:
        raise RulesError("name", f"must be 1 to {LONGEST_NAME} characters, not {quoted(name)}.")
    if not any(map(str.isalpha, folded(name))) or any(each in name for each in _SEPARATORS):
        wanted = f"a letter in it, and none of {' '.join(_SEPARATORS)}"
        raise RulesError("name", f"must have {wanted}, not {quoted(name)}.")
    if taken := built_in.known(name):
        raise RulesError("name", f"must be a new one: the Pokédex has {taken} already.")
    return " ".join(contained(name).split())


def identity(old: Any, name: object, id: object, built_in: Names) -> dict[str, Any]:
    """The name and id of a changed thing. Under a new name it is a new one, unless told its id."""
    if name is None and not old.id:
        raise RulesError("name", f"must be given, to tell the new one from {old.name}.")
    new = new_name(old.name if name is None else name, built_in)
    usual = old.id if old.id and new == old.name else id_from(folded(new))
    return {"name": new, "id": check_id("id", id or usual)}
