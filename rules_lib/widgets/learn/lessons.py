"""The panel that tells a first adventure."""

from dataclasses import replace
from typing import Any, Literal

from rules_lib.engine.parties.members import Member, new_id
from rules_lib.engine.parties.party import Party
from rules_lib.engine.parties.sheets import Parts
from rules_lib.engine.parties.teams import check_name_is_free, with_player
from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.html import Html, join, tag
from rules_lib.engine.text.words import percent
from rules_lib.games import EASIEST
from rules_lib.learn.lesson import GUESSES, START, End, Fork, RollScene, Visit
from rules_lib.play.commands import Command
from rules_lib.store.records import Writer, read

from ..fights.tableau import tableau
from ..kit.buttons import actions, button, fold, page_link
from ..kit.controls import Name
from ..kit.real_dice import props_of
from ..kit.sentences import alert, announced, sentence
from .games import ForOneGame

_NAME = Name("name", "What is your character called?", "")
_Verb = Literal["again", "choose", "guess", "roll", "next", "keep", "another"]


class LessonStep(Command):
    """`at` is the number of scenes that had been reached when it was drawn."""

    at: int
    verb: _Verb
    option: int


class LessonPanel(ForOneGame):
    """One game's first adventure: choose, guess, roll, and see why."""

    _slug, _kept = "lesson", True
    _name, _trouble = "Robin", ""

    def __init__(self, game: str = EASIEST.slug, **arguments: Any) -> None:
        self._path = [Visit(START)]
        super().__init__(game, **arguments)

    def _work_out(self, inputs: Parts) -> None:
        self._lesson = self._game.lesson.under(self._rulings)
        self._title = self._lesson.title

    def _state(self) -> object:
        return Writer()(self._path)

    @classmethod
    def _read_state(cls, state: object) -> list[Visit]:
        path: list[Visit] = read(list[Visit], state, "story")
        return path

    def _resume(self, state: object) -> None:
        path = self._read_state(state)
        named = {name for visit in path for name in (visit.scene, visit.onward or START)}
        if not path or not named <= self._lesson.scenes.keys():
            raise RulesError("story", "has a scene that is not in this adventure.")
        self._path = path

    def _enter(self, path: str, entry: object) -> None:
        self._name, self._trouble = _NAME.edit("", (), entry), ""

    def _press(self, command: Command) -> None:
        if not isinstance(command, LessonStep):
            return
        verb, what = command.verb, command.option
        now = self._path[-1]
        scene = self._lesson.scenes[now.scene]
        if verb == "again":
            self._path = [Visit(START, replay=self._path[0].replay or isinstance(scene, End))]
        elif command.at != len(self._path):
            return  # a double click must not answer the next scene too
        elif isinstance(scene, Fork):
            turn = scene.choices[what]
            self._path[-1:] = replace(now, told=turn.text), Visit(turn.to)
        elif isinstance(scene, End) and verb == "keep" and not self._kept_as():
            self._keep()
        elif isinstance(scene, End) and verb == "another":
            self._path[-1] = replace(now, kept="")
        elif isinstance(scene, RollScene) and verb == "guess" and not now.result:
            self._path[-1] = Visit(now.scene, GUESSES[what])
        elif isinstance(scene, RollScene) and verb == "roll" and not now.result:
            result = scene.rule.roll()
            told = replace(result, outcome=str(result.outcome))
            self._path[-1] = Visit(now.scene, now.guess, told, *scene.after(result.outcome))
        elif isinstance(scene, RollScene) and verb == "next" and now.result:
            self._path.append(Visit(now.onward))

    def _button(self, verb: _Verb, label: str, what: int = 0, style: str = "") -> Html:
        return button(LessonStep(len(self._path), verb, what), label, style=style)

    def _stage(self) -> Html:
        lesson, now = self._lesson, self._path[-1]
        story = " ".join(lesson.scenes[visit.scene].text for visit in self._path)
        met = [name for name in lesson.others if name in story]
        return tableau(lesson.party, met, now.result, str(len(self._path)))

    def _lead(self) -> Html:
        """Once the dice have landed, what came of it takes the place of what led to it."""
        *past, now = self._path
        told = now.told if now.result else self._lesson.scenes[now.scene].text
        story = sentence(told, "rules-answer rules-story")
        if past and not (past[-1].result or now.guess):
            # The choice may hold a number that the reader needs for the guess.
            story = sentence(f"You chose: {past[-1].told}", "rules-detail") + story
        key = f"scene-{len(self._path)}-{bool(now.result)}"
        return tag("div.rules-trays", story, data_key=key, data_reveal=True)

    def _rule(self, scene: RollScene, now: Visit) -> Html:
        """It is in full view only for the guess, and only the first time that it is needed."""
        earlier = (self._lesson.scenes[visit.scene] for visit in self._path[:-1])
        known = any(
            isinstance(each, RollScene) and each.teaches == scene.teaches for each in earlier
        )
        if now.guess or known:
            return Html()
        return tag("p.rules-teach", tag("strong", "The rule."), " ", scene.teaches)

    def _kept_as(self) -> str:
        """The name of whoever was kept at this ending, if they are still at the table."""
        campaign = self._members.campaign
        return campaign.party.names.get(self._path[-1].kept, "") if campaign else ""

    def _keep(self) -> None:
        id = new_id()

        def join(party: Party[Any]) -> Party[Any]:
            name = _NAME.read(self._name)
            first, *others = self._lesson.sheets(name, [visit.scene for visit in self._path])
            check_name_is_free(party, name)
            return with_player(party, [Member(id, first), *others], name=name)

        try:
            self._members.campaigns.change_party(join, "Keeping your character")
        except RulesError as error:
            self._trouble = self._form.explained(error)
        else:
            self._path[-1], self._name = replace(self._path[-1], kept=id), ""

    def _ending(self) -> Html:
        again = actions(self._button("again", "Play again, another way"), style="rules-quiet")
        table = page_link(
            f"{self._game.slug}/table", "Go on at the table", style="rules-button rules-primary"
        )
        if name := self._kept_as():
            return (
                sentence(f"{name} is waiting at your table.", "rules-question")
                + actions(table, self._button("another", "Keep one for another player"))
                + again
            )
        return (
            tag("p.rules-ending", "The end. You can play this game now!")
            + _NAME.html(self._scope, self._name, {})
            + actions(self._button("keep", "Keep this character", style="rules-primary"))
            + alert(self._trouble)
            + again
        )

    def _trial(self, scene: RollScene, now: Visit) -> tuple[Html, Html]:
        """What has been told of it so far, and what to do next."""
        if not now.guess:
            guesses = join(self._button("guess", text, n) for n, text in enumerate(GUESSES))
            ask = tag("p.rules-question", "Guess first. Will it work?")
            return Html(), join(ask, tag("div.rules-options", guesses))
        if not now.result:
            verdict = "Good guess!" if now.guess == scene.best_guess else "Not quite."
            told = sentence(
                f"{verdict} It works {percent(scene.rule.chance())} of the time.", "rules-question"
            )
            roll = self._button("roll", props_of(scene.rule).verb, style="rules-primary")
            return told, tag("div.rules-actions", roll)
        onward = self._button("next", "Go on", style="rules-primary")
        return Html(), actions(onward)

    def _body(self) -> Html:
        now = self._path[-1]
        scene, rule, told = self._lesson.scenes[now.scene], "", ""
        if isinstance(scene, RollScene):
            rule = self._rule(scene, now)
            told, ask = self._trial(scene, now)
        elif isinstance(scene, End):
            ask = self._ending()
        else:
            choices = join(self._button("choose", c.text, n) for n, c in enumerate(scene.choices))
            ask = join(tag("p.rules-question", "What do you do?"), tag("div.rules-paths", choices))
        stage = f"{len(self._path)}-{bool(now.guess) + bool(now.result)}"
        return join(
            self._stage(),
            rule,
            announced("div.rules-trays", told),
            tag("div.rules-decision", ask, data_key=f"ask-{stage}", data_focus=True),
        )

    def _small_print(self) -> Html:
        if not (past := self._path[:-1]):
            return Html()
        lines = join(
            tag("li", self._lesson.scenes[each.scene].text, " ", tag("strong", each.told))
            for each in past
        )
        again = tag("div.rules-actions.rules-quiet", self._button("again", "Start again", 1))
        scene = self._lesson.scenes[self._path[-1].scene]
        rule = (
            fold("The rule", tag("p", scene.teaches), key="rule")
            if isinstance(scene, RollScene)
            else Html()
        )
        return rule + fold("The story so far", join(tag("ul.rules-log", lines), again), key="story")
