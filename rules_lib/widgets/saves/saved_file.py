"""An exported file, opened in a program or a notebook."""

import os
from dataclasses import replace
from itertools import takewhile
from pathlib import Path
from typing import Any, Self

from rules_lib.engine.parties.party import Party
from rules_lib.engine.solvers.work import finish
from rules_lib.engine.text.checks import RulesError, public_name, quoted
from rules_lib.engine.text.html import table
from rules_lib.engine.text.notebook import for_a_notebook
from rules_lib.engine.text.words import listed
from rules_lib.games import GAMES
from rules_lib.play.campaigns import Campaigns
from rules_lib.store.arrivals import take_in
from rules_lib.store.campaign import Campaign
from rules_lib.store.campaigns import Heading
from rules_lib.store.file import arrivals_in, written
from rules_lib.store.storage import Storage

from .catalogue import CATALOGUE


class SavedFile:
    """What the book exported, from its bytes or text. Whatever you leave alone is kept.

    Take a `party`, change it, `keep` it, and `save` a file to import in the book again.
    """

    def __init__(self, data: bytes | str) -> None:
        if not isinstance(data, bytes | str):
            raise RulesError("data", f"must be a saved file's bytes or text, not {quoted(data)}.")
        self._storage = storage = Storage()
        arrivals = finish(arrivals_in(data, CATALOGUE, storage))
        storage.set_all(finish(take_in(storage, arrivals, {}))[0])
        self._games = [Campaigns(game, storage) for game in GAMES.values()]

    @classmethod
    def open(cls, path: str | os.PathLike[str]) -> Self:
        """The file at that path."""
        return cls(Path(path).read_bytes())

    def _all(self) -> list[tuple[Campaigns, Heading]]:
        return [(game, h) for game in self._games for h in game.headings() if not h.deleted]

    @property
    def campaigns(self) -> list[tuple[str, str]]:
        """Each campaign's name, and its game."""
        return [(heading.name, each.game.slug) for each, heading in self._all()]

    def _chosen(self, campaign: str | None, game: str | None) -> Campaigns:
        found = [
            (each, heading)
            for each, heading in self._all()
            if campaign in (None, heading.name, heading.id) and game in (None, each.game.slug)
        ]
        if len(found) != 1:
            known = [f"“{h.name}” (game={g.game.slug!r}, id {h.id!r})" for g, h in self._all()]
            problem = "must say which" if found else "is not in this file"
            raise RulesError("campaign", f"{problem}. It holds {listed(known or ['none'])}.")
        campaigns, heading = found[0]
        campaigns.choose(heading.id)
        return campaigns

    def party(self, campaign: str | None = None, *, game: str | None = None) -> Party[Any]:
        """A campaign's party, under the file's rulings. Give as much as tells it from the rest."""
        chosen = self._chosen(campaign, game)
        if not (current := chosen.current):
            raise RulesError("campaign", chosen.trouble)
        return current.party

    def keep(
        self, party: Party[Any], campaign: str | None = None, *, game: str | None = None
    ) -> None:
        """Make that the campaign's party. The journal loses no line."""
        chosen = self._chosen(campaign, game)
        if not isinstance(party, kind := chosen.game.party):
            raise RulesError("party", f"must be a {public_name(kind)}, not {quoted(party)}.")

        def deed(before: Campaign) -> Campaign:
            old = before.party.journal
            pairs = zip(old, party.journal, strict=False)
            news = party.journal[len(list(takewhile(lambda pair: pair[0] == pair[1], pairs))) :]
            return replace(before, party=replace(party, journal=(*old, *news)))

        chosen.change(deed)

    def text(self) -> str:
        """The whole file as it now stands."""
        return finish(written(self._storage, CATALOGUE))[0]

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write it there, for the page “Your saved games” to import."""
        Path(path).write_text(self.text(), encoding="utf-8")

    @for_a_notebook
    def _repr_html_(self) -> str:
        rows = [(h.name, each.game.name, h.members) for each, h in self._all()]
        return table("Campaigns in this file", ["Campaign", "Game", "Members"], rows)
