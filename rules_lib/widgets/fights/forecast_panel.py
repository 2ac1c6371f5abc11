"""The encounter checker, for any game."""

from abc import abstractmethod
from collections.abc import Mapping
from fractions import Fraction
from typing import Any, ClassVar

from rules_lib.engine.solvers.solution import Forecasting, Kind, Solution
from rules_lib.engine.text.html import Html, exact, markup, table
from rules_lib.engine.text.words import decimal, percent, when
from rules_lib.play.form import Inputs
from rules_lib.play.job import Job

from ..kit.buttons import button, fold, progress_bar
from ..kit.panel import Panel
from ..kit.sentences import sentence

_MORE, _MOST_RUNS = 4, 50_000
_VERDICTS = {
    0.9: "An easy fight",
    0.7: "A safe bet",
    0.55: "A fair challenge",
    0.45: "A toss-up",
    0.25: "An uphill fight",
    0: "A very hard fight",
}


def _length(odds: Solution) -> str:
    return "no end" if odds.rounds is None else decimal(odds.rounds, 0)


def _doubt(odds: Solution) -> str:
    low, high = odds.interval
    return f"{odds.percent(low if odds.win else 0)} to {odds.percent(high if odds.win < 1 else 1)}"


def forecasts(caption: str, fights: Mapping[str, Forecasting]) -> Html:
    rows = []
    for name, fight in fights.items():
        odds = fight.solve()
        half = (odds.interval[1] - odds.interval[0]) / 2
        doubt = when(odds.runs and 0.005 <= odds.win < 0.995, f" (±{max(1, round(100 * half))})")
        wins, drops = odds.percent(odds.win) + doubt, odds.percent(odds.someone_drops)
        rows.append((name, wins, drops, _length(odds)))
    key = "“Someone drops” is any of the party being knocked out."
    key += when(any("±" in row[1] for row in rows), " A ± shows how far off an estimate may be.")
    figures = table(caption, ["Fight", "Party wins", "Someone drops", "Rounds"], rows)
    return Html(f'{figures}\n<p class="rules-hint">{key}</p>')


class ForecastPanel(Panel):
    """A game supplies the controls for both sides, `_make_forecast` and `_tactics`."""

    _slug, _title = "forecast", "Is this fight fair?"
    _kept = _shared = True
    _tactics: ClassVar[str]
    _job: Job[Solution]

    @property
    def solution(self) -> Solution:
        return self._job.result

    @abstractmethod
    def _make_forecast(self, **inputs: Any) -> Forecasting:
        """The inputs, and `rulings`, arrive as keyword arguments."""

    def _work_out(self, inputs: Inputs) -> None:
        fight = self._make_forecast(**inputs, rulings=self._rulings)
        if fight != getattr(self, "_fight", None):
            self._begin(fight.work(fight.usual_runs, 0))
            self._fight = fight

    def _press(self, action: str) -> None:
        if action == "more" and self._job.done and self.solution.runs:
            self._begin(self._fight.work(self.solution.runs * _MORE, 0))

    def _lead(self) -> str:
        if not self._job.done:
            return sentence("Working out the odds…") + progress_bar(self._job.progress)
        odds = self.solution
        if odds.endless == 1:
            return sentence("This fight never ends. Nobody can win it.")
        verdict = next(text for least, text in _VERDICTS.items() if odds.win >= least)
        about = when(0.005 <= odds.win < 0.995 and bool(odds.runs), "about ")
        length = f"It lasts about {_length(odds)} round{when(_length(odds) != '1', 's')}."
        if odds.endless > 1e-9:
            length = f"It never ends {odds.percent(odds.endless)} of the time."
        elif odds.draw >= 0.005:
            length = f"It is a draw {odds.percent(odds.draw)} of the time. {length}"
        shares = {"Win": odds.win, "Draw": odds.draw, "Lose": odds.loss}
        bar = "".join(
            f'<span class="rules-{name.lower()}" style="flex:{float(share):.3f}">'
            f"{name * (share > 0.14)}</span>"
            for name, share in shares.items()
        )
        return "\n".join(
            [
                sentence(f"{verdict}: the party wins {about}{odds.percent(odds.win)} of the time."),
                f'<div class="rules-shares" aria-hidden="true">{bar}</div>',
                sentence(
                    f"Someone in the party drops {odds.percent(odds.someone_drops)} of the time. "
                    f"{length}",
                    "rules-detail",
                ),
                f'<p class="rules-hint">{markup(self._method(odds))}</p>',
            ]
        )

    @staticmethod
    def _method(odds: Solution) -> str:
        if odds.kind is Kind.ESTIMATED:
            return f"Estimated from {odds.runs:,} fights. Very likely {_doubt(odds)}."
        return f"{odds.kind.title()}: every way that the fight can go was counted."

    def _body(self) -> str:
        rough = self._job.done and 0 < self.solution.runs * _MORE <= _MOST_RUNS
        more = when(rough, f'<div class="rules-actions">{button("more", "Play more fights")}</div>')
        return (
            f'{more}<p class="rules-hint"><strong>It assumes:</strong> {markup(self._tactics)}</p>'
        )

    def _small_print(self) -> str:
        odds = self.solution if self._job.done else None
        shares = {"Win": odds.win, "Draw": odds.draw, "Lose": odds.loss} if odds else {}
        rows = (
            (
                name,
                percent(p, 1),
                exact(p) if isinstance(p, Fraction) else f"{p:.{3 if odds.runs else 9}f}",
            )
            for name, p in shares.items()
            if odds
        )
        return fold(
            "The numbers",
            table("For the party", ["Outcome", "Chance", "In full"], rows),
            key="exact",
        )
