"""The panel that plays a fight of any game, for people or the computer, with undo and a log."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any, ClassVar, Generic, NamedTuple, cast, get_type_hints

from rules_lib.engine.fights.fight import AnyFight
from rules_lib.engine.fights.referee import FightPosition
from rules_lib.engine.fights.skill import Skill
from rules_lib.engine.fights.views import View
from rules_lib.engine.parties.fighting import FightingParty
from rules_lib.engine.parties.members import Member
from rules_lib.engine.rules.rulings import Switches
from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.details import OddsStyle
from rules_lib.engine.text.html import Html, stack, tag
from rules_lib.engine.text.words import listed, when
from rules_lib.games import Game
from rules_lib.play.commands import Command
from rules_lib.play.form import Inputs
from rules_lib.play.job import Job
from rules_lib.play.practice import ID, Practice, Settings, Side, Sides, opening, scene_of
from rules_lib.store.campaign import Campaign, CampaignWriter, FightScene
from rules_lib.store.fights import PositionWriter, board_of, read_position
from rules_lib.store.records import Json, less

from ..kit.buttons import button, fold, page_link
from ..kit.commands import StartAgain, Undo
from ..kit.controls import Choice, Control, Layout, Toggle, laid_out
from ..kit.panel import Panel
from ..kit.roster import Seating
from ..kit.sentences import sentence
from .campaign_fight import CampaignFight
from .for_keeps import BagInputs, ForKeeps, KeepCatch, PlayForKeeps, UseOurBag
from .stage import Answers, Stage

_PLAYERS = ("first_player", "second_player")
_RUN_BY = {"person": "A person", "computer": "The computer"}
PLAYERS = (
    Choice(_PLAYERS[0], "Who runs the first side?", "person", _RUN_BY),
    Choice(_PLAYERS[1], "Who runs the second side?", "computer", _RUN_BY),
)


class FightProps(NamedTuple):
    """What a fight is played with. The last of the `controls` asks whether they are real."""

    title: str
    controls: Sequence[Control]
    stage: type[Stage]


_REAL_DICE = Toggle("real_dice", "We roll real dice", False)
WITH_DICE = FightProps("Players and dice", (*PLAYERS, _REAL_DICE), Stage)


class FightPanel(Panel, Generic[AnyFight]):
    """A game supplies `_set_up` and `_make_fight`. `_paths` says where each side is in that."""

    _game: Game
    _kept, _seating = True, Seating.BORROWS
    _news = ""  # what the last press did
    _set_up: ClassVar[Layout] = ()
    _paths: ClassVar[Sequence[Sequence[str]]] = (["first"], ["second"])
    _folded_groups: ClassVar[tuple[str, ...]] = ()
    _props: ClassVar[FightProps] = WITH_DICE
    _bag = BagInputs()
    _asked_for: Inputs | None = None  # the set-up's inputs, when its fight was made
    _made_with: object = None  # and all else that went into it
    _put_away: Inputs | None = None  # the work, when a fight that had begun last gave way

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls._layout = (*cls._set_up, *cls._props.controls)

    @property
    def fight(self) -> AnyFight:
        """The fight as it stands."""
        return cast(AnyFight, self._now.fight)

    def _side(self, inputs: Inputs, paths: Iterable[str]) -> Side:
        """The sheets at or under those paths."""
        side = {}
        for wanted in paths:
            name = wanted.partition("/")[0]
            control = cast(Control, self._form.fields[name])
            for path, (kind, record) in control.sheets(inputs[name]).items():
                if f"{path}/".startswith(f"{wanted}/"):
                    side[path] = self._game.kinds[kind].make(record, self._rulings)
        return side

    def _sides(self, inputs: Inputs) -> Sides:
        return Sides(*(self._side(inputs, paths) for paths in self._paths))

    @abstractmethod
    def _make_fight(self, sides: Sides, inputs: Inputs) -> AnyFight:
        """Between those sides, by the panel's rulings."""

    @staticmethod
    def _period(fight: Any) -> str:
        return "Round"

    @cached_property
    def _practice(self) -> Practice:
        return Practice(self._game, self._work.scratch)

    @cached_property
    def _on_stage(self) -> CampaignFight:
        return CampaignFight(
            self._practice,
            self._props.stage,
            self._scope,
            self._workspace.storage,
            folded=self._folded_groups,
            period=self._period,
            table=lambda practice: self._members.campaign or practice,
        )

    @cached_property
    def _for_keeps(self) -> ForKeeps:
        return ForKeeps(self._practice, self._members, self._roster.seats, self._bag)

    @property
    def _stage(self) -> Stage:
        return self._on_stage.stage

    @property
    def _now(self) -> FightScene:
        return self._practice.scene

    @property
    def _skill(self) -> Skill:
        return campaign.skill if (campaign := self._members.campaign) else Skill.NEWCOMER

    @property
    def _odds_style(self) -> OddsStyle:
        return campaign.odds_style if (campaign := self._members.campaign) else OddsStyle.WORDS

    # The set-up

    @property
    def _party(self) -> FightingParty[Any]:
        campaign = self._members.campaign
        return cast(FightingParty[Any], campaign.party if campaign else self._game.party())

    def _seated(self, inputs: Inputs) -> dict[str, Member[Any]]:
        """Each member in its first place. A foe that the party keeps is only a pattern."""
        places: dict[str, str] = {}
        for path, id in sorted(self._roster.seats.sitting(inputs).items()):
            places.setdefault(id, path)
        found = {path: self._members.get(id) for id, path in places.items()}
        kinds, kind_of = self._game.kinds, self._members.kind
        return {path: m for path, m in found.items() if m and not kinds[kind_of(m)].benched}

    def _circumstances(self, inputs: Inputs) -> object:
        """All that a fresh fight depends on, beside its inputs."""
        seated = self._seated(inputs)
        return self._rulings, seated, seated and self._party.members

    def _opening(self, inputs: Inputs, seed: int | None = None) -> Campaign:
        sides, party = self._sides(inputs), self._party
        fight = self._make_fight(sides, inputs)
        if seed is not None:
            fight = fight.at(replace(fight.position, seed=seed))
        fit = {path: m for path, m in self._seated(inputs).items() if party.can_fight(m)}
        return opening(party, fight, sides, fit)

    def _start_afresh(self, inputs: Inputs) -> None:
        campaign = self._opening(inputs)
        if self._practice.has_begun:
            self._put_away = self._work.snapshot()
        self._practice.set_up(campaign)
        self._made_with = self._circumstances(inputs)

    def _work_out(self, inputs: Inputs) -> None:
        real = self._props.controls[-1].name
        asked_for, made_with = less(inputs, *_PLAYERS, real), self._circumstances(inputs)
        stale = made_with != self._made_with and not self._practice.has_begun
        if stale or asked_for != self._asked_for:
            self._start_afresh(inputs)
            self._asked_for = asked_for
        computer = tuple(side for side, name in enumerate(_PLAYERS) if inputs[name] == "computer")
        self._practice.play_by(Settings(self._rulings, computer, inputs[real]))

    def _follow_party(self) -> None:
        if not self._practice.has_begun:
            super()._follow_party()
            if self._circumstances(self._inputs) != self._made_with:
                self._form.work_out_again()

    # Saving

    def _state(self) -> Json:
        return self._practice.written()

    @classmethod
    def _saved(cls, state: Json) -> Campaign | FightPosition[Any, Switches]:
        """Versions 1 and 2 saved only the fight."""
        if isinstance(state, dict) and "scene" in state:
            scene_of(campaign := CampaignWriter(cls._game).read(ID, state, ()))
            return campaign
        fight = get_type_hints(cls._make_fight)["return"]
        return read_position(state, board_of(fight), cls._game.rulings)

    @classmethod
    def _read_state(cls, state: Json) -> Json:
        if isinstance(saved := cls._saved(state), FightPosition):
            return PositionWriter()(saved)
        return less(CampaignWriter(cls._game).write(saved), "stamps")

    def _resume(self, state: Json) -> None:
        saved = self._saved(state) if state else self._opening(self._inputs)
        if isinstance(saved, FightPosition):
            saved = self._practice.at_position(self._opening(self._inputs, saved.seed), saved)
        self._practice.take_up(saved)
        self._made_with, self._put_away = self._circumstances(self._inputs), None
        self._stage.cover()

    # Playing

    def _busy_with(self) -> Job[Any] | None:
        return self._job if self._job and not self._job.done else self._stage.job

    def _has_undo(self) -> bool:
        return bool(self._practice.undoable() or self._put_away)

    def _undo_button(self) -> Html:
        return when(self._has_undo(), button(Undo(), "Undo"))

    def _handle(self, command: Command) -> None:
        self._news = ""
        super()._handle(command)

    def _enter(self, path: str, entry: object) -> None:
        if not self._stage.enter(path, entry):
            self._stage.trouble = ""
            super()._enter(path, entry)

    def _press(self, command: Command) -> None:
        try:
            if answers := self._stage.press(command):
                self._choose(answers)
            match command:
                case Undo():
                    self._undo()
                case StartAgain():
                    self._start_afresh(self._inputs)
                case UseOurBag():
                    self._for_keeps.use_our_bag()
                case KeepCatch(name):
                    self._for_keeps.keep(name)
                    self._news = f"{name} is in your party."
                case PlayForKeeps():
                    self._move_to_the_table()
        except RulesError as error:
            self._stage.trouble = self._form.explained(error)

    def _undo(self) -> None:
        if self._practice.undoable():
            self._practice.undo()
            self._stage.cover()
        elif self._put_away:
            self._work.restore(self._put_away)

    def _check_set_up(self) -> None:
        if self._form.errors and not self._practice.has_begun:
            raise RulesError("something", "in the set-up needs mending first.")

    def _choose(self, answers: Answers) -> None:
        self._check_set_up()
        self._on_stage.answer(answers)

    def _move_to_the_table(self) -> None:
        self._check_set_up()
        readings = self._board.rulings.readings
        if readings(self._rulings) != readings(self._party.rulings):
            raise RulesError("fight", "has a link's rulings, and your table plays by others.")
        self._for_keeps.move_the_fight()
        self._resume(None)
        self._news = "This fight is waiting at your table."

    def _conditions(self) -> list[str]:
        """A sentence for each seated member who is not fresh, as that changes the odds."""
        party, said = self._party, []
        for each in () if self._practice.has_begun else self._seated(self._inputs).values():
            if not party.can_fight(each):
                said.append(f"{party.name(each)} is not fit to fight, so a stand-in plays here.")
            elif each.wounds or each.statuses:
                said.append(f"{party.name(each)} is hurt, and comes as it is.")
        return said

    # Drawing

    def _catch_up(self) -> None:
        self._stage.catch_up()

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

    def _practice_note(self) -> Html:
        """It says that this is not the real party, and offers the ways there."""
        ways = self._for_keeps.offers().items()
        offers = [button(command, label, style="rules-small") for command, label in ways]
        usual = [*self._conditions(), "This is practice, so wounds and prizes do not last."]
        said = self._news or " ".join(usual)
        link = page_link(f"{self._game.slug}/table", "Go to your table")
        status = tag("p.rules-whose", said, " ", link, role="status")
        return tag("div.rules-roster", offers, status, data_key="practice")

    def _body(self) -> Html:
        buttons = self._undo_button() + when(
            self._now.fight.log, button(StartAgain(), "Start again")
        )
        again = tag("div.rules-actions.rules-quiet", buttons, data_key="again")
        return stack(self._stage.html(), again, self._practice_note())

    def _small_print(self) -> Html:
        if self._now.fight.log:
            first = self._stage.log_fold()
        else:
            sides = tag("div.rules-record", laid_out(self._set_up, self._draw))
            first = fold("Change the sides", sides, key="set-up")
        table = laid_out(self._props.controls, self._draw)
        return first + self._stage.figures_fold() + fold(self._props.title, table, key="table")
