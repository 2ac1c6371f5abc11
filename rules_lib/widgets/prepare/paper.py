"""A whole adventure to read or print: its map, its scenes, its foes' cards and tokens."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from rules_lib.engine.adventures.adventure import Adventure
from rules_lib.engine.adventures.sizing import Matchmaker
from rules_lib.engine.fights.skill import Skill
from rules_lib.engine.parties.party import Party
from rules_lib.engine.rules.rulings import Switches
from rules_lib.engine.solvers.work import Work, part_of
from rules_lib.engine.text.html import Html, join, stack, tag
from rules_lib.engine.text.words import when
from rules_lib.games import Game

from ..kit.looks import look_from, member_looks
from ..kit.tokens import Look, token
from ..table.host import Host
from .script import Script, printable

Bands = Mapping[str, Sequence[object]]  # the foes of some scenes, by id


def _once_each(foes: Sequence[object]) -> list[Any]:
    return [each for place, each in enumerate(foes) if each not in foes[:place]]


def cards(game: Game, host: Host[Any], foes: Sequence[object], rulings: Switches) -> list[Html]:
    """One for each different sheet."""
    alone = (game.party([each], rulings=rulings) for each in _once_each(foes))
    return [host.card(party, party.members[0]) for party in alone]


def _counters(fights: Sequence[Sequence[object]], party: Party[Any]) -> Html:
    """Enough for the biggest fight that each kind of foe is in."""
    own = member_looks(party.members)
    looks = [(party.name(m), own[m.id]) for m in party.members if not m.benched]
    most = Counter[tuple[str, Look]]()
    for foes in fights:
        most |= Counter((party.called(each), look_from(vars(each))) for each in foes)
    for (name, look), number in most.items():
        looks += [(name + when(number > 1, f" {n + 1}"), look) for n in range(number)]
    drawn = join(tag("li", token(look, "large"), name) for name, look in looks)
    title = tag("p.rules-scene-title", "Tokens to cut out")
    return when(drawn, tag("div.rules-scene", title, tag("ul.rules-counters", drawn)))


def sizing_all(
    party: Any, adventure: Adventure, matchmaker: Matchmaker[Any], skill: Skill
) -> Work[Bands]:
    """Each is for the party as it is now, after a rest."""
    wanted = {each.id: each.challenge for each in adventure.scenes if each.challenge}
    found, party = {}, party.rested()
    for done, (id, challenge) in enumerate(wanted.items()):
        work = matchmaker.sizing(party, challenge, skill, done)
        found[id] = (yield from part_of(work, done / len(wanted), 1 / len(wanted))).foes
    return found


def booklet(
    game: Game, host: Host[Any], adventure: Adventure, party: Party[Any], sized: Bands
) -> Html:
    fights = [sized.get(each.id, each.foes) for each in adventure.scenes]
    drawn = stack(cards(game, host, [each for foes in fights for each in foes], party.rulings))
    back = tag("div.rules-printout", drawn) + _counters(fights, party)
    script = Script(game, adventure, party.rulings, sized).html()
    return printable(game, stack(script, back), "Print the adventure")
