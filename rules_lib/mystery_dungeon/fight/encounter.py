"""A whole fight, from the order of play to the experience."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

from rules_lib.engine.fights.decisions import Decision, Option
from rules_lib.engine.fights.events import Event, Fact
from rules_lib.engine.fights.fight import Fight
from rules_lib.engine.fights.order import told_apart
from rules_lib.engine.fights.overruling import Overruling
from rules_lib.engine.fights.referee import Referee
from rules_lib.engine.fights.views import Ending, Glance, SideView, Standing, View
from rules_lib.engine.rules.house import HouseRule
from rules_lib.engine.rules.initiative import Order, reordered
from rules_lib.engine.text.checks import RulesError, named, quoted
from rules_lib.engine.text.words import count, signed, when

from ..prep.foes import foe
from ..rules.attack import Attack
from ..rules.effect_rolls import EffectChance, Healing, SaveContest, Sting, Swimming
from ..rules.initiative import Initiative, Racer, turn_order
from ..rules.skills import SkillTest
from ..rulings import BOOK, Rulings
from ..sheets.explorer import Explorer
from ..sheets.fighter import XP, Fighter
from .board import MOST_FIGHTERS, PARTY, Board
from .coaching import COACHING
from .combatant import STATUS_WORDS, Combatant, Condition, Fate, Footing
from .narration import narrate
from .overruling import Intervention
from .turn import Turn

PATIENCE = 100  # rounds
_STEPS = 32  # times fighters, as the computer weighs up every foe
_START = Option("start", "Start the fight")


def _side(field: str, members: object) -> list[Explorer | Fighter]:
    given = [members] if isinstance(members, Explorer | Fighter) else members
    if not isinstance(given, list | tuple) or not all(
        isinstance(m, Explorer | Fighter) for m in given
    ):
        raise RulesError(field, f"must be a list of Explorers or Fighters, not {quoted(members)}.")
    if not 1 <= len(given) <= MOST_FIGHTERS:
        raise RulesError(field, f"must have 1 to {MOST_FIGHTERS} members, not {len(given)}.")
    return list(given)


class Encounter(Fight[Board, Rulings]):
    """The party is side 0, and the foes are side 1.

    >>> hero, pest = Explorer.quick("Machop", level=20), Fighter(name="Pest", hp=1, xp=20)
    >>> Encounter([hero], [pest], seed=1).play_out().party[0].xp
    20
    """

    STATUSES = STATUS_WORDS
    COACHING = COACHING
    CHANGEABLE = Attack, Initiative, SkillTest, EffectChance, Healing, SaveContest, Sting, Swimming
    _sheets: Mapping[str, Explorer | Fighter] = {}  # by id. A resumed fight has only its position

    def __init__(
        self,
        party: Sequence[Explorer | Fighter | str],
        foes: Sequence[Explorer | Fighter | str],
        *,
        seed: int | None = None,
        real_dice: bool = False,
        rulings: Rulings = BOOK,
        house_rules: Sequence[HouseRule] = (),
    ) -> None:
        if not isinstance(rulings, Rulings):
            raise RulesError("rulings", f"must be a Rulings, not {quoted(rulings)}.")
        ours = _side("party", named(party, lambda name: Explorer.quick(name, rulings=rulings)))
        members = [*ours, *_side("foes", named(foes, lambda name: foe(name, rulings=rulings)))]
        names = told_apart([m.called if isinstance(m, Explorer) else m.name for m in members])
        self._sheets = dict(zip(names, members, strict=True))
        fighters = (
            Combatant.entering(name, sheet, int(n >= len(ours)))
            for n, (name, sheet) in enumerate(self._sheets.items())
        )
        super().__init__(
            Board(tuple(fighters)),
            rulings=rulings,
            seed=seed,
            real_dice=real_dice,
            house_rules=house_rules,
        )

    @property
    def party(self) -> tuple[Explorer | Fighter, ...]:
        """The party's sheets now: their bags, their story points, and any experience won."""
        awards, sheets, stakes = dict(self._now.awards), [], self.position.stakes
        known = {id: each.sheet for id, each in stakes.cast.items()} if stakes else self._sheets
        for now in (each for each in self._now.fighters if each.side == PARTY):
            sheet = known.get(now.id, now.sheet)
            won = awards.get(now.name, 0) * isinstance(sheet, Explorer)
            xp = min(sheet.xp + won, XP.high)
            sheets.append(replace(sheet, bag=now.bag, story_points=now.story_points, xp=xp))
        return tuple(sheets)

    def _narrate(self, event: Event, board: Board) -> str:
        return narrate(event, board)

    def _ending(self, board: Board) -> Ending | None:
        return board.ending

    def _supplies(self, board: Board) -> Mapping[str, int]:
        party = [each for each in board.fighters if each.side == PARTY]
        points = sum([each.story_points for each in party])
        return {**_stock(*[each.footing for each in party]), "Story points": points}

    def _overrule(self, referee: Referee[Board, Rulings], change: Overruling) -> bool:
        return Intervention(referee).make(change)

    def _beat(self, referee: Referee[Board, Rulings]) -> None:
        board, turn = referee.own_board(Board.copy), Turn(referee)
        if not board.order:
            _open(referee)
        elif board.over or board.round > PATIENCE:
            _finish(referee)
        elif referee.listening:
            _take_a_step(referee, turn)
        else:  # a rehearsal never waits, so it takes several steps to a beat
            for _ in range(max(1, _STEPS // len(board.fighters))):
                _take_a_step(referee, turn)
                if board.over or board.round > PATIENCE:
                    break

    def _glance(self, board: Board) -> Glance:
        return Glance(board.round, [(f.side, f.id, f.hp, bool(f.fate)) for f in board.fighters])

    def view(self, player: int | None = None) -> View:
        """Every player sees the same."""
        board = self._now
        acting = board.acting.name if board.order and self.pending else None
        sides = (
            SideView(title, tuple(_standing(f, acting) for f in board.fighters if f.side == side))
            for side, title in enumerate(["The party", "The foes"])
        )
        return View(board.round, tuple(sides), board.order)


def _open(referee: Referee[Board, Rulings]) -> None:
    def goes_first(ours: Racer, theirs: Racer, is_ahead: bool, allies: bool) -> bool:
        rule = Initiative(
            initiative=ours.initiative,
            dexterity=ours.dexterity,
            foe_initiative=theirs.initiative,
            foe_dexterity=theirs.dexterity,
            allies=allies,
        )
        return referee.amended(Order.of(is_ahead), rule) is Order.FIRST

    referee.ask(lambda: Decision(None, "Ready?", (_START,), _START.key), lambda: _START.key)
    if referee.listening:
        referee.announce(Event(Fact.ORDER))
    board = referee.board
    racers = [Racer(f.name, f.sheet.initiative, f.sheet.dexterity) for f in board.fighters]
    order = turn_order(referee, racers)
    if referee.house_rules:
        order = reordered(order, lambda each: board[each.name].side, goes_first)
    board.order, board.round = tuple([each.name for each in order]), 1
    board.reseat()
    if referee.listening:
        referee.report(Event(Fact.ORDER, how="settled"))
        referee.announce(Event(Fact.ROUND, amount=1))


def _take_a_step(referee: Referee[Board, Rulings], turn: Turn) -> None:
    """A turn's upkeep, or one of its settings, or its action and its end."""
    board = referee.board
    fighter = board.acting
    if board.cut_short or fighter.fate:
        _pass_on(referee, turn, fighter)
    # A turn with no upkeep has nothing to do before it asks, so it needs no step for that.
    elif board.begun or not (referee.listening or fighter.has_upkeep):
        if turn.act(fighter):
            _pass_on(referee, turn, fighter)
    elif turn.begin():
        board.begun = True
    else:
        _pass_on(referee, turn, fighter)


def _pass_on(referee: Referee[Board, Rulings], turn: Turn, fighter: Combatant) -> None:
    board = referee.board
    if (fighter.conditions or fighter.footing.regenerates) and not board.over:
        turn.end(fighter)
    board.begun = board.cut_short = False
    if not board.over and board.move_on() and referee.listening:
        referee.announce(Event(Fact.ROUND, amount=board.round))


def _finish(referee: Referee[Board, Rulings]) -> None:
    board = referee.board
    party, foes = board.standing
    if board.peace:
        ending = Ending(PARTY, "The fight ends in peace.")
    elif party:
        ending = (
            Ending(None, "Stalemate. Nobody can win this fight.")
            if foes
            else Ending(PARTY, "The party won!")
        )
    else:
        ending = Ending(
            1 if foes else None, "The party is down, and will most likely wake in town."
        )
    winners = [
        f for f in board.fighters if f.side == ending.winner == PARTY and f.fate is not Fate.DEAD
    ]
    xp = _experience(board, referee.rulings, sum(each.helped for each in winners))
    awards = tuple((each.name, xp * each.helped) for each in winners)
    board.ending, board.awards = ending, awards
    if not referee.listening:
        return
    referee.announce(Event(Fact.END), ending.winner)
    for each in winners:
        how = when(not each.helped, "idle")
        referee.report(Event(Fact.AWARD, target=each.id, amount=xp * each.helped, how=how))


@lru_cache(1024)
def _stock(*party: Footing) -> Mapping[str, int]:
    things = (thing for each in party for thing in each.fighter.bag.everything)
    return Counter(thing.name for thing in things if thing.is_used_up)


def _experience(board: Board, rulings: Rulings, helpers: int) -> int:
    """For each helper. A foe that the game master took out of the fight was never beaten."""
    beaten: list[Fate | None] = [Fate.KNOCKED_OUT, Fate.DEAD]
    if rulings.spared == "counts":
        beaten += [Fate.GONE, None]
    xp = sum(f.sheet.xp for f in board.fighters if f.side != PARTY and f.fate in beaten)
    return rulings.rounded(xp, helpers) if rulings.awards == "split" and helpers else xp


def _note(condition: Condition) -> str:
    state, amount, turns = condition
    return f"{state}{amount or ''}" + (f" ({count(turns, 'turn')})" if turns else "")


def _standing(fighter: Combatant, acting: str | None) -> Standing:
    sheet, fate, conditions, points = (
        fighter.sheet,
        fighter.fate,
        fighter.conditions,
        fighter.story_points,
    )
    notes = [fate, *map(_note, conditions), when(fighter.away and not fate, "away")]
    facts = [
        "/".join(each.title() for each in fighter.types),
        f"Defense {signed(sheet.defense)}",
        f"Sp. Def {signed(sheet.special_defense)}",
        *(each.name for each in fighter.bag.hands),
        when(points, count(points, "story point")),
    ]
    return Standing(
        fighter.name,
        f"{fighter.hp} of {sheet.hp} HP",
        fighter.hp,
        sheet.hp,
        tuple(str(note) for note in notes if note),
        tuple(filter(None, facts)),
        acting=fighter.name == acting and not fate,
        out=bool(fate),
        id=fighter.id,
        statuses=tuple(each.state.value for each in conditions),
    )
