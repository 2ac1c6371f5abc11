"""The playable encounter."""

from typing import Any

from ...dice.checks import Limits
from ...mystery_dungeon import Encounter, Rulings
from ...mystery_dungeon.encounter import MOST_FIGHTERS
from ...mystery_dungeon.menu import BAG, NO_MOVE, OTHER
from ..composites import Rows
from ..controls import Group
from ..fight_panel import TABLE, FightPanel
from .parts import GAME, ExplorerSheet, FoeSheet, explorer_from, foe_from

_SIDE = Limits(1, MOST_FIGHTERS)


def _sheets(*names: str) -> list[dict[str, str]]:
    return [{"sheet": name} for name in names]


class EncounterPanel(FightPanel[Encounter]):
    """A party against any foes."""

    _game, _slug, _title = GAME, "encounter", "Play an encounter"
    _switches = tuple(
        name for name in (*Rulings._rulings(), *Rulings._house_values()) if name != "sale_percent"
    )
    _folded_groups = (NO_MOVE, BAG, OTHER)
    _set_up = (
        Group(
            "The party",
            [
                Rows(
                    "party",
                    "member",
                    _sheets("Puddle", "Cinder"),
                    [ExplorerSheet("sheet", "Explorer", "Twig")],
                    limits=_SIDE,
                )
            ],
        ),
        Group(
            "The foes",
            [
                Rows(
                    "foes",
                    "foe",
                    _sheets("Geodude", "Paras", "Zubat"),
                    [FoeSheet("sheet", "Foe", "Zubat")],
                    limits=_SIDE,
                )
            ],
        ),
    )
    _layout = (*_set_up, *TABLE)

    def _make_fight(self, **inputs: Any) -> Encounter:
        rulings = inputs["rulings"]
        party = [explorer_from(row["sheet"], rulings) for row in inputs.pop("party")]
        return Encounter(
            party, [foe_from(row["sheet"], rulings) for row in inputs.pop("foes")], **inputs
        )
