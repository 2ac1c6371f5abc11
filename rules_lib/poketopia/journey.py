"""The Great Spoon Mystery: six gyms, a rival, and something that fell out of the sky."""

from collections.abc import Iterator, Sequence

from rules_lib.engine.fights.events import Entry, Fact
from rules_lib.engine.journeys import journey
from rules_lib.engine.journeys.stories import Stories
from rules_lib.engine.journeys.tips import Moment

from .fight.battle import Battle
from .fight.board import Board
from .fight.menu import CounterDecision, Menu, is_a_turn
from .party import Party
from .prep.guide import GUIDE
from .ready_made import partners
from .rules.capture import HP_LIMIT
from .rules.statuses import Status
from .rulings import Rulings
from .sheets.experience import Character


def _dice_cues(entry: Entry) -> Iterator[str]:
    is_confused = any(each.how == Status.CONFUSION for each in entry.events)
    for die in (each for step in entry.steps for each in step.dice):
        if die.use == "added":
            yield "critical"
        elif die.use == "fumbled" and die.face == 1:
            yield "natural 1"
        elif die.use == "fumbled" and not is_confused:
            yield "spoilt by paralysis"


def _deed_cues(entry: Entry, board: Board) -> Iterator[str]:
    for event in entry.events:
        if event.kind is Fact.THROW and any(step.dice for step in entry.steps):
            yield f"rolled {event.what} ball"
        if event.kind is Fact.ATTACK and event.actor and event.target:
            moves, foe = board.by_id(event.actor).sheet.moves, board.by_id(event.target).sheet
            if any(foe.matchup(each) != 1 for each in moves if each.name == event.what):
                yield "matchup"


def _turn_cues(menu: Menu) -> Iterator[str]:
    """The rules that take a choice away from the fighter whose turn it is."""
    fighter, foe, board = menu.fighter, menu.foe, menu.board
    if any(not each.sheet.matchup(move) for each in menu.foes for move in fighter.sheet.attacks):
        yield "immune"
    if board.catchable(foe) and foe.status and board.throws(fighter, foe, menu.rulings):
        yield "easier to catch"
    if any(board.catchable(each) and each.hp > HP_LIMIT for each in menu.foes):
        yield "too big to catch"


def battle_cues(battle: Battle) -> Iterator[str]:
    """What the dice and the board show, and no event says."""
    board, asked = battle.board, battle.pending
    for entry in battle.log:
        yield from (*_dice_cues(entry), *_deed_cues(entry, board))
    if board.order and not all(each.sheet.speed for each in board.fighters):
        yield "rank 0"
    if any(each.shy for each in board.fighters):
        yield "shy"
    if asked and asked.side == 0 and is_a_turn(asked):
        yield from _turn_cues(Menu(board, battle.position.rulings))


class _Stories(Stories):
    def cues(self, moment: Moment) -> Iterator[str]:
        cues, battle = set(super().cues(moment)), moment.fight
        if any(any(each.sheet.bought) for each in moment.party.members if not each.benched):
            cues.add("bought a rank")
        if isinstance(battle, Battle):
            cues.update(battle_cues(battle))
            if isinstance(battle.pending, CounterDecision):
                cues.discard("offer defend")  # that is "Just defend", and not total defense
        return iter(cues)


STORIES = _Stories(__package__, GUIDE, title="The Great Spoon Mystery")


class Journey(journey.Journey):
    """PokeTopia's journey, for that many `players`, each with a trainer and a first Pokémon.

    >>> Journey(players=2, seed=1).play_out(through=1)
    <Journey: 2 players, 1 of 6 chapters>
    """

    STORIES, _PARTY = STORIES, Party

    def _teams(self, rulings: Rulings) -> Sequence[Sequence[Character]]:
        return list(partners().values())
