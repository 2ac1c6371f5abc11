"""A fighter's sheet, with the sums that a fight will ask for."""

from rules_lib.engine.text.html import Html, tag
from rules_lib.engine.text.words import signed, when
from rules_lib.opkrpg import Fighter, Rulings
from rules_lib.opkrpg.sheets.fighter import EVERY_ATTRIBUTE, skills_of
from rules_lib.opkrpg.solve.figures import sums

from ..kit.builder import Builder
from ..kit.looks import portrait
from ..kit.sentences import sentence
from ..kit.sheets import facts
from ..kit.tokens import Look
from .parts import GAME, STEPS, Sheet


def card(fighter: Fighter, rulings: Rulings, look: Look | None = None) -> Html:
    its = sums(fighter, rulings)
    numbers = (f"{label} {getattr(fighter, name)}" for name, label in EVERY_ATTRIBUTE.items())
    lines = {
        "Attributes": ", ".join(each.replace(" ", "\N{NO-BREAK SPACE}") for each in numbers),
        "Skills": ", ".join(f"{name} +{n}" for name, n in skills_of(fighter).items()),
        "Level": fighter.level,
        "Facedown": f"3D6 + {its.facedown}",
        "Initiative": f"D100 + {its.initiative}",
        "Hit": f"D100 + {its.hit}",
        "Dodge": f"D100 + {its.dodge}" + when(fighter.paralysed, ", halved"),
        "DU": f"{fighter.damage_unit(rulings)} (house rule)",
        "Normal attack": f"{its.damage} damage",
        "Overwhelm": f"{its.overwhelm} damage, or more",
        "Knockback": f"{its.knockback} − Mod(total damage + D100)",
    }
    name = tag("p.rules-sheet-name", portrait(fighter, look), fighter.name or "Fighter")
    return tag("div.rules-sheet", name, "\n", facts(lines))


class SheetPanel(Builder[Fighter]):
    """A ready-made fighter, or one of your own."""

    _game, _slug, _title = GAME, "sheet", "A fighter's sheet"
    _switches = ("mod",)
    _record = Sheet("fighter", "Start from", "Aipom", STEPS, is_open=True)
    _layout = (_record,)

    @property
    def fighter(self) -> Fighter:
        return self._sheet

    def _lead(self) -> Html:
        its = sums(self._sheet, self._rulings)
        return sentence(
            f"{self._sheet.name} has {signed(its.hit)} to hit and "
            f"{signed(its.dodge)} to dodge, and does "
            f"{its.damage} damage."
        )

    def _card(self) -> Html:
        return card(self._sheet, self._rulings)
