"""Tables on separate devices, and handing things from one to another."""

import base64
import re
from html import unescape

from rules_lib.play.table import Table, sit_at
from rules_lib.store.storage import Storage
from rules_lib.widgets import mystery_dungeon
from rules_lib.widgets.table.sender import Sender
from tests.tables import (
    presses,
    start_a_fight,
    started,
    undo,
)
from tests.widgets.driving import enter, press, said

BOOK = "https://a-long-user-name.github.io/tall-grass/book/"
DUNGEON = mystery_dungeon.TablePanel


def device(kind=DUNGEON, *, playing=False):
    sit_at(Table(Storage(), waits=False))
    return started(kind) if playing else kind()


def sender_at(panel, what, *more, book=BOOK):
    """The open fold's HTML, and what it has sent to the page."""
    sender = Sender(panel._members.campaigns, (sent := []).append)
    for verb in ("open", *more):
        assert sender.handle({"press": f"hand-over {verb} {what}", "book": book})
    return sender.html(*what.split("/")), sent


def link(panel, what, *more):
    return unescape(re.search('data-text="(.*?)"', sender_at(panel, what, *more)[0])[1])


def file(panel, what, *more):
    return sender_at(panel, what, *more, "file")[1][0]["file"]["text"]


def paste(panel, text):
    enter(panel, "arriving-link", text)
    return said(panel, "question")


def upload(panel, data):
    enter(panel, "arriving-file", {"size": len(data), "data": base64.b64encode(data).decode()})
    return said(panel, "question")


def take(panel):
    press(panel, next(each for each in presses(panel) if each.startswith("take-arrival")))


def hand(giver, taker, what, *more):
    asked = paste(taker, link(giver, what, *more))
    take(taker)
    return asked


def hurt(panel, id, amount=1):
    panel._members.campaigns.change_party(lambda party: party.hurt(id, amount))
    press(panel, "whole-party")


def keep(panel, thing):
    panel._members.campaigns.change(lambda now: now.keeping(thing))


def foes(panel):
    cast = start_a_fight(panel).position.stakes.cast.values()
    undo(panel)
    return [each.sheet for each in cast if each.id not in panel.party.names]
