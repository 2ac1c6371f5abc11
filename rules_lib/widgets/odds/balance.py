"""Is it balanced? One panel for any game: what wins most, before and after a change."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from rules_lib import pokedex
from rules_lib.balance.chart import Inks, figure
from rules_lib.balance.contenders import Contenders, arrow
from rules_lib.balance.question import Question, Subject
from rules_lib.balance.ranking import Ranking
from rules_lib.engine.fights.order import told_apart
from rules_lib.engine.fights.skill import Skill
from rules_lib.engine.rules.house import HouseRule
from rules_lib.engine.solvers.work import Work
from rules_lib.engine.text.checks import Limits, RulesError
from rules_lib.engine.text.html import Html, tag
from rules_lib.engine.text.typed import whole
from rules_lib.engine.text.words import capitalised, listed, when
from rules_lib.games import Game
from rules_lib.play.commands import Command
from rules_lib.play.form import Inputs
from rules_lib.play.job import Job
from rules_lib.pokedex.records import picked

from ..kit.buttons import actions, button, fold, progress_bar
from ..kit.chart import chart_html, layout
from ..kit.composites import Rows
from ..kit.controls import Choice, Control, Group, Layout, Number, Select, Several, Text
from ..kit.panel import Panel
from ..kit.picker import SpeciesPicker
from ..kit.sentences import sentence

FIRST_RUNS, _MORE, _MOST_RUNS = 144, 4, 30_000
MOST_LISTED = 24
_INKS = Inks("var(--rules-accent)", "var(--rules-faint)", "var(--rules-line)")
_FROM_PYTHON, _SWAP = "house rules", "swap"


class PlayMore(Command):
    pass


def _changes(game: Game, house_rules: Sequence[HouseRule]) -> dict[str, str]:
    """A switch's key is "name=reading", and a house value's is its name."""
    changes = {"": "Nothing"}
    if house_rules:
        changes[_FROM_PYTHON] = f"House rules: {listed([each.name for each in house_rules])}"
    if Subject.SPECIES in game.contenders.usual:
        moves = when(Subject.MOVES in game.contenders.usual, " or move")
        changes[_SWAP] = f"One Pokémon{moves} into another"
    for name, ruling in game.rulings.switches().items():
        for reading, label in ruling.readings.items():
            changes[f"{name}={reading}"] = f"{ruling.question} {label}"
    return changes | {name: house.label for name, house in game.rulings.house_values().items()}


def _names(name: str, label: str, usual: Sequence[str], find: Callable[[str], Any]) -> Several:
    hint = "Put commas between them."
    return Several(name, label, list(usual), hint=hint, tidy=lambda each: find(each.strip()).name)


@dataclass(frozen=True)
class _MoveName(Text):
    _style = ""

    def read(self, entry: object) -> str:
        try:
            return pokedex.move(super().read(entry)).name
        except RulesError as error:
            raise RulesError(self.name, error.problem) from None


def _controls(game: Game, house_rules: Sequence[HouseRule]) -> Layout:
    contenders, values = game.contenders, game.rulings.house_values()
    usual, changes = contenders.usual, _changes(game, house_rules)

    def usual_value(change: Any) -> Inputs:
        return {"value": str(values[change].default)} if change in values else {}

    subjects = {subject.value: subject.title() for subject in usual}
    first = _FROM_PYTHON if house_rules else ""
    controls: list[Control | Group] = [
        Choice("rank", "What to rank", next(iter(subjects)), subjects),
        Select("change", "What if we change…", first, changes, implies=usual_value),
        Text("value", "Its new value", ""),
    ]
    if Subject.MOVES in usual:
        controls += [
            _MoveName("moves_from", "Change this move", "Ember"),
            _MoveName("moves_into", "Into this move", "Thunderbolt"),
            _names("moves", "Moves to rank", usual[Subject.MOVES], pokedex.move),
        ]
    if Subject.SPECIES in usual:
        picker = SpeciesPicker("species", "Species", "Magikarp")
        skills = {skill.value: skill.players.title() for skill in Skill}
        set_up = [
            _names("species", "Species to rank", usual[Subject.SPECIES], pokedex.species),
            _names("against", "Opponents", contenders.opponents, pokedex.species),
            Number("level", contenders.level_label, contenders.level, contenders.levels),
            Choice("skill", "Both sides play as", Skill.EXPERT.value, skills),
        ]
        controls += [
            SpeciesPicker("species_from", "Change this Pokémon", "Pikachu"),
            SpeciesPicker("species_into", "Into this Pokémon", "Raichu"),
            Rows("added", "Pokémon", [], [picker], limits=Limits(0, 6)),
            Group("Who fights", set_up, folded=True),
        ]
    return controls


def _chart(ranking: Ranking) -> Html:
    chart = figure(ranking.series(), is_exact=not ranking.runs, inks=_INKS)
    look, own = layout("", "", 0, numeric=True, legend=False), chart["layout"]
    for part in ("xaxis", "yaxis"):
        own[part]["fixedrange"] = True
    own["margin"]["autoexpand"] = False
    chart["layout"] = look | own | {"legend": look["legend"] | own["legend"]}
    drawn = chart_html(chart, ranking.title, "wins")
    return tag("div.rules-ranking", drawn, style=f"--height:{own['height']}px", data_key="ranking")


def _or_refusal(work: Work[Ranking]) -> Work[Ranking | RulesError]:
    """A house rule may fail, or a species be refused, only once the fights have begun."""
    try:
        return (yield from work)
    except RulesError as error:
        return error


class BalancePanel(Panel):
    """A game supplies only `_game`. `house_rules` are one more change to choose."""

    _slug, _title, _kept = "balance", "Is it balanced?", True
    _game: Game
    _job: Job[Ranking | RulesError]
    _question: Question | None = None
    _sharpest: Ranking | None = None  # an earlier answer to the same question, from fewer runs
    _shown: Ranking | None = None  # the last answer drawn, perhaps to another question

    def __init__(self, *, house_rules: Sequence[HouseRule] = (), **inputs: Any) -> None:
        game = self._game
        self._house_rules = self._contenders.house_rules(house_rules)
        # These are a class's in other panels. Here they follow from the game and the house rules.
        self.__dict__.update(
            _layout=_controls(game, self._house_rules),
            _switches=(*game.rulings.switches(), *game.rulings.house_values()),
            _kept=not house_rules,
        )
        super().__init__(**inputs)

    @property
    def _contenders(self) -> Contenders:
        return self._game.contenders

    @property
    def ranking(self) -> Ranking:
        """What it shows, as `balance` gives it."""
        if isinstance(found := self._job.result, RulesError):
            raise found
        return found

    def _change(self, inputs: Inputs) -> dict[str, Any]:
        name, _, reading = inputs["change"].partition("=")
        if name == _FROM_PYTHON:
            return {"house_rules": self._house_rules}
        if house := self._game.rulings.house_values().get(name):
            typed = inputs["value"].strip()
            reading = house.check("value", whole(typed) if house.limits else typed)
        return {"rulings": {name: reading}} if reading != "" else {}

    def _wanted(self, subject: Subject, inputs: Inputs) -> tuple[object, dict[str, object]]:
        """The contenders, and what any of them is changed into."""
        if subject is Subject.STATS:
            return True, {}
        find: Any = picked if subject is Subject.SPECIES else pokedex.move
        added = [row["species"] for row in inputs["added"] if subject is Subject.SPECIES]
        wanted = list(dict.fromkeys(map(find, [*inputs[subject], *added])))
        if inputs["change"] != _SWAP:
            return wanted, {}
        old, new = (find(inputs[f"{subject}_{end}"]) for end in ("from", "into"))
        others, name = [each for each in wanted if each != old], arrow(old.name, new.name)
        names = told_apart([name, *(each.name for each in others)])
        return dict(zip(names, [old, *others], strict=True)), {name: new}

    def _work_out(self, inputs: Inputs) -> None:
        for name in ("species", "moves", "against"):
            if len(inputs.get(name, ())) > MOST_LISTED:
                raise RulesError(name, f"must be at most {MOST_LISTED}.")
        subject = Subject(inputs["rank"])
        wanted, changed = self._wanted(subject, inputs)
        question = self._contenders.question(
            {subject: wanted},
            changed=changed,
            runs=FIRST_RUNS,
            baseline=self._rulings,
            **{name: inputs[name] for name in ("against", "level", "skill") if name in inputs},
            **self._change(inputs),
        )
        if question != self._question:
            self._start(question)
            self._question, self._sharpest = question, None

    def _start(self, question: Question) -> None:
        # Only a kernel waits for long work, and only a kernel has cores to spare.
        question = replace(question, cores=None if self._workspace.waits else 1)
        ranking = partial(self._contenders.ranking, question)
        self._job = Job.in_drafts(lambda meanwhile: _or_refusal(ranking(meanwhile)))

    def _has_more(self) -> bool:
        found = self._so_far()
        return self._job.done and found is not None and 0 < found.runs < _MOST_RUNS

    def _press(self, command: Command) -> None:
        if isinstance(command, PlayMore) and self._question and self._has_more():
            self._sharpest = self.ranking
            self._start(replace(self._question, runs=self._sharpest.runs * _MORE))

    def _shows(self, name: str) -> bool:
        rank = self._inputs["rank"]
        if name.endswith(("_from", "_into")):
            return self._inputs["change"] == _SWAP and name.startswith(rank)
        matters = {
            "rank": len(self._contenders.usual) > 1,
            "value": self._inputs["change"] in self._game.rulings.house_values(),
            "moves": rank == Subject.MOVES,
            **dict.fromkeys(("species", "added"), rank == Subject.SPECIES),
        }
        return bool(matters.get(name, True))

    def _so_far(self) -> Ranking | None:
        answers = [self._job.result] if self._job.done else [self._job.so_far, self._sharpest]
        rankings = (each for each in answers if isinstance(each, Ranking))
        return max(rankings, key=lambda each: each.runs, default=None)

    def _catch_up(self) -> None:
        self._shown = self._so_far() or self._shown

    def _lead(self) -> Html:
        found = self._so_far()
        if self._job.done and isinstance(error := self._job.result, RulesError):
            return sentence(self._form.explained(error))
        said = sentence(found.finding if found else "Working it out…")
        bar = when(not self._job.done, progress_bar(self._job.progress))
        return tag("div.rules-finding", said) + tag("div.rules-sharpening", bar)

    def _controls(self) -> Html:
        """The last chart keeps its room, faded, so that no control moves under a finger."""
        chart = _chart(self._shown) if self._shown else Html()
        style = when(not self._so_far(), "rules-stale")
        return tag(f"div.{style}", chart, data_key="chart") + super()._controls()

    def _body(self) -> Html:
        if not (found := self._so_far()):
            return Html()
        how = when(
            found.runs,
            f"Estimated from {found.runs:,} fights each. The true figure is very likely to be "
            "somewhere on the line through each mark. ",
        )
        lacks = (capitalised(each) for each in self._contenders.lacks.values())
        if (self._inputs["change"], self._inputs["rank"]) == (_SWAP, Subject.STATS):
            how = f"A stat cannot be changed into another, so nothing has changed here. {how}"
        hint = tag("p.rules-hint", how or "Exact. ", " ".join([found.method, *lacks]))
        return actions(when(self._has_more(), button(PlayMore(), "Try more fights"))) + hint

    def _small_print(self) -> Html:
        table = found.table() if (found := self._so_far()) else Html()
        return fold("The numbers in the chart", table, key="numbers")
