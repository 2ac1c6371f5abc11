"""The game master's page and the phones in its room, with no browser and no relay.

It sends Python only what the page's script would. The driver works a `Phone` as it does a panel.
"""

import json
from types import SimpleNamespace

from rules_lib.play.workspace import Workspace, use_workspace
from rules_lib.store.storage import Storage
from tests.backstage import workspace_of
from tests.driver import listen, press, send, shows, within

LAPTOP = {"relay": "ws://127.0.0.1:8151/relay", "books": ["http://192.168.1.5:8151/"]}


class Phone:
    def __init__(self, page, name, role):
        self.page, self.name, self.role = page, name, role
        self.id, self.number = f"device{len(page.phones)}", 0
        self.views, self.messages, self.team = [], [], None
        self._msg_callbacks = SimpleNamespace(callbacks=[lambda _, event, __: self.give(event)])

    def get_state(self, _name):
        return {"_html": self.views[-1]["html"], "_turn": 0}

    @property
    def state(self):
        return self.page.devices.get(self.id, {}).get("state")

    def knock(self):
        self.page.say("knock", device=self.id, name=self.name, role=self.role)

    def give(self, event):
        self.number += 1
        self.latest = {"device": self.id, "number": self.number, "event": event}
        self.repeat()

    def repeat(self):
        self.page.say("event", **self.latest)


class HostingPage:
    """`told` is all that Python has said of the room."""

    def __init__(self, panel, found=LAPTOP):
        self.phones, self.away, self.told, self._found = {}, set(), [], found
        if not shows(panel, "Back to the game"):
            press(panel, "Invite players")
        self._connect(panel)

    def _connect(self, panel):
        self.panel = panel
        listen(panel, self._hear)
        self.say("start", found=self._found)
        self.connect()

    def connect(self):
        if self.open:
            link = f"{self.open['book']}join.html#{self.open['invitation']}"
            self.say("status", state="connected", link=link)
            self.count_heads()

    def _hear(self, message):
        if room := json.loads(json.dumps(message, ensure_ascii=False).encode()).get("room"):
            self.told.append(room)
            self.open, self.devices = room["open"], room["devices"]
            for id, view in room["views"].items():
                phone = self.phones[id]
                phone.views.append(view)
                phone.messages += view["messages"]
                phone.team = view["team"] or phone.team

    def say(self, kind, **parts):
        send(self.panel, {"room": {"kind": kind, **parts}})

    def count_heads(self):
        self.say("present", devices=sorted(self.phones.keys() - self.away))

    def reload(self, storage=None):
        """A new Python, which has only what was stored."""
        old = self.panel
        use_workspace(
            Workspace(storage or Storage(workspace_of(old).storage.under("")), waits=False)
        )
        old.close()
        self._connect(type(old)())

    def knocking(self, name, role="player"):
        phone = Phone(self, name, role)
        self.phones[phone.id] = phone
        phone.knock()
        self.count_heads()
        return phone

    def let_in(self, name, role="player"):
        phone = self.knocking(name, role)
        press(self.panel, "Let in")
        return phone

    def seat(self, name):
        """A phone for the player of that name."""
        press(phone := self.let_in(name), f"Play as {name}")
        return phone

    def seat_everyone(self):
        return [self.seat(name) for name in self.panel.party.player_names.values()]

    def row(self, name):
        return within(self.panel, "Lobby", name)
