"""A whole duel or street fight."""

from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import dataclass, replace
from random import Random
from typing import ClassVar, Self

from rules_lib.engine.fights.decisions import Decision, Option
from rules_lib.engine.fights.events import Event, Fact
from rules_lib.engine.fights.fight import Fight
from rules_lib.engine.fights.order import counted, told_apart
from rules_lib.engine.fights.overruling import Overruling
from rules_lib.engine.fights.referee import Referee
from rules_lib.engine.fights.views import Ending, Glance, SideView, Standing, View
from rules_lib.engine.rules.house import HouseRule
from rules_lib.engine.text.checks import Checked, RulesError, named, quoted
from rules_lib.engine.text.words import listed, signed

from ..prep.foes import foe
from ..rules.attack import Attack
from ..rules.facedown import ROUND, Facedown
from ..rules.initiative import Initiative
from ..rules.knockback import Knockback, Waking
from ..rulings import BOOK, Rulings
from ..sheets.fighter import Fighter
from .board import MOST_FIGHTERS, PARALYSED, Board, Combatant, Phase
from .coaching import COACHING
from .computer import Planner, plan
from .narration import narrate
from .overruling import overrule
from .round import Round

PATIENCE = 100  # rounds
_START_FIGHT = Option("start", "Start the fight", "there is no Facedown")
_START_DUEL = Option("start", "Start the duel", "roll the Facedown")
_START_DUELS = Option("start", "Start the duels", "by our house rule, win half of them")


@dataclass(frozen=True)
class _SetUp(Checked):
    first: Sequence[Fighter]
    second: Sequence[Fighter]
    street_fight: bool
    side_by_side: bool
    wild_die: bool
    flubs: bool
    rulings: Rulings

    def __post_init__(self) -> None:
        self._flags("street_fight", "side_by_side", "wild_die", "flubs")
        self._instance(Rulings, "rulings")
        for side in ("first", "second"):
            self._each(side, lambda each: each, MOST_FIGHTERS)
            fighters = getattr(self, side)
            if not fighters or not all(isinstance(each, Fighter) for each in fighters):
                raise RulesError(side, f"must be one or more Fighters, not {quoted(fighters)}.")
            if len(fighters) > 1 and not (self.street_fight or self.side_by_side):
                raise RulesError(side, "must be one fighter in a duel. A street fight takes more.")
        if self.side_by_side and (self.street_fight or len(self.first) != len(self.second)):
            raise RulesError("side_by_side", "is for duels, with as many fighters on each side.")

    def board(self) -> Board:
        sheets = [*self.first, *self.second]
        names = told_apart([each.name or "Fighter" for each in sheets])
        fighters = (
            Combatant(name, replace(sheet, name=name), int(place >= len(self.first)))
            for place, (name, sheet) in enumerate(zip(names, sheets, strict=True))
        )
        board = Board(tuple(fighters), False, self.wild_die, self.flubs)
        if self.street_fight:
            board.take_to_the_street()
        elif len(self.first) > 1:
            board.pair_off()
        return board


