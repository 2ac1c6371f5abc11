"""What someone asks of a panel, as typed values, and who may ask for what.

A button holds its command as text. The panel that reads it back says who the viewer is.
"""

import json
import re
from dataclasses import dataclass, field, fields
from typing import ClassVar, dataclass_transform, get_type_hints

from rules_lib.engine.text.checks import RulesError, quoted
from rules_lib.store.campaign import Campaign
from rules_lib.store.records import Json, read

from .asking import has_a_say
from .fight import TAKE
from .viewers import GAME_MASTER, NEWCOMER, Viewer, offers_for

_KINDS: dict[str, type["Command"]] = {}
# The boxes that a player may type in. Each holds only what its writer is about to send.
NOTE_BOX, FACE_BOX, SHEET_BOXES = "note", "face", "sheet"
# The desks between fights that a player has one of, with boxes of their own
PLAYERS_DESKS = FRONT_DESK, STORY_DESK, GROWING_DESK, TOWN_DESK = "home", "walk", "grow", "town"
JOIN_BOXES, ARRIVAL_BOXES = "join", "arriving"
RETRYING = "again"  # how a question begins that the coach puts again. Its answer changes nothing


@dataclass_transform(frozen_default=True)
@dataclass(frozen=True)
class Command:
    """Each kind is a frozen dataclass. Only the game master may give it, unless it says more."""

    viewer: Viewer = field(default=GAME_MASTER, kw_only=True, compare=False)
    discards: ClassVar[str] = ""  # a label, if it throws away work that should go in the bin
    refusal: ClassVar[str] = "is for someone else to do, so nothing was changed."
    _name: ClassVar[str]

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True)(cls)
        cls._name = re.sub("(?<=.)(?=[A-Z])", "-", cls.__name__).lower()
        if _KINDS.setdefault(cls._name, cls).__module__ != cls.__module__:
            raise TypeError(f"{_KINDS[cls._name].__module__} has a command called {cls.__name__}")
        _KINDS[cls._name] = cls

    def is_allowed(self, campaign: Campaign | None) -> bool:
        """For a viewer who is not the game master."""
        return False

    def __str__(self) -> str:
        values = [getattr(self, each.name) for each in fields(self) if not each.kw_only]
        return f"{self._name} {json.dumps(values, ensure_ascii=False)}" if values else self._name


def read_command(text: str, viewer: Viewer) -> Command:
    """The command that `str` wrote, with each of its parts checked against its type."""
    name, _, written = text.partition(" ")
    try:
        kind = _KINDS[name]
        types, parts = get_type_hints(kind), (p.name for p in fields(kind) if not p.kw_only)
        given = zip(parts, json.loads(written or "[]"), strict=True)
        values = [read(types[part], each, part) for part, each in given]
    except (KeyError, TypeError, ValueError) as error:
        raise RulesError("that button", f"asks for {quoted(text)}, which is no command.") from error
    return kind(*values, viewer=viewer)


def check_allowed(command: Command, campaign: Campaign | None) -> None:
    """A button that was never drawn can still be pressed, so every command comes through here."""
    if not (command.viewer.is_game_master or command.is_allowed(campaign)):
        raise RulesError("that", command.refusal)


def too_late() -> RulesError:
    """For a player's command that was meant for something which has gone."""
    return RulesError("that", "came too late: the table had moved on, so nothing was changed.")


class Look(Command):
    """It changes only what its own viewer has on show, so anyone may give it."""

    def is_allowed(self, campaign: Campaign | None) -> bool:
        return True


class Unfold(Look):
    """For a fold whose contents are drawn only while it is open."""

    name: str
    is_open: bool


class ForPlayers(Command):
    def is_allowed(self, campaign: Campaign | None) -> bool:
        return self.viewer.takes_part


class ForNewcomers(Command):
    def is_allowed(self, campaign: Campaign | None) -> bool:
        return self.viewer == NEWCOMER


class Enter(Command):
    """Something typed, ticked or picked, in the control at that `path`."""

    path: str
    value: Json

    def is_allowed(self, campaign: Campaign | None) -> bool:
        box = re.split("[.-]", self.path)[0]
        if box == JOIN_BOXES:
            return self.viewer == NEWCOMER
        own = NOTE_BOX, FACE_BOX, SHEET_BOXES, ARRIVAL_BOXES, *PLAYERS_DESKS
        return self.viewer.takes_part and box in own


class ForMember(Command):
    """One that a member's player may give. With no `member`, it is the game master's."""

    member: str

    def is_allowed(self, campaign: Campaign | None) -> bool:
        return bool(campaign and self.member in self.viewer.team_in(campaign.party))


class Reply(Command):
    """To a fight's question. `asked` is the one that was on show, so a late reply is dropped."""

    asked: str
    refusal: ClassVar[str] = "came too late: it is for someone else to choose now."

    def is_allowed(self, campaign: Campaign | None) -> bool:
        if self.asked.startswith(RETRYING):
            return self.viewer.takes_part
        return bool(campaign and has_a_say(self.viewer, campaign))


class Choose(Reply):
    """One of the question's options, or something on offer."""

    key: str

    def is_allowed(self, campaign: Campaign | None) -> bool:
        if campaign and campaign.scene and self.key.startswith(TAKE):
            return self.key in offers_for(self.viewer, campaign.party, campaign.scene)
        return super().is_allowed(campaign)
