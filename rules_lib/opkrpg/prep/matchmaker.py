"""Who turns up when the book sizes a scene's foes, and how the two sides meet."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import ClassVar

from rules_lib.engine.adventures.adventure import Challenge
from rules_lib.engine.adventures.sizing import Matchmaker, Wording
from rules_lib.engine.parties.members import Member
from rules_lib.engine.text.checks import Limits

from ..fight.battle import Battle
from ..fight.board import MOST_FIGHTERS, Board
from ..fight.round import ROUNDS_A_MINUTE
from ..party import Party
from ..rulings import BIG_GROUP, GROUP_SPIRIT, SPIRIT
from ..sheets.fighter import Fighter
from ..sheets.growth import raised
from .foes import foe

DUEL, ZAPPED, DAZED = "duel", "zapped", "dazed"
_TRAINER_INTELLIGENCE = 30
_DAZED_BY = 80  # damage, which gives an ordinary foe an even chance to wake


def champions(party: Party) -> list[Member[Fighter]]:
    """The Pokémon who are going, and any trainer who has none that can.

    Each fight moves them up a place, so that they take turns to face the first foe.
    """
    going = party.going()
    pokemon = [each for each in going if not party.is_trainer(each)]
    covered = {each.player for each in pokemon}
    found = pokemon + [each for each in going if each.player not in covered]
    turn = len(party.settled) % max(len(found), 1)
    return (found[turn:] + found[:turn])[:MOST_FIGHTERS]


def _brawlers(party: Party) -> list[Member[Fighter]]:
    """A lone trainer joins in. In a group, each player has one fighter, so that turns come soon."""
    return champions(party) if party.present[1:] else party.going()


def _in_high_spirits(board: Board, players: int) -> Board:
    """Foes in the street have none. One good blow fells each, so it pays to pick targets."""
    spirit = GROUP_SPIRIT if players >= BIG_GROUP else SPIRIT
    board = board.copy()
    for each in board.fighters:
        if each.standing and not (each.side and board.street_fight):
            each.sheet = raised(each.sheet, spirit, "willpower")
    return board


def _with_a_foe_dazed(board: Board) -> Board:
    """It has been out for so long that it first rolls to wake as round 2 begins."""
    board = board.copy()
    first = board.standing(1)[0]
    first.total, first.out_since = _DAZED_BY, 1 - ROUNDS_A_MINUTE
    return board


class Matches(Matchmaker[Party]):
    styles: ClassVar[Mapping[str, str]] = {
        DUEL: "A duel for each player, with a Facedown",
        ZAPPED: "A street fight against paralysed foes",
        DAZED: "A street fight whose first foe has passed out, and may wake",
    }

    def wording(self, challenge: Challenge) -> Wording:
        return (
            Wording("Duel!", lost="The party did not win here.")
            if challenge.style == DUEL
            else Wording()
        )

    def number(self, party: Party, challenge: Challenge) -> int:
        """Newcomers gang up, and so fell about one foe a round, however many they are."""
        if challenge.style == DUEL:
            return max(len(champions(party)), 1)
        return max(3, (len(party.present) + 5) // 2) + (challenge.style == DAZED)

    def numbers(self, party: Party, challenge: Challenge) -> Limits:
        number = self.number(party, challenge)
        if challenge.style == DUEL:
            return Limits(number, number)
        return Limits(3 if challenge.style == DAZED else 1, number + 2)

    def foe(self, party: Party, challenge: Challenge, species: str, level: int) -> Fighter:
        sheet = foe(species, level=level)
        return replace(
            sheet,
            combat_skill=sheet.combat_skill or 1,  # or it would be a big step from level 3 to 4
            trainer_intelligence=_TRAINER_INTELLIGENCE * bool(challenge.trainer),
            paralysed=challenge.style == ZAPPED,
        )

    def meet(
        self, party: Party, challenge: Challenge, foes: Sequence[Fighter], seed: int | None
    ) -> Battle:
        if challenge.style == DUEL:
            who = champions(party)[: len(foes)]
            fight = party.fight(foes[: len(who)] or foes, seed=seed, who=who, side_by_side=True)
        else:
            fight = party.fight(foes, seed=seed, who=_brawlers(party), street_fight=True)
        board = _in_high_spirits(fight.board, len(party.present))
        board = _with_a_foe_dazed(board) if challenge.style == DAZED else board
        return fight.at(replace(fight.position, board=board))
