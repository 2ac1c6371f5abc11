"""The panel that takes a pasted team into the party of any game that has Pokémon sheets."""

from functools import reduce

from rules_lib.engine.parties.party import Party
from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.html import markup
from rules_lib.engine.text.words import listed, when
from rules_lib.games import GAMES, Topic
from rules_lib.play.form import Inputs
from rules_lib.pokedex.showdown import LONGEST_PASTE, read_team

from ..kit.buttons import actions, button, page_link
from ..kit.controls import Choice, Paragraphs
from ..kit.panel import Panel
from ..kit.sentences import alert, sentence

_ROOM = "sheets.showdown"
_TAKE_TEAMS = {slug: game.name for slug, game in GAMES.items() if game.has_room(_ROOM)}
_EXAMPLE = "Sparky (Pikachu) @ Light Ball\nLevel: 12\nTimid Nature\n- Thunder Shock\n- Growl"


class ShowdownPanel(Panel):
    """A pasted team in, and members of the party out."""

    _game, _slug, _title = Topic("reference", "Saved games"), "showdown", "Paste a Showdown team"
    _layout = (
        Choice("game", "For the game", "poketopia", _TAKE_TEAMS),
        Paragraphs("team", "The team", _EXAMPLE, longest=LONGEST_PASTE),
    )

    def _work_out(self, inputs: Inputs) -> None:
        paste, game = read_team(inputs["team"]), GAMES[inputs["game"]]
        made = [game.room(_ROOM).from_set(each) for each in paste.sets]
        self._sheets = [sheet for sheet, _ in made]
        self._names = [each.nickname or each.species.name for each in paste.sets]
        self._ignored = paste.ignored + [line for _, unused in made for line in unused]
        self._news = self._trouble = ""

    def _press(self, action: str) -> None:
        if self._news or not self._sheets:
            return  # a second tap must not add them twice
        campaigns = self._table.campaigns(GAMES[self._inputs["game"]])
        try:
            campaigns.change_party(
                lambda party: reduce(Party.joined, self._sheets, party), "Adding the team"
            )
        except RulesError as error:
            self._trouble = f"Nobody was added. The {error}"
        else:
            self._news = f"Added {listed(self._names)} to your party."

    def _lead(self) -> str:
        if not self._sheets:
            return sentence("There is no Pokémon in that text yet.")
        return sentence(f"Ready for {GAMES[self._inputs['game']].name}: {listed(self._names)}.")

    def _body(self) -> str:
        lines = "".join(
            f"<li><strong>{markup(line)}</strong>: {markup(why)}.</li>"
            for line, why in self._ignored
        )
        ignored = (
            '<div><span class="rules-label">These lines were ignored</span>'
            f'<ul class="rules-log">{lines}</ul></div>'
        )
        add = when(
            self._sheets and not self._news,
            button("save", "Add them to my party", style="rules-primary"),
        )
        link = when(self._news, page_link(f"{self._inputs['game']}/table", "Go to your table"))
        return (
            f'{when(lines, ignored)}{actions(add)}<p class="rules-news-line" role="status">'
            f"{markup(self._news)} {link}</p>{alert(self._trouble)}"
        )
