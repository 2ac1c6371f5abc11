"""The panel that plays a fight of any game, for people or the computer, with undo and a log."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any, ClassVar, Generic, cast, get_type_hints

from rules_lib.engine.fights.events import Fact
from rules_lib.engine.fights.fight import AnyFight, Fight
from rules_lib.engine.fights.skill import Skill
from rules_lib.engine.fights.views import View
from rules_lib.engine.parties.members import Member, id_from
from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.html import Html, stack, tag
from rules_lib.engine.text.words import listed, when
from rules_lib.play.fight import Moment
from rules_lib.play.form import Inputs
from rules_lib.play.history import History
from rules_lib.play.job import Job
from rules_lib.play.scenes import begun
from rules_lib.store.fights import PositionWriter, board_of, read_position

from ..kit.buttons import button, fold, page_link
from ..kit.controls import Choice, Control, Layout, Toggle, controls_in, laid_out
from ..kit.looks import named_in
from ..kit.panel import Panel
from ..kit.sentences import sentence
from .stage import Showing, Stage

_PLAYERS = ("first_player", "second_player")
_RUN_BY = {"person": "A person", "computer": "The computer"}
_KEEP, _FOR_KEEPS = "keep-catch", "for-keeps"
TABLE = (
    Choice(_PLAYERS[0], "Who runs the first side?", "person", _RUN_BY),
    Choice(_PLAYERS[1], "Who runs the second side?", "computer", _RUN_BY),
    Toggle("real_dice", "We roll real dice", False),
)


class FightPanel(Panel, Generic[AnyFight]):
    """A game supplies `_set_up`, `_make_fight`, and `_layout = (*_set_up, *TABLE)`."""

    _kept = True
    _set_up: ClassVar[Layout]
    _folded_groups: ClassVar[tuple[str, ...]] = ()
    _table_layout: ClassVar[Sequence[Control]] = TABLE  # its last control asks for real dice
    _table_title = "Players and dice"
    _stage_kind: ClassVar[type[Stage]] = Stage
    _asked_before = 0

    def __init__(self, *, id: str | None = None, show_rulings: bool = False, **inputs: Any) -> None:
        self._sides: Inputs | None = None
        self._past = History[tuple[Moment[AnyFight], Inputs]]()
        self._made_with: object = None
        self._write = PositionWriter()
        super().__init__(id=id, show_rulings=show_rulings, **inputs)

    @property
    def fight(self) -> AnyFight:
        """The fight as it stands."""
        return self._now.fight

    @abstractmethod
    def _make_fight(self, **inputs: Any) -> AnyFight:
        """The set-up's inputs, `rulings` and `real_dice` arrive as keyword arguments."""

    def _foes(self) -> Sequence[object]:
        """The second side's sheets, in the order of its fighters."""
        return ()

    def _catches(self) -> dict[str, object]:
        """The sheet of each one that the first side has caught, by its name."""
        foes = zip(self._now.fight.view().sides[1].fighters, self._foes(), strict=False)
        caught = {
            e.target for entry in self._now.fight.log for e in entry.events if e.kind is Fact.CATCH
        }
        return {each.name: sheet for each, sheet in foes if each.id in caught}

    def _for_keeps(self, party: Any, who: Sequence[str]) -> Fight[Any]:
        """This fight, for those members of the real party."""
        fight: Fight[Any] = party.fight(self._foes(), who=who)
        return fight

    def _help(self) -> tuple[str, str]:
        """What to draw before and after a person's choices."""
        return "", ""

    def _work_out(self, inputs: Inputs) -> None:
        real, rulings = self._table_layout[-1].name, self._rulings
        sides = {k: v for k, v in inputs.items() if k not in (*_PLAYERS, real)}
        # A ruling can change a fighter's sheet, so a fight that has not begun is made afresh.
        if sides == self._sides and (self._now.fight.log or rulings == self._made_with):
            fight = self._now.fight.played_with(rulings=rulings, real_dice=inputs[real])
            self._now: Moment[AnyFight] = replace(self._now, fight=fight)
        else:
            fresh = Moment(self._make_fight(**sides, rulings=rulings, **{real: inputs[real]}))
            self._made_with = rulings
            if self._sides is not None and self._now.fight.log:
                self._remember()
            self._now, self._sides = fresh, sides

    def _state(self) -> Any:
        return self._write(self._now.fight.position) if self._now.fight.log else None

    @classmethod
    def _read_state(cls, state: Any) -> Any:
        fight = get_type_hints(cls._make_fight)["return"]
        now = read_position(state, board_of(fight), cls._game.rulings)
        return PositionWriter()(now)

    def _resume(self, state: Any) -> None:
        self._sides = None
        self._work_out(self._inputs)
        fight, now = self._now.fight, self._now.fight.position
        if state:
            saved = read_position(state, type(now.board), type(now.rulings))
            fight = fight.at(
                replace(saved, later_rulings=now.later_rulings, real_dice=now.real_dice)
            )
        self._past.forget()
        self._stage.cover()
        self._now = Moment.taken_up(fight)

    @property
    def _skill(self) -> Skill:
        return campaign.skill if (campaign := self._members.campaign) else Skill.NEWCOMER

    @cached_property
    def _stage(self) -> Stage:
        def showing() -> Showing:
            return Showing(
                cast(Moment[Fight[Any]], self._now),
                self._computer(),
                self._question_id(),
                lambda: dict(named_in(self._inputs)),
                self._skill,
            )

        return self._stage_kind(
            showing,
            self._scope,
            self._table.storage,
            folded=self._folded_groups,
            period=self._period,
        )

    @staticmethod
    def _period(fight: Any) -> str:
        return "Round"

    def _follows_party(self) -> bool:
        return not self._now.fight.log

    def _busy_with(self) -> Job[Any] | None:
        return self._job if self._job and not self._job.done else self._stage.job

    def _has_undo(self) -> bool:
        return bool(self._past)

    def _remember(self) -> None:
        self._past.remember((self._now, dict(self._sides or {})))

    def _computer(self) -> list[int]:
        return [side for side, name in enumerate(_PLAYERS) if self._inputs[name] == "computer"]

    def _enter(self, path: str, entry: object) -> None:
        if not self._stage.enter(path, entry):
            self._stage.trouble = self._news = ""
            super()._enter(path, entry)

    def _press(self, action: str) -> None:
        verb, _, rest = action.partition(" ")
        self._news = ""
        if answers := self._stage.press(action):
            self._choose(*answers)
        elif verb == "undo" and (earlier := self._past.undo()):
            self._now, self._sides = earlier
            self._stage.cover()
            self._form.accept(self._sides)
        elif verb == "again":
            self._remember()
            self._sides = None
            self._work_out(self._inputs)
        elif verb in (_KEEP, _FOR_KEEPS):
            try:
                self._news = self._keep(rest) if verb == _KEEP else self._take_to_the_table()
            except RulesError as error:
                self._stage.trouble = self._form.explained(error)

    def _catch_id(self, name: str) -> str:
        """The same for this catch every time, so that it is kept only once."""
        return id_from(self._now.fight.position.seed, name)

    def _keep(self, name: str) -> str:
        if name in (catches := self._catches()) and not self._members.get(
            id := self._catch_id(name)
        ):
            self._members.campaigns.change_party(
                lambda party: party.joined(Member(id, catches[name]))
            )
        return f"{name} is in your party."

    def _ours(self) -> list[str]:
        """The members who sit on the first side."""
        first = next(controls_in(self._set_up)).name
        return [id for path, id in self._roster.seats.taken.items() if path.split("/")[0] == first]

    def _take_to_the_table(self) -> str:
        who = self._ours()
        self._members.campaigns.change(
            lambda now: begun(now, self._for_keeps(now.party, who)), "Starting the fight"
        )
        return "This fight is waiting at your table."

    def _question_id(self) -> str:
        return str(self._asked_before + len(self._past))

    def _bookmark(self) -> Inputs:
        """A press that was on its way must still answer the question that it was made for."""
        return super()._bookmark() | {"question": int(self._question_id())}

    def _return_to(self, bookmark: Inputs) -> None:
        super()._return_to(bookmark)
        self._asked_before = bookmark["question"] - len(self._past)

    def _choose(self, *answers: str | int) -> None:
        if self._form.errors and not self._now.fight.log:
            self._stage.trouble = "Something in the set-up needs mending first."
            return
        try:
            after = self._now.after(answers, self._computer())
        except RulesError as error:
            self._stage.refuse(error)
            return
        if not self._now.is_a_setting(answers):
            self._remember()
        self._now = after
        self._stage.clear()

    def _lead(self) -> Html:
        """Once it has begun, the stage says all of this itself."""
        if self._now.fight.log:
            return tag("div", sentence(self._stage.headline()), hidden=True)
        return sentence(self._billing(self._now.fight.view()))

    def _billing(self, view: View) -> str:
        first, second = (listed([f.name for f in side.fighters]) for side in view.sides)
        return f"{first} against {second}."

    def _controls(self) -> Html:
        return Html()  # the fight comes first, and its controls follow it

    def _practice(self) -> Html:
        """It says that this is not the real party, and offers the ways there."""
        fight, offers = self._now.fight, []
        if fight.ending:
            waiting = [
                name for name in self._catches() if not self._members.get(self._catch_id(name))
            ]
            offers = [
                button(f"{_KEEP} {name}", f"Keep {name}", style="rules-small") for name in waiting
            ]
        elif not fight.log and self._ours():
            offers = [button(_FOR_KEEPS, "Play it for keeps", style="rules-small")]
        said = self._news or "This is practice, so wounds and prizes do not last."
        link = page_link(f"{self._game.slug}/table", "Go to your table")
        status = tag("p.rules-whose", said, " ", link, role="status")
        return tag("div.rules-roster", offers, status, data_key="practice")

    def _body(self) -> Html:
        buttons = self._undo_button() + when(self._now.fight.log, button("again", "Start again"))
        again = tag("div.rules-actions.rules-quiet", buttons, data_key="again")
        return stack(self._stage.html(self._help()), again, self._practice())

    def _small_print(self) -> Html:
        if self._now.fight.log:
            first = self._stage.log_fold()
        else:
            sides = tag("div.rules-record", laid_out(self._set_up, self._draw))
            first = fold("Change the sides", sides, key="set-up")
        table = laid_out(self._table_layout, self._draw)
        return first + self._stage.figures_fold() + fold(self._table_title, table, key="table")
