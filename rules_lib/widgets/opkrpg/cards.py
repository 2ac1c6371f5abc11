"""The fighters that the page of cards can print."""

from rules_lib.engine.parties.members import Member
from rules_lib.engine.text.html import Html
from rules_lib.opkrpg import Fighter, Party, Rulings, foe
from rules_lib.opkrpg.party import as_fighter
from rules_lib.opkrpg.ready_made import TEAMS
from rules_lib.pokedex import Species

from ..kit.looks import member_look
from .sheet import card


def ready_sheets() -> list[Fighter]:
    return [each for team in TEAMS for each in team]


def sheet_for(species: Species, _rulings: Rulings) -> Fighter:
    return foe(species)


def printed(party: Party, member: Member[Fighter]) -> Html:
    return card(as_fighter(party, member), party.rulings, member_look(member, party.members))
