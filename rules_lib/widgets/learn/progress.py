"""How far the reader has come in each game, and what comes next."""

import json
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from typing import Any, NamedTuple

from rules_lib.engine.text.html import Html, join, tag
from rules_lib.engine.text.words import count
from rules_lib.games import GAMES, Game, Topic
from rules_lib.learn.lesson import End, Visit
from rules_lib.learn.progress import Bookmark, Score
from rules_lib.store.keys import CAMPAIGNS, PANELS
from rules_lib.store.records import read

from ..kit.buttons import page_link
from ..kit.panel import Panel
from ..kit.sentences import sentence


class _Milestone(NamedTuple):
    name: str
    done: bool
    page: str
    invitation: str
    begun: bool = False


class ProgressPanel(Panel):
    """Up to four steps in each game. A game's own material is loaded only if it has been begun."""

    _game, _slug, _title, _badge = (
        Topic("learn", "Learn"),
        "progress",
        "How far you have come",
        "You",
    )
    _reads = (CAMPAIGNS, PANELS)

    def _surroundings(self) -> object:
        storage = self._workspace.storage
        return storage.under(PANELS), [
            self._workspace.campaigns(g).heading() for g in GAMES.values()
        ]

    def _states(self, game: Game, slug: str, kind: Any) -> Iterator[Any]:
        """Of every copy that can be read, as two tabs may each have kept one."""
        for text in self._workspace.storage.under(f"{PANELS}{game.slug}.{slug}/").values():
            with suppress(ValueError, LookupError, TypeError, RecursionError):
                yield read(kind, json.loads(text)["state"], slug)

    def _adventure(self, game: Game) -> _Milestone:
        paths = [path for path in self._states(game, "lesson", list[Visit]) if path]
        done = any(path[0].replay for path in paths)
        if paths and not done:
            scenes = game.lesson.scenes
            done = any(isinstance(scenes.get(path[-1].scene), End) for path in paths)
        invitation = "Finish the first adventure" if paths else "Play the first adventure"
        return _Milestone("Adventure", done, f"learn/{game.slug}", invitation, bool(paths))

    def _drills(self, game: Game) -> _Milestone:
        name, done = "Drills", False
        if scores := list(self._states(game, "drills", Score)):
            kinds = game.drills.keys()
            mastered = max(sum(s.standing(k, date.today()).mastered for k in kinds) for s in scores)
            name, done = f"Drills {mastered} of {len(kinds)}", mastered == len(kinds)
        return _Milestone(name, done, f"learn/{game.slug}", "Get each drill right", bool(scores))

    def _example(self, game: Game) -> _Milestone:
        marks = list(self._states(game, "example", Bookmark))
        watched, page = any(each.finished for each in marks), f"{game.slug}/example"
        return _Milestone("Example", watched, page, "Watch a table play", bool(marks))

    def _own_game(self, game: Game) -> _Milestone:
        done = bool(self._workspace.campaigns(game).heading())
        page = f"learn/run-{game.slug}" if game.has("lesson") else f"{game.slug}/table"
        return _Milestone("Own game", done, page, "Run it for friends")

    def _milestones(self, game: Game) -> list[_Milestone]:
        steps = {
            "lesson": self._adventure,
            "example": self._example,
            "drills": self._drills,
            "table": self._own_game,
        }
        return [step(game) for part, step in steps.items() if game.has(part)]

    def _lead(self) -> Html:
        taught = (g for g in GAMES.values() if any(map(g.has, ("lesson", "example", "drills"))))
        self._paths = {game: self._milestones(game) for game in taught}
        begun = {
            game: sum(each.done for each in path)
            for game, path in self._paths.items()
            if any(each.done or each.begun for each in path)
        }
        if not begun:
            steps = "four" if all(len(path) == 4 for path in self._paths.values()) else "a few"
            return sentence(
                f"Each game has {steps} steps. Pick one, and the book keeps your place."
            )
        game = max(begun, key=begun.__getitem__)
        steps = count(len(self._paths[game]), "step")
        return sentence(f"You have done {begun[game]} of the {steps} in {game.name}.")

    def _body(self) -> Html:
        rows = []
        for game, path in self._paths.items():
            steps = join(
                tag("li.rules-done", "✓ ", each.name) if each.done else tag("li", each.name)
                for each in path
            )
            ahead = [(each.page, each.invitation) for each in path if not each.done]
            ahead += [(f"{game.slug}/table", "Go to your table")] * game.has("table")
            link = [page_link(page, f"Next: {words.lower()}") for page, words in ahead[:1]]
            name = join(tag("strong", game.name), " ", link)
            rows.append(tag(f"div.rules-progress game-{game.slug}", name, tag("ol", steps)))
        return tag("div.rules-list", rows)
