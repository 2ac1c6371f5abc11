"""The Missing Tide: from town to town, on the trail of something that bounces."""

from collections.abc import Iterator, Sequence

from rules_lib.engine.fights.events import Entry, Fact
from rules_lib.engine.journeys import journey
from rules_lib.engine.journeys.stories import Stories
from rules_lib.engine.journeys.tips import Moment
from rules_lib.engine.rules.cards import ACE, Card

from .fight.battle import Battle
from .fight.matchups import effectiveness
from .party import Character, Party
from .prep.guide import GUIDE
from .ready_made import teams
from .rules.moves import does_damage
from .rulings import Rulings


def _card_played(entry: Entry) -> Card | None:
    """As a move, an item or a command. It is the first that the entry shows."""
    deed = entry.events[0] if entry.events else None
    if not (deed and (deed.kind in (Fact.ATTACK, Fact.ITEM) or deed.how == "command")):
        return None
    shown = (die.drawn for step in entry.steps for die in step.dice)
    return next((each for each in shown if isinstance(each, Card)), None)


def _battle_cues(battle: Battle) -> Iterator[str]:
    """What the log shows by its cards, or puts down to the attacker though the defender did it."""
    sheets = {each.id: each.sheet for seat in battle.board.seats for each in seat.team}
    ours = {each.id for seat in battle.board.seats if not seat.side for each in seat.team}
    for entry in battle.log:
        yield from (f"we {e.how}" for e in entry.events if e.kind is Fact.CARDS and e.actor in ours)
        if not ((card := _card_played(entry)) and card.suit):
            continue
        deed = entry.events[0]
        if not entry.side and (card.is_number or card.rank == ACE):
            yield f"we play {card.suit.value if card.is_number else 'ace'}"
        if card.is_number and deed.actor in sheets and deed.target in sheets:
            move = sheets[deed.actor].moves[card.suit]
            if does_damage(move) and effectiveness(move.type, sheets[deed.target].types) != 1:
                yield "types matter"


class _Stories(Stories):
    def cues(self, moment: Moment) -> Iterator[str]:
        yield from super().cues(moment)
        _, steps, fight = moment
        if steps.walk.badges:
            yield "badge won"
        if isinstance(fight, Battle):
            yield from _battle_cues(fight)
        if steps.walk.progress.verdict:  # a scene's test can be what it teaches
            yield from (f"checked for {each}" for each in steps.scene.teaches)


STORIES = _Stories("rules_lib.pokaymans", GUIDE, title="The Missing Tide")


class Journey(journey.Journey):
    """The Missing Tide, for that many `players` with ready-made trainers and Pokémon."""

    STORIES, _PARTY = STORIES, Party

    def _teams(self, rulings: Rulings) -> Sequence[Sequence[Character]]:
        return list(teams(rulings).values())
