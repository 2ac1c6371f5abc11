"""The journey: six chapters of rescues from the job board at Pebblebrook."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from rules_lib.engine.adventures.adventure import Adventure, Loot
from rules_lib.engine.fights.events import Entry, Fact
from rules_lib.engine.journeys import journey
from rules_lib.engine.journeys.stories import Stories
from rules_lib.engine.journeys.tips import Moment
from rules_lib.engine.parties.party import Party as AnyParty
from rules_lib.pokedex import effectiveness

from . import ready_made
from .fight.board import Board
from .fight.encounter import Encounter
from .party import Party
from .prep.guide import GUIDE, NATURALS
from .rulings import Rulings
from .sheets.explorer import Explorer

_IN_THE_WORKING = {"Armour makes it": "armour", "Deadly needs": "deadly"}
_TOTAL = re.compile(r"(?:Attack|Defense): .* = (\S+)\.$")


def _attack_cues(entry: Entry, board: Board) -> Iterator[str]:
    """What an attack shows of the rules, which its events do not say."""
    for words, cue in _IN_THE_WORKING.items():
        if any(words in step.text for step in entry.steps):
            yield cue
    attack = next((each for each in entry.events if each.kind is Fact.ATTACK), None)
    if not (attack and attack.actor):
        return
    if any("'s Save:" in each.text for each in entry.steps):
        yield "against save"
    totals = [found[1] for each in entry.steps if (found := _TOTAL.search(each.text))]
    if totals[1:] and totals[0] == totals[1]:
        yield "tie"
    moves = board.by_id(attack.actor).sheet.moves
    for move in (each for each in moves if each.name == attack.what):
        yield from (f"use {move.category}", f"use {move.damage_dice} dice")
        yield from (f"use {effect}" for effect in move.effects)
    if not attack.target:
        return
    hit = any(e.kind is Fact.DAMAGE and e.target == attack.target for e in entry.events)
    for move in (each for each in moves if each.damage_dice):
        times = effectiveness(move.type, board.by_id(attack.target).types) if move.type else 1
        if not times:
            yield "immune"
        elif hit and move.name == attack.what:
            yield from (f"hit {effect}" for effect in move.effects)
            yield from ["weakness"] * (times > 1) + ["resistance"] * (times < 1)


class _Stories(Stories):
    def collectable(self, adventure: Adventure) -> Iterator[str]:
        """Nobody is caught, so a foe is not one of them."""
        for scene in adventure.scenes:
            for loot in (scene.trial.prize if scene.trial else Loot(), scene.loot):
                yield from loot.joins

    def befriended(self, party: AnyParty[Any]) -> Iterable[str]:
        return party.friends if isinstance(party, Party) else ()

    def cues(self, moment: Moment) -> Iterator[str]:
        yield from super().cues(moment)
        party, _, fight = moment
        if isinstance(fight, Encounter):
            for entry in fight.log:
                yield from _attack_cues(entry, fight.board)
                is_a_test = any(e.kind is Fact.CHECK or e.how == "parley" for e in entry.events)
                if is_a_test and any("a natural" in each.text for each in entry.steps):
                    yield "natural"
        if any(each.marks.get(NATURALS) for each in party.members):
            yield "natural"
        if any(self.befriended(party)):
            yield "friend"


STORIES = _Stories(
    __package__, GUIDE, title="The Oldest Job on the Board", badge="rank", collected="Friends"
)


class Journey(journey.Journey):
    """The whole story, played out by the computer.

    >>> Journey(players=2, seed=1).play_out(through=1).walks[-1].badges
    ('Bronze Rank',)
    """

    STORIES, _PARTY = STORIES, Party

    def _teams(self, rulings: Rulings) -> list[list[Explorer]]:
        return [[each] for each in ready_made.explorers(rulings).values()]
