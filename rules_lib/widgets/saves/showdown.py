"""The panel that takes a pasted team into any game with Pokémon sheets, as friends or as foes."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from rules_lib.engine.adventures.adventure import FoeGroup
from rules_lib.engine.fights.order import unused
from rules_lib.engine.parties.members import new_id
from rules_lib.engine.parties.teams import with_team
from rules_lib.engine.text.checks import LONGEST_NAME, RulesError
from rules_lib.engine.text.html import BR, Html, join, tag
from rules_lib.engine.text.words import capitalised, listed, when
from rules_lib.games import GAMES, SUGGESTED, Game, GameNames, Topic
from rules_lib.play.commands import Command
from rules_lib.play.form import Inputs
from rules_lib.pokedex.teams.reader import LEVEL
from rules_lib.pokedex.teams.reading import LONGEST_PASTE, read_team
from rules_lib.pokedex.teams.sets import Converted, Set, Team

from ..kit.buttons import actions, button, page_link
from ..kit.controls import Choice, Number, Paragraphs
from ..kit.panel import Panel
from ..kit.sentences import alert, sentence
from ..kit.tokens import look_of, token

_EXAMPLE = "Sparky (Pikachu) @ Light Ball\nLevel: 12\nTimid Nature\n- Thunder Shock\n- Growl"
_MOST_NAMED = 6


class UseTeam(Command):
    as_foes: bool


_AS_OURS, _AS_FOES = UseTeam(as_foes=False), UseTeam(as_foes=True)


def _named(sets: Sequence[Set]) -> str:
    return (
        listed([one.name for one in sets]) if len(sets) <= _MOST_NAMED else f"{len(sets)} Pokémon"
    )


def _remarks(sets: Sequence[Set], made: Sequence[Converted[Any]]) -> Iterator[str]:
    """Each once, with every move that it is true of. Those with no moves share the last line."""
    moves: dict[str, dict[str, list[str]]] = {}
    for one, converted in zip(sets, made, strict=True):
        for text, names in converted.remarks:
            moves.setdefault(text, {}).setdefault(one.name, []).extend(names)
    for text, owners in moves.items():
        if whose := [f"{who}'s {listed([*dict.fromkeys(n)])}" for who, n in owners.items() if n]:
            yield join(tag("strong", text, ":"), " ", "; ".join(whose), ".")
    yield " ".join(text for text, owners in moves.items() if not any(owners.values()))


def _row(one: Set, made: Converted[Any]) -> Html:
    kind = when(one.nickname, f" the {one.species.name}")
    about = tag("span.rules-hint", capitalised(made.about))
    words = tag("p", tag("strong", one.name), kind, " ", about)
    return tag("div.rules-listed", token(look_of(one.species), "small"), words)


class ShowdownPanel(Panel):
    """A pasted team in, and members of the party or an encounter out."""

    _game, _slug, _title = Topic("reference", "Saved games"), "showdown", "Paste a Showdown team"
    _layout = (
        Choice("game", "For the game", SUGGESTED.slug, GameNames("team_importer")),
        Paragraphs("team", "The team", _EXAMPLE, longest=LONGEST_PASTE),
        Number("level", "Level, where the paste gives none", 5, LEVEL),
    )

    def _work_out(self, inputs: Inputs) -> None:
        try:
            self._team = read_team(inputs["team"])
        except RulesError as error:
            self._team = Team(sets=(), notices=[f"The {error}"] * bool(inputs["team"].strip()))
        game = GAMES[inputs["game"]]
        has_levels = game.team_importer.has_levels
        self._levelless = [one for one in self._team.sets if has_levels and not one.level]
        self._sets = [
            replace(one, level=inputs["level"]) if one in self._levelless else one
            for one in self._team.sets
        ]
        self._made = self._converted(game)
        self._done: dict[Command, str] = {}  # what each button has done with this paste
        self._trouble = ""

    def _rulings(self, game: Game) -> Any:
        campaign = self._workspace.campaigns(game).current
        return campaign.party.rulings if campaign else game.rulings()

    def _converted(self, game: Game) -> list[Converted[Any]]:
        rulings = self._rulings(game)
        return [game.team_importer.from_set(one, rulings) for one in self._sets]

    def _shows(self, name: str) -> bool:
        return name != "level" or bool(self._levelless) or name in self._form.errors

    def _join(self, game: Game, sheets: list[Any]) -> Html:
        self._workspace.campaigns(game).change_party(
            lambda party: with_team(party, sheets), "Adding the team"
        )
        link = page_link(f"{game.slug}/table", "Go to your table")
        return f"Added {_named(self._sets)} to your party. " + link

    def _oppose(self, game: Game, sheets: list[Any]) -> Html:
        if len(sheets) > (most := game.team_importer.most_foes or game.bestiary.most):
            raise RulesError("fight", f"has room for {most} foes in {game.name}.")
        foes = game.team_importer.as_foes(sheets, self._rulings(game))
        campaigns = self._workspace.campaigns(game)
        if not campaigns.current and not campaigns.trouble:
            campaigns.start()
        taken = [each.name for each in campaigns.current.encounters] if campaigns.current else []
        name = self._team.title or f"{self._sets[0].name}'s team"
        group = FoeGroup(new_id(), unused(name[:LONGEST_NAME].strip(), taken), foes)
        campaigns.change(lambda now: now.keeping(group), f"Keeping “{group.name}”")
        link = page_link(f"{game.slug}/prepare", "Go to your encounters")
        led = when(len(foes) > len(sheets), " A rival trainer sends them out one at a time.")
        return f"Kept them as the encounter “{group.name}”.{led} " + link

    def _press(self, command: Command) -> None:
        deed = self._oppose if command == _AS_FOES else self._join
        # A second tap must not add them twice.
        is_new = isinstance(command, UseTeam) and command not in self._done
        if not is_new or not self._sets or self._form.errors:
            return
        game, self._trouble = GAMES[self._inputs["game"]], ""
        try:
            self._done[command] = deed(game, [each.sheet for each in self._converted(game)])
        except RulesError as error:
            self._trouble = f"Nobody was added. The {error}"

    def _lead(self) -> Html:
        if not self._sets:
            return sentence("There is no Pokémon in that text yet.")
        return sentence(f"Ready for {GAMES[self._inputs['game']].name}: {_named(self._sets)}.")

    def _notes(self) -> Iterator[str]:
        yield from (tag("span.rules-error", n) for n in self._team.notices)
        if self._levelless:
            yield tag("strong", f"No level is given for {_named(self._levelless)}.") + (
                f" In Showdown that means {LEVEL.high}. Here it is {self._inputs['level']}, "
                "and you can change it above."
            )
        yield from _remarks(self._sets, self._made)
        yield when(
            self._team.unused, f"No game here uses {listed(self._team.unused or [''], 'or')}."
        )

    def _body(self) -> Html:
        rows = join(map(_row, self._sets, self._made))
        notes = join(tag("li", each) for each in self._notes() if each)
        buttons = {
            _AS_OURS: button(_AS_OURS, "Add them to my party", style="rules-primary"),
            _AS_FOES: button(_AS_FOES, "Keep them as foes"),
        }
        return (
            when(rows, tag("div.rules-list", rows, data_key="sets"))
            + when(notes, tag("ul.rules-log", notes, data_key="notes"))
            + actions(*(each for key, each in buttons.items() if rows and key not in self._done))
            + tag("p.rules-news-line", join(self._done.values(), by=BR), role="status")
            + alert(self._trouble)
        )
