"""Tables on separate devices, and handing things from one to another."""

import re
from contextlib import contextmanager
from importlib import import_module

from rules_lib.play.workspace import Workspace, current_workspace, use_workspace
from rules_lib.store.storage import Storage
from rules_lib.widgets import mystery_dungeon
from tests import driver
from tests.backstage import campaigns_of, workspace_of
from tests.driver import (
    BOOK,
    Control,
    controls,
    fill,
    find,
    listen,
    open_tab,
    press,
    said,
    select,
    shows,
    unfold,
    within,
)
from tests.tables import campaign, show, start_a_fight, started, undo

_NO = ("Close", "No, thanks", "Keep mine")
_COPIES = {
    "players": re.compile("^(For a player|Keep the secrets)$"),
    "notes": re.compile("^(For a game master|Pass the whole game on)$"),
}
DUNGEON = mystery_dungeon.TablePanel


def device(kind=DUNGEON, *, playing=False):
    use_workspace(Workspace(Storage(), waits=False))
    return started(kind) if playing else kind()


@contextmanager
def handing_over(panel, what, copy=None, *, book=BOOK):
    """The open fold for a thing such as "member/ID", on another page of the panel's device."""
    (kind, _, id), now, here = what.partition("/"), campaign(panel), current_workspace()
    use_workspace(workspace_of(panel))
    if kind in ("member", "fight"):
        place = within(page := type(panel)(), "Party" if id else "Scene")
        if id:
            show(page, now.party.names[id])
    else:
        place = page = import_module(type(panel).__module__.rpartition(".")[0]).PreparePanel()
        open_tab(page, f"{kind.title()}s")
        number = [each.id for each in getattr(now, f"{kind}s")].index(id) + 1
        press(within(page, f"{kind.title()} {number}"), "Open")
    use_workspace(here)
    fold = unfold(place, "Hand it over", book=book)
    if copy and controls(fold, "tab"):
        open_tab(fold, _COPIES[copy])
    yield fold
    page.close()


def link(panel, what, copy=None):
    with handing_over(panel, what, copy) as fold:
        return find(fold, "button", "Copy link").node["data-text"]


def file(panel, what, copy=None):
    with handing_over(panel, what, copy) as fold:
        sent = listen(fold.panel)
        press(fold, "Save a file")
    return sent[0]["file"]["text"]


def _bringing_in(panel):
    """While the table asks about one thing, it has no room for another."""
    if not shows(panel, "Or choose a file"):
        leave(panel)
    return panel


def paste(panel, text):
    fill(_bringing_in(panel), "Paste a link that someone sent you", text)
    return said(panel, "question")


def upload(panel, data):
    driver.upload(_bringing_in(panel), "Or choose a file", data)
    return said(panel, "question")


def ways_to_take(panel):
    """The buttons that say yes to what has arrived."""
    found = select(panel, "[aria-label='Something for you'] .rules-actions > button")
    return [each for each in map(Control, found) if each.label not in _NO]


def take(panel):
    (yes,) = ways_to_take(panel)
    press(panel, yes)


def leave(panel):
    press(within(panel, "Something for you"), re.compile("|".join(f"^{each}$" for each in _NO)))


def hand(giver, taker, what, *more):
    asked = paste(taker, link(giver, what, *more))
    take(taker)
    return asked


def hurt(panel, id, amount=1):
    campaigns_of(panel).change_party(lambda party: party.hurt(id, amount))


def keep(panel, thing):
    campaigns_of(panel).change(lambda now: now.keeping(thing))


def foes(panel):
    cast = start_a_fight(panel).position.stakes.cast.values()
    undo(panel)
    return [each.sheet for each in cast if each.id not in panel.party.names]
