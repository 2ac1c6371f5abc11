"""A fight that waits for decisions. It knows no game.

A game plays one *beat* at a time, such as one turn, as straight-line code that asks a `Referee`
for dice and choices. When an answer is missing the beat stops, and the question is left pending.
An answer plays the beat again from its start. So a fight is only its board as the beat began,
and the few answers given since.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Generator, Mapping, Sequence
from contextlib import suppress
from copy import copy
from dataclasses import replace
from random import Random, SystemRandom
from typing import Any, ClassVar, Generic, Self, TypeVar

from ..parties.members import Member, new_id
from ..rules.cards import check_draw
from ..rules.house import HouseRule, HouseRuleError, carrying, checked, missing
from ..rules.rolling import check_face, kind_of
from ..rules.rule import Rule
from ..rules.rulings import Switches
from ..rules.steps import Step
from ..solvers.solution import RUNS, Solution
from ..solvers.work import Work, finish
from ..text.checks import SEED, RulesError, one_of, quoted
from ..text.notebook import for_a_notebook
from ..text.words import listed
from . import held
from .coach.coaching import Coaching
from .coach.plans import Allowed, anything
from .coach.review import Review, Reviewer
from .decisions import ROLL, Decision, Option
from .events import Entry, Event, Fact
from .forecast import FIRST_RUNS, USUAL_RUNS, Tally
from .order import unused
from .overruling import Overruling, Touch
from .referee import AnyBoard, CutShortError, FightPosition, Referee, Rulings_co, UndecidedError
from .rehearsal import Finisher, Rehearsal
from .showing import fight_html
from .skill import Skill
from .views import Ending, Glance, View

_BETWEEN_PAUSES = 24  # beats times fighters, as a beat may be a whole round

_HERE = "in this fight"


class Fight(ABC, Generic[AnyBoard, Rulings_co]):
    """One moment of a fight. It never changes: `choose` returns the next moment."""

    IS_A_CONTEST: ClassVar[bool] = True  # a trip is not, so it has no chance to win
    COUNTS_DAMAGE: ClassVar[bool] = False  # whether fighters show damage taken, in place of HP
    STATUSES: ClassVar[
        Mapping[str, str]
    ] = {}  # those that `overrule` can give, and the word for each
    COACHING: ClassVar[Coaching] = Coaching()
    CHANGEABLE: ClassVar[tuple[type[Rule[Any]], ...]] = ()  # the rules that a house rule may name

    def __init__(
        self,
        board: AnyBoard,
        *,
        rulings: Rulings_co,
        seed: int | None,
        real_dice: bool,
        house_rules: Sequence[HouseRule] = (),
    ) -> None:
        seed = SystemRandom().getrandbits(64) if seed is None else SEED.check("seed", seed)
        if not isinstance(real_dice, bool):
            raise RulesError("real_dice", f"must be True or False, not {quoted(real_dice)}.")
        house_rules = checked("house_rules", house_rules, self.CHANGEABLE, _HERE)
        rulings = carrying(rulings, house_rules) if house_rules else rulings
        self._run(FightPosition(board, rulings, rulings, seed, real_dice))

    @abstractmethod
    def _beat(self, referee: Referee[AnyBoard, Rulings_co]) -> None:
        """Move the fight on. Every round must ask something, or come nearer to an ending."""

    @abstractmethod
    def _narrate(self, event: Event, board: AnyBoard) -> str:
        """The game's sentence for something that has just happened on that board."""

    @abstractmethod
    def _ending(self, board: AnyBoard) -> Ending | None: ...

    def _overrule(self, referee: Referee[AnyBoard, Rulings_co], change: Overruling) -> bool:
        """Make the game master's change on the board and report its effects, or raise RulesError.

        It comes while a question waits, which may be in mid-beat. Say whether the beat can go on.
        If it cannot, leave a board from which the next beat can begin.
        """
        raise RulesError("fight", "is not one that the game master can change.")

    def _heed(self, referee: Referee[AnyBoard, Rulings_co], change: Overruling) -> bool:
        return change.touch in (Touch.TAKE_OVER, Touch.HAND_BACK) or self._overrule(referee, change)

    def _names(self) -> Collection[str]:
        """Every id that a newcomer must not take."""
        return [each.id for side in self.view().sides for each in side.fighters]

    @abstractmethod
    def view(self, player: int | None = None) -> View:
        """What that side may see. None is an onlooker."""

    def _run(self, position: FightPosition[AnyBoard, Rulings_co]) -> None:
        self._pending: Decision | None = None
        self._now, self._unfinished = position.board, tuple[Entry, ...]()
        while not (self._pending or position.called_off or self._ending(position.board)):
            if question := held.question(position):
                self._pending = question
                break
            referee = Referee(position, self._narrate, self._heed)
            try:
                with suppress(CutShortError):
                    self._beat(referee)
            except UndecidedError as stop:
                self._pending, self._unfinished = stop.decision, referee.entries()
                position = replace(position, answers=tuple(referee.answers))
            else:
                log = position.log + referee.entries()
                position = replace(
                    position,
                    board=referee.board,
                    rulings=position.later_rulings,
                    answers=(),
                    log=log,
                    history=position.history_with(referee.answers),
                )
            position, self._now = replace(position, rolled=referee.rolled), referee.board
        self._position = position

    def _next(self, **changes: Any) -> Self:
        return self.at(replace(self._position, **changes))

    @property
    def position(self) -> FightPosition[AnyBoard, Rulings_co]:
        """What has to be kept for the fight to be taken up again."""
        return self._position

    @property
    def board(self) -> AnyBoard:
        """Everyone and everything in the fight, as they are at this moment."""
        return self._now

    def at(self, position: FightPosition[AnyBoard, Rulings_co]) -> Self:
        """This fight, taken up at another position."""
        now = self._position
        if position.history is now.history and position.board is not now.board:
            position = replace(position, history=None)  # it does not lead to that board
        following = copy(self)
        following._run(position)
        return following

    @classmethod
    def resumed(cls, position: FightPosition[AnyBoard, Rulings_co]) -> Self:
        """A fight of this kind, from nothing but its position."""
        fight = cls.__new__(cls)
        fight._run(position)
        return fight

    def played_with(self, *, rulings: Switches, real_dice: bool) -> Self:
        """This moment, at a table that has changed how it plays."""
        return self._switched(carrying(rulings, self.house_rules), real_dice)

    @property
    def house_rules(self) -> tuple[HouseRule, ...]:
        """Those that it is played by, in their order."""
        return tuple(self._position.later_rulings.house_rules)

    def played_by(self, house_rules: Sequence[HouseRule]) -> Self:
        """This moment, under those house rules. A turn that is half played ends as it began.

        A fight that has been read from a save is held until it is given those that it names.
        """
        house_rules = checked("house_rules", house_rules, self.CHANGEABLE, _HERE)
        fight = self._supplied(house_rules)
        if fight.missing_house_rules or not fight._pending:
            return fight
        now = fight._position
        return fight._switched(carrying(now.later_rulings, house_rules), now.real_dice)

    @property
    def missing_house_rules(self) -> tuple[str, ...]:
        """The names of those that it was saved under, and is held for."""
        return tuple(each.name for each in missing(self._position.rulings) if self._pending)

    def _supplied(self, house_rules: Sequence[HouseRule]) -> Self:
        """One that has been rewritten may not fit this turn's dice, and so stays missing."""
        now = self._position
        if not house_rules or (found := held.supplied(now, house_rules)).rulings is now.rulings:
            return self
        try:
            fight = self.at(replace(found, real_dice=True))  # which rolls nothing more
        except HouseRuleError:
            raise
        except (LookupError, StopIteration, TypeError, ValueError):
            return self
        then = fight._position
        if (then.answers, then.log) != (now.answers, now.log):
            return self
        return fight._switched(then.later_rulings, now.real_dice)

    def _check_not_held(self) -> None:
        if self.missing_house_rules:
            raise HouseRuleError("fight", held.trouble(missing(self._position.rulings)))

    def _switched(self, rulings: Switches, real_dice: bool) -> Self:
        now = self._position
        if (rulings, real_dice) == (now.later_rulings, now.real_dice):
            return self
        at_once = now.rulings if now.answers else rulings
        return self._next(rulings=at_once, later_rulings=rulings, real_dice=real_dice)

    @property
    def is_about_winning(self) -> bool:
        """If not, the coach keeps quiet, as it judges a choice only by the chance to win."""
        return self.IS_A_CONTEST

    @property
    def pending(self) -> Decision | None:
        """The decision that the fight waits for, or None when it is over."""
        return self._pending

    @property
    def ending(self) -> Ending | None:
        """How it ended, or None while it goes on."""
        return None if self._pending else self._position.called_off or self._ending(self._now)

    @property
    def log(self) -> tuple[Entry, ...]:
        """All that has happened so far."""
        return self._position.log + self._unfinished

    def choose(self, option: Option | str | int) -> Self:
        """The fight after an option, given as itself or its key, or after a real die or card."""
        if not (pending := self._pending):
            raise RulesError("option", "cannot be chosen, because the fight is over.")
        answer = option.key if isinstance(option, Option) else option
        if pending.die and answer != ROLL:
            answer = check_face("face", f"a d{pending.die}", pending.die, answer)
        elif pending.among and answer != ROLL:
            answer = check_draw(kind_of(pending.among), pending.among, answer)
        elif all(answer != each.key for each in pending.options):
            answer = self._meant(pending, answer)
        if self.missing_house_rules:
            return self.at(held.given_up(self._position))
        return self._next(answers=(*self._position.answers, answer))

    def overrule(
        self,
        touch: Touch | str,
        target: str = "",
        *,
        amount: int = 0,
        what: str = "",
        side: int | None = None,
        newcomer: object = None,
    ) -> Self:
        """The fight after the game master has stepped in. It is logged like any other deed.

        "hurt" and "heal" take a `target`'s id and an `amount`, and "status" and "cure" take it with
        `what`. "remove" and "next" take only the target, and "skip" takes nothing. "add" takes a
        `side`, a `newcomer` (a sheet or a member) and its name as the target. "end" may take the
        winning `side`, and `what` to say.
        """
        if not self._pending:
            raise RulesError("fight", "is over, so it cannot be changed.")
        change, now = (
            Overruling(one_of("touch", touch, Touch), target, amount, what, side),
            self._position,
        )
        change.check(self.view(), self.STATUSES)
        if change.touch is Touch.END:
            ending = Ending(side, what.strip() or "The fight is called off.")
            last = Entry(
                change.sentence, (Step(ending.text),), side, (change.event, Event(Fact.END))
            )
            log, history = (*self.log, last), now.history_with(now.answers)
            return self._next(
                board=self._now, answers=(), log=log, called_off=ending, history=history
            )
        self._check_not_held()
        stakes = now.stakes
        if change.touch is Touch.ADD and stakes:
            member = newcomer if isinstance(newcomer, Member) else Member(new_id(), newcomer)
            if any(each.id == member.id for each in stakes.cast.values()):
                raise RulesError(target, "is in this fight already.")
            change = replace(change, target=unused(target, [*self._names(), *stakes.cast]))
            stakes = replace(stakes, cast={**stakes.cast, change.target: member})
        return self._next(answers=(*now.answers, change), stakes=stakes)

    def _meant(self, pending: Decision, answer: object) -> str:
        """The key that an answer spells another way. A game may also explain a refusal here."""
        allowed = listed([repr(each.key) for each in pending.options], "or")
        raise RulesError("option", f"must be {allowed}, not {quoted(answer)}.")

    def play_out(self, *, skill: Skill | str = Skill.EXPERT) -> Self:
        """The end of the fight, with the computer making every decision.

        It plays the first side with that `skill`, as `forecast` does.
        """
        self._check_not_held()
        fight, skill = self, one_of("skill", skill, Skill)
        while fight.pending:
            fight = fight.choose(fight.pending.answer(skill))
        return fight

    def _supplies(self, board: AnyBoard) -> Mapping[str, int]:
        """What the first side has that a fight can use up, by its name."""
        return {}

    def _redeal(
        self, referee: Referee[AnyBoard, Rulings_co], chance: Random, knower: str = ""
    ) -> None:
        """Deal afresh every card that an onlooker cannot see, on the referee's board.

        What is secret but known to the fighter `knower`, such as its own hand, stays as it is.
        It comes while a question waits, which may be in mid-beat, and the beat then goes on.
        """

    def _without_secrets(self, side: int | None) -> Self | None:
        """This moment, less its seed and all that `side` may not see. None if it needs them."""
        return self._next(seed=0)

    def _referees(
        self,
        chance: Random,
        *,
        blind: bool = False,
        skill: Skill = Skill.EXPERT,
    ) -> tuple[Finisher[AnyBoard, Rulings_co] | None, Rehearsal[AnyBoard, Rulings_co]]:
        """For one way that the computer might play on from this moment."""
        now = self._position
        later = now if now.rulings is now.later_rulings else replace(now, rulings=now.later_rulings)
        referee = Rehearsal(later, chance, skill)
        finisher = None
        if now.answers or (blind and self._pending):
            redeal = self._redeal if blind else None
            finisher = Finisher(
                now, chance, redeal, skill, narrate=lambda *_: "", overrule=self._heed
            )
        return finisher, referee

    def _played_on(
        self,
        finisher: Finisher[AnyBoard, Rulings_co] | None,
        referee: Rehearsal[AnyBoard, Rulings_co],
    ) -> Generator[None, None, Rehearsal[AnyBoard, Rulings_co]]:
        """A `finisher` ends the beat that is under way, and the `referee` plays the rest."""
        if finisher:
            with suppress(CutShortError):
                self._beat(finisher)
            referee.board = finisher.board
            for event in (each for entry in finisher.entries() for each in entry.events):
                referee.report(event)
        while not (self._position.called_off or self._ending(referee.board)):
            self._beat(referee)
            yield
        return referee

    def _ended_on(self, board: AnyBoard) -> Self:
        """Enough of a finished fight to give the view and ending of a rehearsal's last board."""
        ended = copy(self)
        ended._pending, ended._now = None, board
        return ended

    def _glance(self, board: AnyBoard) -> Glance:
        """At a rehearsal's last board. A game may give this without making a whole view."""
        return Glance.of(self._ended_on(board).view())

    def rehearse(self, chance: Random) -> AnyBoard:
        """The last board of one way that the computer might play on from this moment."""
        return finish(self._played_on(*self._referees(chance))).board

    def rehearsing(
        self,
        chance: Random,
        board: AnyBoard,
        skill: Skill = Skill.EXPERT,
    ) -> Generator[None, None, tuple[AnyBoard, Ending, Collection[str | None]]]:
        """One run from another opening board: its last board, its ending, and all who fell."""
        referee = Rehearsal(self._position, chance, skill)
        referee.board = board
        while not (ending := self._ending(referee.board)):
            self._beat(referee)
            yield
        return referee.board, ending, referee.fallen

    def rehearsing_evenly(self, chance: Random, skill: Skill) -> Generator[None, None, Ending]:
        """One run of a fight that has not begun, with both sides playing with that skill."""
        referee = Rehearsal(self._position, chance, skill=skill)
        referee.skill_is_for = (0, 1)
        while not (ending := self._ending(referee.board)):
            self._beat(referee)
            yield
        return ending

    def forecasting(
        self,
        runs: int,
        seed: int,
        meanwhile: Callable[[Solution], object] = lambda _rough: None,
        *,
        blind: bool = False,
        skill: Skill = Skill.EXPERT,
    ) -> Work[Solution]:
        """`forecast`, as work that can be paused. `meanwhile` is given ever sharper answers."""
        chance, tally = Random(seed), Tally(self.view(), self._supplies(self._now), skill)
        beats = max(1, _BETWEEN_PAUSES // len(self._names()))
        while tally.runs < runs:
            finisher, referee = self._referees(chance, blind=blind, skill=skill)
            # The first runs are slow, as the computer has yet to work out any odds.
            stretch = 1 if tally.runs < FIRST_RUNS else beats
            for beat, _ in enumerate(self._played_on(finisher, referee), 1):
                if beat % stretch == 0:
                    yield tally.runs / runs
            board = referee.board
            ending = self._position.called_off or self._ending(board)
            winner = ending.winner if ending else None
            tally.add(winner, self._glance(board), referee.fallen, self._supplies(board))
            if tally.is_worth_showing():
                meanwhile(tally.solution())
            yield tally.runs / runs
        return tally.solution()

    def _also_by(self, house_rule: HouseRule | None) -> Self:
        if house_rule is None:
            return self
        extra = checked("house_rule", [house_rule], self.CHANGEABLE, _HERE)
        return self.played_by([*self.house_rules, *extra])

    def forecast(
        self,
        *,
        runs: int = USUAL_RUNS,
        seed: int = 0,
        blind: bool = False,
        house_rule: HouseRule | None = None,
        skill: Skill | str = Skill.EXPERT,
    ) -> Solution:
        """The first side's odds from this moment on, with the computer deciding for everyone.

        It is an estimate, from playing the fight's own rules `runs` times. It knows nothing of the
        dice to come: only `seed` decides its rolls. A `blind` one knows nothing of hidden cards
        either, so it can be shown to everyone.

        `skill` is how the first side plays: "expert" is the computer's best, and a "newcomer"
        makes its best plain attack and uses no tricks. The other side always plays its best.

        One more `house_rule`, after the fight's own, holds from the next turn.
        """
        self._check_not_held()
        fight = self._also_by(house_rule)
        if not isinstance(blind, bool):
            raise RulesError("blind", f"must be True or False, not {quoted(blind)}.")
        runs, seed = RUNS.check("runs", runs), SEED.check("seed", seed)
        skill = one_of("skill", skill, Skill)
        return finish(fight.forecasting(runs, seed, blind=blind, skill=skill))

    def review(
        self, *, skill: Skill | str = Skill.EXPERT, allowed: Allowed | None = None, seed: int = 0
    ) -> Review:
        """The first side's costly choices so far, worst first. Its `luck` is the other swings.

        Each is judged by what the player could know, and never by how the dice then fell. The
        side is taken to play on with that `skill`. Only an `allowed` option is called better.
        """
        self._check_not_held()
        if not callable(allowed := anything if allowed is None else allowed):
            raise RulesError("allowed", f"must be a function of an option, not {quoted(allowed)}.")
        skill, seed = one_of("skill", skill, Skill), SEED.check("seed", seed)
        return finish(Reviewer(skill=skill, allowed=allowed, seed=seed).reviewing(self))

    @for_a_notebook
    def _repr_html_(self) -> str:
        return fight_html(self.view(), self.log, self._pending, self.ending)

    def __repr__(self) -> str:
        ending, pending = self.ending, self._pending
        state = pending.question if pending else ending and ending.text
        return f"<{type(self).__name__}: {state}>"


AnyFight = TypeVar("AnyFight", bound=Fight[Any, Switches])
