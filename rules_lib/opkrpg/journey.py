"""The Lantern Cup: a tournament of Facedowns, with trouble between them."""

from collections.abc import Iterator, Sequence

from rules_lib.engine.fights.events import Fact
from rules_lib.engine.journeys import journey
from rules_lib.engine.journeys.stories import Stories
from rules_lib.engine.journeys.tips import Moment

from .fight.battle import Battle
from .party import Party
from .prep.guide import FLUBBED, GUIDE
from .ready_made import TEAMS
from .rules.wild_die import EXTRA_DIE, PENALTY_DIE
from .rulings import Rulings
from .sheets.fighter import Fighter

_WILD_DICE = {EXTRA_DIE: "wild high", PENALTY_DIE: "wild low"}
_LATEST_LINES = 30  # enough for a test in which everyone flubs, and is hurt


def _in_a_fight(fight: Battle) -> Iterator[str]:
    board = fight.board
    if board.round > 1 and any(each.margin for each in board.fighters):
        yield "margin fades"
    paralysed = {each.id for each in board.fighters if each.sheet.paralysed}
    for entry in fight.log:
        dice = {die.name for step in entry.steps for die in step.dice}
        yield from (cue for name, cue in _WILD_DICE.items() if name in dice)
        if any(
            each.kind is Fact.DAMAGE and each.actor and each.target in paralysed
            for each in entry.events
        ):
            yield "paralysed dodge"


class _Stories(Stories):
    def cues(self, moment: Moment) -> Iterator[str]:
        yield from super().cues(moment)
        party, steps, fight = moment
        if isinstance(fight, Battle):
            yield from _in_a_fight(fight)
            if steps.is_wild and fight.ending and fight.ending.winner == 0:
                yield "can catch"
        elif any(each.wounds for each in party.members):
            yield "hurt"
        if any(line.text.endswith(FLUBBED) for line in party.journal[-_LATEST_LINES:]):
            yield "flub"


STORIES = _Stories("rules_lib.opkrpg", GUIDE, title="The Lantern Cup", badge="lantern")


class Journey(journey.Journey):
    """The Lantern Cup, for that many `players` with ready-made characters."""

    STORIES, _PARTY = STORIES, Party

    def _teams(self, rulings: Rulings) -> Sequence[Sequence[Fighter]]:
        return TEAMS
