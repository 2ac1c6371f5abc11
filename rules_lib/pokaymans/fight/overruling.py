"""What the game master's hand does to a battle or a trip.

It changes the board in place, and the beat goes on. Only the turn in play may be cut short.
"""

from collections.abc import Sequence
from typing import TypeVar

from rules_lib.engine.fights.events import Event, Fact
from rules_lib.engine.fights.overruling import Overruling, Touch
from rules_lib.engine.fights.referee import Referee
from rules_lib.engine.text.checks import RulesError

from ..rulings import Rulings
from ..sheets.trainer import Trainer
from .board import Board, Seat, TurnCutError
from .striking import cure
from .team import MOST_POKEMON, MOST_TEAMS, Combatant, as_it_is, rested, sheet_of
from .trip import PLAYERS, Traveller, Trip

_Referee = Referee[Board, Rulings] | Referee[Trip, Rulings]
_Keeper = TypeVar("_Keeper", Seat, Traveller)


def overrule_battle(referee: _Referee, board: Board, change: Overruling) -> None:
    if change.touch is Touch.SKIP:
        if not board.turn or not _find(board.seats, board.turn[0])[1].hp:
            raise RulesError("battle", "has no turn to skip just now.")
        referee.report(Event(Fact.SKIP, board.turn[0], how="overruled"))
        raise TurnCutError(skipped=True)
    if change.touch is Touch.ADD:
        _join_battle(referee, board, change)
    else:
        seat, pokemon = _find(board.seats, change.target)
        if change.touch is Touch.NEXT:
            if pokemon is not seat.active:
                raise RulesError(pokemon.name, "must be sent out before it can go next.")
            board.first = pokemon.id
            return
        was_in, stood = seat.is_in, bool(pokemon.hp)
        _touch(referee, pokemon, change)
        if stood == bool(pokemon.hp):
            return
        seat.late |= not was_in
        board.last_knockout = board.round
        if not (board.round or seat.active.hp) and seat.is_in:
            seat.send_out(seat.bench[0].name)
    # A move goes on unless one of its two has gone. A choice is asked again.
    if board.turn and (not board.revealed or change.target in board.turn):
        raise TurnCutError(skipped=False)


def overrule_trip(referee: Referee[Trip, Rulings], change: Overruling) -> None:
    trip = referee.board
    if trip.bout:
        return overrule_battle(referee, trip.bout, change)
    acting = None if trip.acting is None else trip.players[trip.acting]
    if change.touch is Touch.SKIP:
        if not acting:
            raise RulesError("trip", "has no turn to skip just now.")
        referee.report(Event(Fact.SKIP, acting.lead.id, how="overruled"))
        raise TurnCutError(skipped=True)
    if change.touch is Touch.ADD:
        return _join_trip(referee, change)
    player, pokemon = _find(trip.players, change.target)
    if change.touch is not Touch.NEXT:
        _touch(referee, pokemon, change)
    elif player.done:
        raise RulesError(player.name, "has finished for the day.")
    else:
        trip.up_next = trip.players.index(player)
    if acting and not acting.fit:
        raise TurnCutError(skipped=False)
    return None


def _find(keepers: Sequence[_Keeper], id: str) -> tuple[_Keeper, Combatant]:
    return next((keeper, each) for keeper in keepers for each in keeper.team if each.id == id)


def _touch(referee: _Referee, pokemon: Combatant, change: Overruling) -> None:
    match change.touch:
        case Touch.HURT:
            referee.report(pokemon.hurt(change.amount, "overruled", None))
            if not pokemon.hp:
                referee.report(Event(Fact.OUT, target=pokemon.id, how="fainted"))
                cure(referee, pokemon, "out")
                pokemon.withdraw()
        case Touch.HEAL:
            if pokemon.caught or pokemon.left_with:
                raise RulesError(pokemon.name, "has left the fight.")
            if pokemon.hp == pokemon.full:
                raise RulesError(pokemon.name, "is not hurt.")
            fainted = not pokemon.hp
            referee.report(pokemon.heal(change.amount, "overruled"))
            if fainted:
                referee.report(Event(Fact.ENTER, pokemon.id, how="revived"))
        case Touch.STATUS:
            cure(referee, pokemon, "replaced")
            pokemon.status = change.what
            referee.report(Event(Fact.STATUS, target=pokemon.id, what=change.what))
        case Touch.CURE:
            cure(referee, pokemon, "overruled")
        case Touch.REMOVE:
            pokemon.left_with, pokemon.hp = pokemon.hp, 0
            pokemon.withdraw()
            referee.report(Event(Fact.OUT, target=pokemon.id, how="gone"))


def _newcomer(referee: _Referee, change: Overruling) -> tuple[Combatant, str]:
    """The Pokémon, and its trainer's id."""
    member, rulings = referee.newcomer(change), referee.rulings
    if isinstance(member.sheet, Trainer):
        raise RulesError(member.sheet.name, "is a trainer. Add one of their Pokémon instead.")
    fresh = rested(sheet_of(member.sheet, rulings), change.target, rulings)
    if not (pokemon := as_it_is(fresh, member, rulings)).hp:
        raise RulesError(pokemon.name, "has no HP left to fight with.")
    return pokemon, member.owner


def _with_room(keepers: Sequence[_Keeper], owner: str) -> _Keeper | None:
    """Its own trainer if they have room, or else the first who has."""
    free = [each for each in keepers if len(each.team) < MOST_POKEMON]
    return min(free, key=lambda each: not owner or each.owner != owner, default=None)


def _join_battle(referee: _Referee, board: Board, change: Overruling) -> None:
    """It waits on a trainer's bench. On a side with no trainer, it steps straight up."""
    (pokemon, owner), side = _newcomer(referee, change), change.side or 0
    seats = [seat for seat in board.seats if seat.side == side]
    keepers = [seat for seat in seats if not seat.is_wild]
    if seat := _with_room(keepers, owner):
        seat.late |= not seat.is_in
        seat.team.append(pokemon)
    elif keepers or len(seats) == MOST_TEAMS:
        raise RulesError("side", "has no room for another Pokémon.")
    else:
        board.seats.append(Seat(pokemon.name, side, None, [pokemon], len(board.hands), late=True))
        board.hands.append([])
    referee.report(Event(Fact.ENTER, pokemon.id, how="added"))


def _join_trip(referee: Referee[Trip, Rulings], change: Overruling) -> None:
    if change.side != PLAYERS:
        raise RulesError("a_foe", "can join only while there is a battle.")
    pokemon, owner = _newcomer(referee, change)
    if not (player := _with_room(referee.board.players, owner)):
        raise RulesError("side", "has no room for another Pokémon.")
    player.team.append(pokemon)
    referee.report(Event(Fact.ENTER, pokemon.id, how="added"))
