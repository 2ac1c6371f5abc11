"""A fighter's sheet, with the sums that a fight will ask for."""

from typing import Any

from rules_lib.engine.text.html import Html, markup
from rules_lib.engine.text.words import signed, when
from rules_lib.opkrpg import Fighter, Manoeuvre, Rulings
from rules_lib.opkrpg.rules.manoeuvres import Stance
from rules_lib.opkrpg.sheets.fighter import ATTRIBUTES

from ..kit.panel import Panel
from ..kit.sentences import sentence
from ..kit.sheets import facts
from .parts import GAME, Sheet, fighter_from


def _plain(fighter: Fighter, rulings: Rulings, manoeuvre: Manoeuvre = Manoeuvre.NORMAL) -> Stance:
    return Stance(fighter, manoeuvre, 0, False, rulings)


def card(fighter: Fighter, rulings: Rulings) -> Html:
    plain = _plain(fighter, rulings)
    skills = {"Combat Skill": fighter.combat_skill, "Acrobatics": fighter.acrobatics}
    overwhelm = _plain(fighter, rulings, Manoeuvre.OVERWHELM).damage(fighter)
    numbers = (f"{label} {getattr(fighter, name)}" for name, label in ATTRIBUTES.items())
    lines = {
        "Attributes": ", ".join(each.replace(" ", "\N{NO-BREAK SPACE}") for each in numbers),
        "Skills": ", ".join(f"{name} +{n}" for name, n in skills.items() if n is not None),
        "Level": fighter.level,
        "Facedown": f"3D6 + {fighter.combat_score + fighter.willpower + fighter.level}",
        "Initiative": f"D100 + {plain.initiative().bonus}",
        "Hit": f"D100 + {plain.hit().bonus}",
        "Dodge": f"D100 + {plain.dodge(plain).bonus}" + when(fighter.paralysed, ", halved"),
        "DU": f"{fighter.damage_unit(rulings)} (house rule)",
        "Normal attack": f"{plain.damage(fighter)} damage",
        "Overwhelm": f"{overwhelm} damage, or more",
        "Knockback": f"{fighter.health + fighter.willpower} − Mod(total damage + D100)",
    }
    name = f'<p class="rules-sheet-name">{markup(fighter.name or "Fighter")}</p>'
    return Html(f'<div class="rules-sheet">{name}\n{facts(lines)}</div>')


class SheetPanel(Panel):
    """A ready-made fighter, or one of your own."""

    _game, _slug, _title = GAME, "sheet", "A fighter's sheet"
    _switches, _kept = ("mod",), True
    _layout = (Sheet("fighter", "Start from", "Aipom"),)

    @property
    def fighter(self) -> Fighter:
        return self._fighter

    def _work_out(self, inputs: dict[str, Any]) -> None:
        self._fighter = fighter_from(inputs["fighter"])

    def _lead(self) -> str:
        plain = _plain(self._fighter, self._rulings)
        return sentence(
            f"{self._fighter.name} has {signed(plain.hit().bonus)} to hit and "
            f"{signed(plain.dodge(plain).bonus)} to dodge, and does "
            f"{plain.damage(self._fighter)} damage."
        )

    def _body(self) -> str:
        return card(self._fighter, self._rulings)