class Battle(Fight[Board, Rulings]):
    """A duel, or a street fight with a list of fighters on each side. The sides are 0 and 1.

    With `side_by_side`, the two lists pair off in order, and each pair fights a duel of its own.

    >>> duel = Battle(Fighter(name="Juniper", du=40), Fighter(name="Bo"), seed=0)
    >>> duel.choose("start").pending.question
    'What will Juniper try?'
    >>> duel.play_out().ending.text
    'Juniper won!'
    """

    STATUSES: ClassVar[Mapping[str, str]] = {PARALYSED: "paralysed"}
    COUNTS_DAMAGE = True
    COACHING = COACHING
    CHANGEABLE = Attack, Facedown, Initiative, Knockback, Waking
    _planner: Planner = staticmethod(plan)

    def __init__(
        self,
        first: Fighter | str | Sequence[Fighter | str],
        second: Fighter | str | Sequence[Fighter | str],
        *,
        street_fight: bool = False,
        side_by_side: bool = False,
        wild_die: bool = False,
        flubs: bool = False,
        seed: int | None = None,
        real_dice: bool = False,
        rulings: Rulings = BOOK,
        house_rules: Sequence[HouseRule] = (),
    ) -> None:
        given = named(first, foe), named(second, foe)
        sides = [[side] if isinstance(side, Fighter) else side for side in given]
        set_up = _SetUp(sides[0], sides[1], street_fight, side_by_side, wild_die, flubs, rulings)
        super().__init__(
            set_up.board(), rulings=rulings, seed=seed, real_dice=real_dice, house_rules=house_rules
        )

    def advised_by(self, planner: Planner) -> Self:
        """This fight, with another computer player. A save does not keep it."""
        fight = copy(self)
        fight._planner = planner
        return fight.at(self.position)

    def _narrate(self, event: Event, board: Board) -> str:
        return narrate(event, board)

    def _ending(self, board: Board) -> Ending | None:
        return board.ending

    def _overrule(self, referee: Referee[Board, Rulings], change: Overruling) -> bool:
        return overrule(referee, change)

    def _without_secrets(self, side: int | None) -> Self:
        """A manoeuvre that is still secret is to be chosen again."""
        board = self._position.board.copy()
        if self._now.phase is Phase.DECLARING:
            _take_back(board, side)
        return self._next(board=board, seed=0, history=None)

    def _redeal(self, referee: Referee[Board, Rulings], chance: Random, knower: str = "") -> None:
        for fighter in (each for each in referee.board.fighters if each.id == knower):
            _take_back(referee.board, fighter.side)

    def _beat(self, referee: Referee[Board, Rulings]) -> None:
        board, round = referee.own_board(Board.copy), Round(referee, self._planner)
        match board.phase:  # the commonest in a forecast first
            case Phase.WAKING if ending := _result(board):
                _close(referee, ending)
            case Phase.WAKING:
                round.begin()
                if not referee.listening:
                    round.play_through()
            case Phase.OPENING:
                _open(referee)
            case Phase.DECLARING:
                round.declare()
            case Phase.INITIATIVE:
                round.roll_initiative()
            case Phase.ACTING:
                round.act()
            case Phase.KNOCKBACK:
                round.check_knockback()

    def _glance(self, board: Board) -> Glance:
        rulings = self._position.rulings
        meters = [(f.side, f.id, f.left(rulings), not f.standing) for f in board.fighters]
        return Glance(board.round, meters)

    def view(self, player: int | None = None) -> View:
        """Until everyone has declared, a manoeuvre shows only to its own side."""
        board = self._now
        sides = (
            SideView(
                ("The first side", "The second side")[side],
                tuple(self._standing(each, player) for each in board.fighters if each.side == side),
            )
            for side in (0, 1)
        )
        if board.phase is not Phase.DECLARING:
            return View(board.round, tuple(sides), board.waiting)
        declaring = tuple(each.id for each in board.fighters)
        return View(board.round, tuple(sides), declaring, "Choose, then roll for the order")

    def _standing(self, fighter: Combatant, player: int | None) -> Standing:
        board, sheet, rulings = self._now, fighter.sheet, self._position.rulings
        secret = board.phase is Phase.DECLARING and player != fighter.side
        plan = "ready" if secret or not fighter.manoeuvre else fighter.manoeuvre.label
        margin = board.margin(fighter, rulings)
        notes = {
            "passed out": fighter.out_since is not None,
            "has left": fighter.gone,
            f"duels {fighter.opponent}": fighter.opponent and board.can_act(fighter),
            "won its duel": fighter.standing and not board.can_act(fighter),
            "goes first": fighter.name in board.ahead,
            plan: fighter.declared and board.can_act(fighter) and not board.ending,
            f"{fighter.damage} this round": fighter.damage,
            f"Facedown {signed(margin)}": margin,
            "tripped": fighter.tripped,
            "paralysed": sheet.paralysed,
        }
        acting = board.declaring() or (board[board.waiting[0]] if board.waiting else None)
        return Standing(
            fighter.name,
            f"{fighter.total} damage",
            fighter.left(rulings),
            max(fighter.grit, 1),
            tuple(note for note, holds in notes.items() if holds),
            (
                f"Hit +{sheet.combat_score + sheet.reflexes}",
                f"Dodge +{sheet.combat_score + sheet.agility}",
                f"DU {sheet.damage_unit(rulings)}",
            ),
            acting=acting == fighter,
            out=not fighter.standing,
            id=fighter.id,
            statuses=(PARALYSED,) * sheet.paralysed,
        )


def _take_back(board: Board, but_for: int | None) -> None:
    """The manoeuvres of all but that side."""
    for each in board.fighters:
        if each.declared and each.side != but_for:
            each.declared, each.manoeuvre, each.target = False, None, ""


def _open(referee: Referee[Board, Rulings]) -> None:
    duels = referee.board.duels()
    start = _START_DUELS if duels[1:] else _START_DUEL if duels else _START_FIGHT
    referee.ask(lambda: Decision(None, "Ready?", (start,), start.key), lambda: start.key)
    for first, second in duels:
        _face_down(referee, first, second)
    referee.board.phase = Phase.WAKING


def _face_down(referee: Referee[Board, Rulings], first: Combatant, second: Combatant) -> None:
    if referee.listening:
        how = "facedowns" if first.opponent else "facedown"
        referee.announce(Event(Fact.CHECK, first.id, second.id, how=how))
    margin = referee.follow(Facedown(first.sheet, second.sheet))
    for fighter, own in ((first, margin), (second, -margin)) if margin else ():
        fighter.margin = own
        if referee.listening:
            referee.report(Event(Fact.STAT, target=fighter.id, amount=own, what="facedown"))


def _close(referee: Referee[Board, Rulings], ending: Ending) -> None:
    """Those who won a duel for the losing side are beaten with the rest of it."""
    for each in () if ending.winner is None else referee.board.standing(1 - ending.winner):
        each.gone = True
        referee.announce(Event(Fact.OUT, target=each.id, how="bowing"), each.side)
    referee.board.ending = ending
    if referee.listening:
        referee.announce(Event(Fact.END), ending.winner)


def _on_points(board: Board) -> Ending:
    """After duels side by side. The first side must win half, as in a test that everyone makes."""
    won, duels = len(board.standing(0)), len(board.duels())
    ours = listed(counted([each.name for each in board.fighters if each.side == 0]))
    if 2 * won >= duels:
        return Ending(0, f"{ours} won {won} of the {duels} duels, and that is enough!")
    return Ending(1, f"{ours} won only {won} of the {duels} duels, and needed half.")


def _result(board: Board) -> Ending | None:
    left = {each.side for each in board.fighters if each.standing}
    if not left:
        return Ending(None, "Everyone has passed out. It is a draw.")
    if len(left) == 1:
        (side,) = left
        winners = [each.name for each in board.fighters if each.side == side and not each.gone]
        return Ending(side, f"{listed(counted(winners))} won!")
    if board.fighters[0].opponent and not board.active():
        return _on_points(board)
    if board.round - board.last_hurt >= PATIENCE or board.round == ROUND.high:
        return Ending(None, "Stalemate. Nobody can win this fight.")
    return None
