"""The best-play panel."""

from functools import partial
from string import ascii_uppercase

from rules_lib.engine.parties.sheets import Parts
from rules_lib.engine.text.checks import Limits
from rules_lib.engine.text.html import Html, table, tag
from rules_lib.engine.text.words import percent
from rules_lib.play.job import Job
from rules_lib.poketopia import Ball, BestPlay, Hint
from rules_lib.poketopia.rules.capture import BALL_NAMES
from rules_lib.poketopia.sheets.records import pokemon_from
from rules_lib.poketopia.solve.best_play import hints
from rules_lib.poketopia.solve.planner import MOST_BALLS

from ..kit.buttons import fold, progress_bar
from ..kit.composites import Record
from ..kit.controls import Choice, Group, Number, Select
from ..kit.panel import Panel
from ..kit.sentences import sentence
from ..kit.sheets import facts
from .parts import FOLDED_POKEMON, GAME, STATUSES

_GRID = 8
_LETTERS = [letter * n for n in (1, 2, 3) for letter in ascii_uppercase]
HintJob = Job[list[Hint]]


def aim(hint: Hint) -> str:
    return "catch it" if hint.catching else "win"


def best_yet(job: HintJob) -> list[Hint]:
    return job.result if job.done else job.so_far or []


def how_far(job: HintJob, style: str) -> Html:
    """What has not been tried, with the bar while the search goes on."""
    if not job.done:
        more = "That is the best so far. Now trying grapples, counters and lowering stats…"
        return sentence(more if job.so_far else "Trying every plan…", style) + progress_bar(
            job.progress
        )
    too_big = "This duel is too big to try grapples, counters and lowering stats as well."
    return Html() if job.result[0].thorough else sentence(too_big, style)


def every_action(hint: Hint, title: str) -> Html:
    rows = ((each.label, percent(each.chance, 1)) for each in hint.advice)
    listing = table("Each action, with best play afterwards", ["Action", f"You {aim(hint)}"], rows)
    return fold(title, listing, key="every")


def _side(name: str, label: str, species: str) -> Group:
    sheet = Record(name, label, {"species": species}, FOLDED_POKEMON, character="pokemon")
    return Group(label, [sheet])


class BestPlayPanel(Panel):
    """The best action now, and at each amount of HP."""

    _game, _slug, _title = GAME, "best-play", "What is my best move?"
    _shared = True
    _switches = ("ties", "split_cost", "quarter", "capture_dice", "capture_fumble", "master_ball")
    _layout = (
        _side("first", "You", "Ivysaur"),
        _side("second", "The foe", "Raticate"),
        Number(
            "balls", "Balls in the bag", 0, Limits(0, MOST_BALLS), hint="With none, you aim to win."
        ),
        Select("ball", "Kind", "poke", BALL_NAMES),
        Choice("status", "The foe's status", None, STATUSES),
    )
    _job: HintJob
    _asked: object = None

    def _work_out(self, inputs: Parts) -> None:
        if (inputs, self._rulings) == self._asked:
            return
        one, foe = (pokemon_from(inputs[side]) for side in ("first", "second"))
        balls = {Ball(inputs["ball"]): inputs["balls"]}
        play = BestPlay(one, foe, balls=balls, rulings=self._rulings)
        full = play.moment(None, None, inputs["status"], False)
        mine, theirs = (range(hp, 0, -1)[:_GRID] for hp in (full.hp, full.foe_hp))
        moments = [full._replace(hp=hp, foe_hp=foe_hp) for hp in mine for foe_hp in theirs]
        self._job = HintJob.in_drafts(partial(hints, play.planner, moments)).begun()
        self._hps, self._asked = (mine, theirs), (inputs, self._rulings)

    def _shows(self, name: str) -> bool:
        return name != "ball" or bool(self._inputs["balls"])

    def _lead(self) -> Html:
        if not (found := best_yet(self._job)):
            return how_far(self._job, "rules-answer")
        best, goal = found[0].advice[0], aim(found[0])
        answer = f"{best.label}. Then you {goal} {percent(best.chance)} of the time."
        return (
            sentence(answer if best.chance else f"Nothing here can {goal}.")
            + sentence("That is on your turn, with both at full HP.", "rules-detail")
            + how_far(self._job, "rules-detail")
        )

    def _body(self) -> Html:
        if not (found := best_yet(self._job)):
            return Html()
        mine, theirs = self._hps
        # Letters, because the actions' names would not fit a phone's columns.
        best = [hint.advice[0] for hint in found]
        labels = dict.fromkeys(each.label for each in best)
        letters = dict(zip(labels, _LETTERS, strict=False))
        cells = (
            f"{letters[each.label]}\N{NO-BREAK SPACE}({percent(each.chance)})" for each in best
        )
        rows = [(hp, *(next(cells) for _ in theirs)) for hp in mine]
        heads = ["Your HP", *(f"Foe at {hp}" for hp in theirs)]
        grid = table("The best action as HP falls", heads, rows)
        key = facts({letter: label for label, letter in letters.items()})
        return tag("div", grid, key) + every_action(found[0], "Every action, at full HP")
