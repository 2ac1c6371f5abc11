"""A whole adventure to read or print: its map, its scenes, its foes' cards and tokens."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from rules_lib.engine.adventures.adventure import THE_END, Adventure, Scene, Trial
from rules_lib.engine.adventures.guide import Guide
from rules_lib.engine.parties.party import Party
from rules_lib.engine.rules.rulings import Switches
from rules_lib.engine.text.html import BR, Html, join, stack, tag
from rules_lib.engine.text.words import when
from rules_lib.games import Game

from ..kit.looks import look_from, member_looks
from ..kit.sheets import facts, print_button
from ..kit.tokens import Look, token
from ..table.foes import foes_text, tokens
from ..table.host import Host
from ..table.story import aloud, loot_text, paragraphs, way_label
from .maps import map_svg

_AFTER = {"": "", "pass": "After a pass: ", "fail": "After a failure: "}


def _once_each(foes: Sequence[object]) -> list[Any]:
    return [each for place, each in enumerate(foes) if each not in foes[:place]]


def cards(game: Game, host: Host[Any], foes: Sequence[object], rulings: Switches) -> list[Html]:
    """One for each different sheet."""
    alone = (game.party([each], rulings=rulings) for each in _once_each(foes))
    return [host.card(party, party.members[0]) for party in alone]


def _trial(trial: Trial, guide: Guide[Any]) -> dict[str, object]:
    prize = loot_text(trial.prize, guide)
    passed = [
        when(trial.passed, tag("em", trial.passed)),
        when(trial.avoids, "There is no fight."),
        when(prize, f"They get {prize}."),
    ]
    failed = [
        when(trial.failed, tag("em", trial.failed)),
        when(trial.harm, f"It costs {trial.harm} {guide.harm}."),
    ]
    return {
        "Test": guide.wording(trial) + when(trial.everyone, ", for everyone. Half must pass."),
        "A pass": join(filter(None, passed), by=" "),
        "A failure": join(filter(None, failed), by=" "),
    }


def _scene(adventure: Adventure, scene: Scene, party: Party[Any], guide: Guide[Any]) -> Html:
    def place(id: str) -> str:
        return "" if id == THE_END else f" (go to {adventure.places[id] + 1})"

    ways = (f"{_AFTER[way.after]}{way_label(adventure, way)}{place(way.to)}" for way in scene.ways)
    foes = tokens(scene.foes, "tiny") + foes_text(party, scene.foes)
    lines = (_trial(scene.trial, guide) if scene.trial else {}) | {
        "Foes": foes if scene.foes else Html(),
        "Loot": loot_text(scene.loot, guide),
        "Rest": when(scene.rest, "The party can rest here."),
        "Ways on": join(ways, by=BR),
        "Notes": paragraphs(scene.notes),
    }
    title = tag("p.rules-scene-title", f"{adventure.places[scene.id] + 1}. {scene.title}")
    return tag("div.rules-scene", title, aloud(scene.text), when(any(lines.values()), facts(lines)))


def _counters(adventure: Adventure, party: Party[Any]) -> Html:
    """Enough for the biggest fight that each kind of foe is in."""
    own = member_looks(party.members)
    looks = [(party.name(m), own[m.id]) for m in party.members if not m.benched]
    most = Counter[tuple[str, Look]]()
    for scene in adventure.scenes:
        most |= Counter((party.called(each), look_from(vars(each))) for each in scene.foes)
    for (name, look), number in most.items():
        looks += [(name + when(number > 1, f" {n + 1}"), look) for n in range(number)]
    drawn = join(tag("li", token(look, "large"), name) for name, look in looks)
    title = tag("p.rules-scene-title", "Tokens to cut out")
    return when(drawn, tag("div.rules-scene", title, tag("ul.rules-counters", drawn)))


def booklet(game: Game, host: Host[Any], adventure: Adventure, party: Party[Any]) -> Html:
    scenes = stack(_scene(adventure, each, party, game.guide) for each in adventure.scenes)
    foes = [each for scene in adventure.scenes for each in scene.foes]
    drawn = stack(cards(game, host, foes, party.rulings))
    title = tag("p.rules-booklet-title", adventure.title)
    front = title + paragraphs(adventure.notes) + map_svg(adventure)
    back = tag("div.rules-printout", drawn) + _counters(adventure, party)
    pages = tag(f"div.rules-printout rules-booklet game-{game.slug}", stack(front, scenes, back))
    return tag("div", print_button("Print the adventure"), pages)
