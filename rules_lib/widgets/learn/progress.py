"""How far the reader has come in each game, and what comes next."""

import json
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import date
from typing import Any, NamedTuple

from rules_lib.engine.text.html import Html, join, tag
from rules_lib.engine.text.words import count, when
from rules_lib.games import GAMES, Game, Topic
from rules_lib.learn.lesson import End, Visit
from rules_lib.learn.progress import Asked, Bookmark, Score, Standing
from rules_lib.play.played import ENOUGH_ROLLS, played
from rules_lib.play.slips import slips_in
from rules_lib.store.keys import CAMPAIGNS, PANELS, SLIPS
from rules_lib.store.records import read
from rules_lib.store.storage import Storage
from rules_lib.store.work import saved_at

from ..kit.buttons import page_link
from ..kit.panel import Panel
from ..kit.sentences import sentence
from .stars import star_chart
from .stepping_stones import stepping_stones

_PRACTISE = "#practise"


class _Milestone(NamedTuple):
    """One with no `invitation` has nothing to do today."""

    name: str
    done: bool
    page: str
    invitation: str
    begun: bool = False
    anchor: str = ""


class _Progress:
    """In one game. Its own material is loaded only as far as it has been begun."""

    def __init__(self, game: Game, storage: Storage, today: date) -> None:
        self.game, self._storage = game, storage
        self._played = list(played(storage, game))
        self.drills = self._standings(today) if game.has("drills") else {}
        self.due = sum(each.due for each in self.drills.values())
        steps = {
            "lesson": self._adventure,
            "example": self._example,
            "drills": self._drills,
            "table": self._own_game,
        }
        self.path = [step() for part, step in steps.items() if game.has(part)]
        self.done = sum(each.done for each in self.path)

    def _states(self, slug: str, kind: Any) -> Iterator[Any]:
        """Of every copy that can be read, with the newest first."""
        texts = self._storage.under(f"{PANELS}{self.game.slug}.{slug}/").values()
        dated = [(moment, text) for text in texts if (moment := saved_at(text))]
        for _, text in sorted(dated, reverse=True):
            with suppress(ValueError, LookupError, TypeError, RecursionError):
                yield read(kind, json.loads(text)["state"], slug)

    def _standings(self, today: date) -> dict[str, Standing]:
        """By the score that the drills will open on."""
        slips, score = slips_in(self._storage, self.game), next(self._states("drills", Score), None)
        if not (score or slips):
            return {}
        score = score or Score(Asked(slips[0], 1))
        return {kind: score.standing(kind, today, slips) for kind in self.game.drills}

    def _adventure(self) -> _Milestone:
        paths = [path for path in self._states("lesson", list[Visit]) if path]
        done = any(path[0].replay for path in paths)
        if paths and not done:
            scenes = self.game.lesson.scenes
            done = any(isinstance(scenes.get(path[-1].scene), End) for path in paths)
        invitation = "finish the first adventure" if paths else "play the first adventure"
        return _Milestone("Adventure", done, f"learn/{self.game.slug}", invitation, bool(paths))

    def _example(self) -> _Milestone:
        marks = list(self._states("example", Bookmark))
        watched, page = any(each.finished for each in marks), f"{self.game.slug}/example"
        return _Milestone("Example", watched, page, "watch a table play", bool(marks))

    def _drills(self) -> _Milestone:
        page, kinds = f"learn/{self.game.slug}", self.drills.values()
        if not kinds:
            return _Milestone("Drills", False, page, "try the drills", anchor=_PRACTISE)
        mastered, new = sum(each.mastered for each in kinds), sum(not k.tried for k in kinds)
        name, done = f"Drills {mastered} of {len(kinds)}", mastered == len(kinds)
        invitation = when(new, f"try {count(new, 'new drill')}")
        return _Milestone(name, done, page, invitation, True, _PRACTISE)

    def _own_game(self) -> _Milestone:
        game, done = self.game, any(each.for_real for each in self._played)
        page, invitation = f"{game.slug}/table", "play a fight at your table"
        if game.roll_line:
            invitation = f"make {count(ENOUGH_ROLLS, 'roll')} at your table"
        return _Milestone("Own game", done, page, invitation, bool(self._played))

    def _next(self) -> Html:
        game = self.game
        for each in self.path:
            if each.invitation and not each.done:
                return page_link(each.page, f"Next: {each.invitation}", anchor=each.anchor)
        if not game.has("table"):
            return Html()
        if game.has("lesson"):
            return page_link(f"learn/run-{game.slug}", "Next: run it for friends")
        return page_link(f"{game.slug}/table", "Next: go to your table")

    def _practise(self) -> Html:
        page = f"learn/{self.game.slug}"
        if not self.due:
            again = page_link(page, "Practise anyway", anchor=_PRACTISE)
            return tag("p.rules-hint", "Nothing is due today. ", again)
        label, style = f"Practise: {self.due} due today", "rules-button"
        return tag("div.rules-actions", page_link(page, label, style=style, anchor=_PRACTISE))

    def html(self) -> Html:
        steps = join(
            tag("li.rules-done", "✓ ", each.name) if each.done else tag("li", each.name)
            for each in self.path
        )
        drills = when(self.drills, star_chart(self.drills) + self._practise())
        walks = [walk for each in self._played for walk in each.walks]
        journey = stepping_stones(self.game, walks) if self.game.has("stories") else Html()
        heading = join(tag("strong", self.game.name), " ", self._next())
        return tag(
            f"div.rules-progress game-{self.game.slug}",
            heading,
            tag("ol.rules-milestones", steps),
            journey,
            drills,
            role="group",
            aria_label=self.game.name,
        )


class ProgressPanel(Panel):
    """Each game's steps, its journey, and the stars of its drills. `today` is its clock."""

    _game, _slug, _title, _badge = (
        Topic("learn", "Learn"),
        "progress",
        "How far you have come",
        "You",
    )
    _reads = (CAMPAIGNS, PANELS, SLIPS)

    def __init__(
        self,
        *,
        id: str | None = None,
        show_rulings: bool = False,
        today: Callable[[], date] = date.today,
        **inputs: Any,
    ) -> None:
        self._today = today
        super().__init__(id=id, show_rulings=show_rulings, **inputs)

    def _surroundings(self) -> object:
        return self._today(), [self._workspace.storage.under(each) for each in self._reads]

    def _catch_up(self) -> None:
        taught = (g for g in GAMES.values() if any(map(g.has, ("lesson", "example", "drills"))))
        self._games = [_Progress(each, self._workspace.storage, self._today()) for each in taught]

    def _lead(self) -> Html:
        begun = [g for g in self._games if any(each.done or each.begun for each in g.path)]
        if not begun:
            return sentence("Each game has a few steps. Pick one, and the book keeps your place.")
        best = max(begun, key=lambda each: each.done)
        steps = f"{best.done} of the {count(len(best.path), 'step')}"
        news = f"You have done {steps} in" if best.done else "You have made a start on"
        return sentence(f"{news} {best.game.name}.") + sentence(self._stars(), "rules-detail")

    def _stars(self) -> str:
        kinds = [each for game in self._games for each in game.drills.values()]
        earned, due = sum(each.stars for each in kinds), sum(each.due for each in kinds)
        agenda = f"{count(due, 'drill is', 'drills are')} due" if due else "Nothing is due"
        return when(earned, f"You have {count(earned, 'star')}. ") + when(kinds, f"{agenda} today.")

    def _body(self) -> Html:
        return tag("div.rules-list", join(each.html() for each in self._games))
