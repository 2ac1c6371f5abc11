"""What only the game master should read of one of the book's own adventures."""

from rules_lib.engine.adventures.outlook import outlook
from rules_lib.engine.fights.skill import Skill
from rules_lib.engine.rules.rulings import Switches
from rules_lib.engine.solvers.work import finish
from rules_lib.engine.text.html import Html, stack
from rules_lib.engine.text.words import listed
from rules_lib.games import game_called

from ..kit.buttons import fold
from ..kit.sentences import sentence
from ..table.host import first_party
from .adventures import RUNS
from .outlook import outlook_html, verdict
from .paper import booklet


def secrets(slug: str, rulings: Switches) -> Html:
    """The whole adventure, and its odds for the ready-made party."""
    game = game_called(slug)
    host, adventure = game.table, game.adventure()
    party = game.party(first_party(host, rulings), rulings=rulings)
    whole = booklet(game, host, adventure, party)
    folds = [fold("The whole adventure, to read or print", whole, key="whole")]
    if game.has("bestiary"):
        odds, unlucky = (
            finish(outlook(party, adventure, game.guide, RUNS, skill=Skill.NEWCOMER, luck=luck))
            for luck in (True, False)
        )
        worst = sentence(f"What if they fail every test? {verdict(unlucky)}", "rules-detail")
        inside = outlook_html(adventure, odds, charted=False) + worst
        folds.append(fold(f"The odds for {listed(list(party.names.values()))}", inside, key="odds"))
    return stack(folds)
