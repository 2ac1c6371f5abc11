from rules_lib.engine.fights.decisions import Decision, Option
from rules_lib.engine.fights.events import Entry
from rules_lib.engine.fights.fight import Fight
from rules_lib.engine.fights.views import Ending
from rules_lib.engine.notation.parser import parse
from rules_lib.engine.rules.cards import Card, Suit
from rules_lib.engine.rules.deck import Deck
from rules_lib.engine.rules.odds import Odds
from rules_lib.engine.rules.result import Result
from rules_lib.engine.rules.rule import Rule
from rules_lib.engine.rules.source import Dice
from rules_lib.engine.rules.steps import Die, Step
from rules_lib.engine.solvers.solution import Kind, Solution

__all__ = [
    "Card",
    "Decision",
    "Deck",
    "Dice",
    "Die",
    "Ending",
    "Entry",
    "Fight",
    "Kind",
    "Odds",
    "Option",
    "Result",
    "Rule",
    "Solution",
    "Step",
    "Suit",
    "parse",
]
