"""Opening panels on something other than their defaults: a link, a bookmark or saved work."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import Protocol, runtime_checkable

from rules_lib.engine.parties.packs import using_first
from rules_lib.engine.text.checks import RulesError
from rules_lib.play.form import Inputs
from rules_lib.store.codes import MARK, code_in, read_code
from rules_lib.store.copies import copies_in, write_copies
from rules_lib.store.links import read_link
from rules_lib.store.records import Json, Writer, read

from .composites import Record
from .panel import Panel
from .panel_work import HasState


@runtime_checkable
class TakesHandOvers(Protocol):
    def _offer(self, parts: Mapping[str, Json]) -> bool:
        """Ask about a link that hands something over, or say that it cannot."""


def open_link(code: str, panels: Iterable[Panel]) -> tuple[str, str]:
    """The id of the panel that now shows the link, or else a sentence on what went wrong."""
    try:
        if "thing" in (parts := read_code(code_in(MARK + code))):
            for each in panels:
                if isinstance(each, TakesHandOvers) and each._with_packs(each._offer)(parts):
                    return each.id, ""
            from rules_lib.store.parcels import heading_of  # which few pages need

            game, noun = heading_of(parts)
            raise RulesError("it", f"is {noun} for the {game.name} table. Paste it there")
        link = read_link(parts)
        panel = next((each for each in panels if each.id == link.panel), None)
        if not (panel and panel._work.link):
            raise RulesError("it", "is for a panel that is not on this page")
        panel._with_packs(panel._work.show_link)(panel._work.link, link, copies_in(parts))
        panel._redraw()
    except RulesError as error:
        cause = str(error).rstrip(".")
        return "", f"That link could not be opened ({cause}), so this is the page as usual."
    return panel.id, ""


def carry_on(panel: Panel, bookmark: Inputs) -> None:
    """As far as it can, for another tab may have changed the party meanwhile."""
    with suppress(RulesError):
        panel._with_packs(panel._return_to)(bookmark)
    panel._redraw()


def kept_as(kind: type[Panel], slug: str) -> Callable[[Mapping[str, Json]], Inputs] | None:
    """The check for work that was saved under that slug, if this kind of panel saves it."""

    def checked(saved: Mapping[str, Json]) -> Inputs:
        with using_first(copies := copies_in(saved)):
            if (state := saved.get("state")) is not None:
                state = Writer()(kind._read_state(state)) if issubclass(kind, HasState) else None
            inputs = Record("inputs", "", {}, kind._layout).read(saved.get("inputs"))
        seated = read(dict[str, str], saved.get("members", {}), "members")
        work = {"inputs": inputs, "state": state} | ({"members": seated} if seated else {})
        return work | write_copies(copies)

    return checked if kind._kept and kind._slug == slug else None
