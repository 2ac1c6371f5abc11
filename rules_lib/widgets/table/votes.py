"""The players' votes on the way ahead: their tokens on each way, and the same in words."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from rules_lib.engine.text.html import Html, tag
from rules_lib.engine.text.words import listed, when
from rules_lib.play.activities import Deed
from rules_lib.play.votes import voters
from rules_lib.store.aside import Aside
from rules_lib.store.campaign import Campaign

from ..kit.looks import player_look
from ..kit.tokens import token

HOW_TO_VOTE = "Vote! Tap the way that you want. The game master has the last word."


class Votes:
    """One drawing of them, for the `player` who is looking, if one is."""

    def __init__(self, campaign: Campaign, aside: Aside, player: str = "") -> None:
        self._party, self._player = campaign.party, player
        self._voters = voters(campaign, aside)

    @property
    def are_cast(self) -> bool:
        return bool(self._voters)

    @property
    def has_voted(self) -> bool:
        return any(each.id == self._player for some in self._voters.values() for each in some)

    def _marked(self, way: Deed) -> Deed:
        here = self._voters.get(way.key, [])
        tokens = [token(player_look(self._party, each), "tiny") for each in here]
        pressed = any(each.id == self._player for each in here) if self._player else None
        return replace(way, voters=when(here, tag("span.rules-voters", tokens)), pressed=pressed)

    def on(self, deeds: Iterable[Deed]) -> list[Deed]:
        return [self._marked(each) if each.is_a_way else each for each in deeds]

    def in_words(self, deeds: Sequence[Deed]) -> Html:
        """Nothing, until someone has voted."""
        names, lines = self._party.player_names, []
        silent = {each.id: names[each.id] for each in self._party.present}
        for way in (each for each in deeds if each.key in self._voters):
            who = listed([silent.pop(each.id) for each in self._voters[way.key]])
            lines.append(tag("li", tag("b", f"{way.label}:"), " ", who))
        rest = when(silent, tag("li", f"Still to vote: {listed(list(silent.values()))}"))
        tally = tag("ul.rules-tally", lines, rest, aria_label="Votes", data_key="votes")
        return when(lines, tally)

    def as_a_list(self, deeds: Sequence[Deed]) -> Html:
        """For a screen that has nothing to press."""
        ways = [tag("li", way.label, way.voters) for way in self.on(deeds) if way.is_a_way]
        return when(ways, tag("ul.rules-ballot", ways))
