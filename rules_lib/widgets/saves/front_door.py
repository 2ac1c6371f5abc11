"""The front page's way back to each game's table."""

from rules_lib.engine.text.html import Html, join, tag
from rules_lib.engine.text.words import when
from rules_lib.games import Game, Topic, games_with
from rules_lib.store.campaigns import Heading
from rules_lib.store.keys import CAMPAIGNS

from ..kit.buttons import page_link
from ..kit.headings import described
from ..kit.panel import Panel
from ..kit.sentences import sentence


class ContinuePanel(Panel):
    """The open campaign of each game, with the one that was played last first."""

    _game, _slug, _title = Topic("reference", "Saved games"), "continue", "Your campaigns"
    _reads = (CAMPAIGNS,)
    _badge = "Play"

    def _surroundings(self) -> list[tuple[Game, Heading]]:
        found = ((game, self._workspace.campaigns(game).heading()) for game in games_with("table"))
        return sorted(
            ((game, heading) for game, heading in found if heading),
            key=lambda each: -each[1].played.timestamp() if each[1].played else 0,
        )

    def _lead(self) -> Html:
        if not (playing := self._surroundings()):
            return sentence(
                "Each game has a table, which keeps your party from one evening to the next."
            )
        return sentence(f"“{playing[0][1].name}” is waiting for you.")

    def _body(self) -> Html:
        playing, links = dict(self._surroundings()), []
        for game in [*playing, *(each for each in games_with("table") if each not in playing)]:
            label, detail = game.name, "Start a campaign"
            if heading := playing.get(game):
                label, detail = f"Continue “{heading.name}”", f"{game.name}: {described(heading)}"
            inside = join(label, " ", tag("small", detail))
            style = f"rules-button game-{game.slug}{when(heading, ' rules-primary')}"
            links.append(page_link(f"{game.slug}/table", inside, root="", style=style))
        return tag("div.rules-options.rules-doors", links)
