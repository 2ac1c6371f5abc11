"""Building a member by hand: how it begins, and what its builder should be told."""

from collections.abc import Callable, Iterator
from typing import Any

from rules_lib import pokedex
from rules_lib.engine.parties.members import Member, new_id
from rules_lib.engine.parties.party import Party
from rules_lib.engine.parties.players import MOST_PLAYERS
from rules_lib.engine.parties.sheets import SheetKind
from rules_lib.engine.parties.teams import with_player
from rules_lib.engine.text.words import when
from rules_lib.play.activities import Deed
from rules_lib.play.commands import Command
from rules_lib.play.form import Inputs
from rules_lib.pokedex.creatures import mentioned
from rules_lib.pokedex.records import picked

from ..kit.controls import Choice
from .host import Activity, Host, Maker
from .usual import giving

_MIGHTY = 480  # the least total of base stats. A starter has about 310
_NEW_PLAYER = "new-player"


class BuildByHand(Command):
    pass


def caution(host: Host[Any], parts: Inputs) -> str:
    """If these fields of a sheet, or answers in a form, are for a very strong species."""
    if given := parts.get("species"):
        species = picked(given) if isinstance(given, dict) else pokedex.species(given)
    elif parts.get("level") and (named := mentioned(str(parts.get("name") or "").title())):
        species = named[-1]
    else:
        return ""
    return when(sum(species.base_stats) >= _MIGHTY, host.mighty.format(name=species.name))


def _whose(party: Party[Any], kind: SheetKind) -> Choice:
    """A Pokémon is offered to a trainer, and anyone else a seat of their own."""
    options = dict(party.player_names)
    if len(options) < MOST_PLAYERS:
        options[_NEW_PLAYER] = "A new player"
    # A trainer who has none yet comes first.
    keepers = sorted(filter(party.trainer_of, party.players), key=lambda p: len(party.team(p)) > 1)
    is_kept = keepers and not party.is_trainer(Member(new_id(), kind.blank()))
    return Choice("whose", "Whose is it?", keepers[0].id if is_kept else [*options][-1], options)


def making(
    host: Host[Any], party: Party[Any], maker: Maker, kind: SheetKind, begun: Callable[[str], None]
) -> Activity:
    """`begun` is given the new member's id. A foe is nobody's."""

    def begin(asked: Inputs) -> Party[Any]:
        whose, answers = asked.get("whose"), {k: v for k, v in asked.items() if k != "whose"}
        member = Member(new_id(), maker.begin(answers, party.rulings), benched=kind.benched)
        begun(member.id)
        if whose == _NEW_PLAYER:
            return with_player(party, [member])
        return party.joined(party.placed(member, party.player(whose)) if whose else member)

    def deeds(asked: Inputs) -> Iterator[Deed]:
        note = when(not kind.benched, caution(host, asked))
        yield Deed("Make it", giving(begin, asked), group=note, primary=True)

    whose = [_whose(party, kind)] if party.players and not kind.benched else []
    return Activity(maker.label, deeds, [*maker.start, *whose])
