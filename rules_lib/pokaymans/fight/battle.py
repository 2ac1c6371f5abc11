"""A whole battle, from the deal to the last knockout."""

from collections.abc import Mapping, Sequence
from random import Random

from rules_lib.engine.fights.decisions import Decision, Option
from rules_lib.engine.fights.events import Event
from rules_lib.engine.fights.order import told_apart
from rules_lib.engine.fights.overruling import Overruling
from rules_lib.engine.fights.referee import Referee
from rules_lib.engine.fights.views import Ending, Glance, View
from rules_lib.engine.rules.deck import Deck
from rules_lib.engine.rules.house import HouseRule
from rules_lib.engine.text.checks import RulesError, quoted

from ..rules.attack import Attack, Landing, Throw
from ..rules.initiative import Initiative
from ..rules.statuses import StatusFlip
from ..rulings import BOOK, Rulings
from .board import Board, Seat, seated
from .coaching import COACHING
from .narration import narrate
from .overruling import overrule_battle
from .plays import CardGame
from .redealing import redeal_battle
from .round import Round
from .team import Team, mustered, teams

_DEAL = Decision(None, "Ready?", (Option("start", "Deal the cards"),), "start")


class Battle(CardGame[Board]):
    """Two sides, each a team or a list of them. Answer `pending` with `choose` until it is None.

    Side 0 draws from the players' deck and side 1 from the GM's. With `combined`, the GM's teams
    share one hand. With `real_cards`, each card and coin is asked for.

    >>> from rules_lib.pokaymans import Trainer
    >>> mine = Team(trainer=Trainer(trainer_class="sporting"), pokemon=["Eevee"])
    >>> battle = Battle(mine, Team(pokemon=["Zubat"]), real_cards=True).choose("start")
    >>> for card in ["10c", "Q♠", "two of hearts", "joker", "3c", "4c", "5c", "6c"]:
    ...     battle = battle.choose(card)
    >>> battle.pending.hand
    ('10♣', 'Q♠', '2♥', 'Red Joker')
    >>> battle.choose("play 9c")
    Traceback (most recent call last):
    rules_lib.RulesError: card must be in your hand, and you hold 10♣, Q♠, 2♥ and \
Red Joker, not 9♣.
    """

    COACHING = COACHING
    CHANGEABLE = Attack, Landing, Throw, StatusFlip, Initiative

    def __init__(
        self,
        first: Team | Sequence[Team],
        second: Team | Sequence[Team],
        *,
        combined: bool = False,
        seed: int | None = None,
        real_cards: bool = False,
        rulings: Rulings = BOOK,
        house_rules: Sequence[HouseRule] = (),
    ) -> None:
        given = {"combined": combined, "real_cards": real_cards, "rulings": rulings}
        for (field, value), kind in zip(given.items(), (bool, bool, Rulings), strict=True):
            if not isinstance(value, kind):
                raise RulesError(field, f"must be a {kind.__name__}, not {quoted(value)}.")
        sides = teams("first", first), teams("second", second)
        placed = [(side, team) for side, each in enumerate(sides) for team in each]
        parties = mustered((team for _, team in placed), rulings)
        names = [
            t.trainer.name if t.trainer else p[0].name
            for (_, t), p in zip(placed, parties, strict=True)
        ]
        seats = [
            Seat(name, side, team.trainer, party, len(sides[0]) if side and combined else place)
            for place, ((side, team), party, name) in enumerate(
                zip(placed, parties, told_apart(names), strict=True)
            )
        ]
        board = seated(seats, [Deck(), Deck()])
        super().__init__(
            board, rulings=rulings, seed=seed, real_dice=real_cards, house_rules=house_rules
        )

    def _narrate(self, event: Event, board: Board) -> str:
        return narrate(event, board)

    def _ending(self, board: Board) -> Ending | None:
        return board.ending

    def _beat(self, referee: Referee[Board, Rulings]) -> None:
        board = referee.own_board(Board.copy)
        if not board.round and len(board.sides()) > 1:
            referee.ask(lambda: _DEAL)
        Round(referee, board).play()

    def _redeal(self, referee: Referee[Board, Rulings], chance: Random, knower: str = "") -> None:
        redeal_battle(referee.board, chance, knower=knower)

    def _supplies(self, board: Board) -> Mapping[str, int]:
        """Items are cards, which come round again, so only a Performer has anything to run out."""
        return {"Razzle-Dazzles": sum(seat.dazzles for seat in board.seats if not seat.side)}

    def _overrule(self, referee: Referee[Board, Rulings], change: Overruling) -> bool:
        overrule_battle(referee, referee.board, change)
        return True

    def _glance(self, board: Board) -> Glance:
        meters = [(s.side, p.name, p.health, not p.hp) for s in board.seats for p in s.team]
        return Glance(board.round, meters)

    def view(self, player: int | None = None) -> View:
        """A side sees its own hands, and only the backs of the others."""
        return self._now.view(player, self._position.rulings)
