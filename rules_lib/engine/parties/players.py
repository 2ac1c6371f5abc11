"""The people at a table. Each has a team: some of the party's members."""

from dataclasses import dataclass

from ..text.checks import Checked
from .members import check_id
from .photos import check_picture

MOST_PLAYERS = 6


@dataclass(frozen=True)
class Player(Checked):
    """One with no `name` goes by that of their first member, so ask the party's `player_names`."""

    id: str
    name: str = ""
    picture: str = ""

    def __post_init__(self) -> None:
        check_id("id", self.id)
        if self.name:
            self._text("name")
        check_picture(self.picture)
