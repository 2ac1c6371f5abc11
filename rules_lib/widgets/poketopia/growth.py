"""What experience buys, at the table and in the chapter."""

from collections.abc import Iterator

from rules_lib.engine.parties.members import Member
from rules_lib.play.activities import Deed
from rules_lib.pokedex import Stat
from rules_lib.poketopia import Party, Pokemon, rank_cost
from rules_lib.poketopia.rules.ranks import RANK
from rules_lib.poketopia.sheets.experience import EVOLUTION_COST, Character

from ..table.usual import giving


def growth_deeds(party: Party, member: Member[Character]) -> Iterator[Deed]:
    sheet = member.sheet
    for stat, rank in zip(Stat, sheet.ranks, strict=True):
        if rank < RANK.high:
            train = giving(party.trained, member, stat)
            yield Deed(f"{stat.short} {rank + 1}", train, f"{rank_cost(rank + 1)} XP", "Buy a rank")
    for each in sheet.entry.all_evolutions if isinstance(sheet, Pokemon) else ():
        evolve = giving(party.evolved, member, each.into)
        yield Deed(each.into, evolve, f"{EVOLUTION_COST} XP", "Evolve")
