"""The panel that tells a first adventure."""

from dataclasses import replace
from typing import Any

from rules_lib.engine.parties.sheets import Parts
from rules_lib.engine.rules.result import result_html
from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.html import markup
from rules_lib.engine.text.words import percent
from rules_lib.learn.lesson import GUESSES, START, End, Fork, Lesson, Trial, Visit
from rules_lib.pokedex.creatures import mentioned
from rules_lib.store.records import Writer, read

from ..kit.buttons import button, fold
from ..kit.real_dice import props_of
from ..kit.sentences import sentence
from ..kit.tokens import look_of, token
from .games import ForOneGame


class LessonPanel(ForOneGame):
    """One game's first adventure: choose, guess, roll, and see why."""

    _slug, _kept = "lesson", True

    def __init__(self, game: str = "core-roll", **arguments: Any) -> None:
        self._path = [Visit(START)]
        super().__init__(game, **arguments)

    def _work_out(self, inputs: Parts) -> None:
        self._lesson: Lesson = self._material("adventures").LESSON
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

    def _press(self, action: str) -> None:
        verb, step, what = action.split(" ", 2)
        now = self._path[-1]
        scene = self._lesson.scenes[now.scene]
        if verb == "again":
            self._path = [Visit(START)]
        elif step != str(len(self._path)):
            return  # a double click must not answer the next scene too
        elif isinstance(scene, Fork):
            turn = scene.choices[int(what)]
            self._path[-1:] = Visit(now.scene, told=turn.text), Visit(turn.to)
        elif isinstance(scene, Trial) and verb == "guess" and not now.result:
            self._path[-1] = Visit(now.scene, GUESSES[int(what)])
        elif isinstance(scene, Trial) and verb == "roll" and not now.result:
            result = scene.rule.roll()
            told = replace(result, outcome=str(result.outcome))
            self._path[-1] = Visit(now.scene, now.guess, told, *scene.after(result.outcome))
        elif isinstance(scene, Trial) and verb == "next" and now.result:
            self._path.append(Visit(now.onward))

    def _button(self, verb: str, label: str, what: int = 0, style: str = "") -> str:
        return button(f"{verb} {len(self._path)} {what}", label, style=style)

    def _met(self) -> str:
        """The Pokémon that the story has named so far."""
        story = " ".join(self._lesson.scenes[visit.scene].text for visit in self._path)
        cast = (f"<span>{token(look_of(s))} {markup(s.name)}</span>" for s in mentioned(story))
        return f'<div class="rules-met" aria-hidden="true">{"".join(cast)}</div>'

    def _lead(self) -> str:
        *past, now = self._path
        story = sentence(self._lesson.scenes[now.scene].text, "rules-answer rules-story")
        if not past or past[-1].result:
            return self._scene(story)
        # The choice may hold a number that the reader needs for the guess.
        return self._scene(sentence(f"You chose: {past[-1].told}", "rules-detail") + story)

    def _scene(self, told: str) -> str:
        key = f"scene-{len(self._path)}"
        return f'<div class="rules-trays" data-key="{key}" data-reveal>{self._met()}{told}</div>'

    def _trial(self, scene: Trial, now: Visit) -> tuple[str, str]:
        """What has been told of it so far, and what to do next."""
        if not now.guess:
            guesses = "".join(self._button("guess", text, n) for n, text in enumerate(GUESSES))
            ask = '<p class="rules-question">Guess first. Will it work?</p>'
            return "", f'{ask}<div class="rules-options">{guesses}</div>'
        if not now.result:
            verdict = "Good guess!" if now.guess == scene.best_guess else "Not quite."
            told = sentence(
                f"{verdict} It works {percent(scene.rule.chance())} of the time.", "rules-question"
            )
            roll = self._button("roll", props_of(scene.rule).verb, style="rules-primary")
            return told, f'<div class="rules-actions">{roll}</div>'
        tray = f'<div class="rules-tray">{result_html(now.result)}</div>'
        onward = self._button("next", "Go on", style="rules-primary")
        return tray + sentence(
            now.told, "rules-question"
        ), f'<div class="rules-actions">{onward}</div>'

    def _body(self) -> str:
        now = self._path[-1]
        scene, rule, told = self._lesson.scenes[now.scene], "", ""
        if isinstance(scene, Trial):
            rule = f'<p class="rules-teach"><strong>The rule.</strong> {markup(scene.teaches)}</p>'
            told, ask = self._trial(scene, now)
        elif isinstance(scene, End):
            again = self._button("again", "Play again, another way")
            ask = (
                '<p class="rules-ending">The end. You can play this game now!</p>'
                "<p>The rules that you used are linked just below.</p>"
                f'<div class="rules-actions">{again}</div>'
            )
        else:
            choices = "".join(
                self._button("choose", c.text, n) for n, c in enumerate(scene.choices)
            )
            ask = (
                '<p class="rules-question">What do you do?</p><div class="rules-paths">'
                f"{choices}</div>"
            )
        stage = f"{len(self._path)}-{bool(now.guess) + bool(now.result)}"
        return (
            f'{rule}<div class="rules-trays" data-key="told" aria-live="polite">{told}</div>'
            f'<div class="rules-decision" data-key="ask-{stage}" data-focus>{ask}</div>'
        )

    def _small_print(self) -> str:
        if not (past := self._path[:-1]):
            return ""
        lines = "".join(
            f"<li>{markup(self._lesson.scenes[each.scene].text)} <strong>"
            f"{markup(each.told)}</strong></li>"
            for each in past
        )
        again = (
            '<div class="rules-actions rules-quiet">'
            f"{self._button('again', 'Start again', 1)}</div>"
        )
        return fold("The story so far", f'<ul class="rules-log">{lines}</ul>{again}', key="story")
