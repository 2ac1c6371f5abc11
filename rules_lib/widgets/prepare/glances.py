"""A scene's parts in a few words, for the game master."""

from typing import Any

from rules_lib.engine.adventures.adventure import Scene, Trial
from rules_lib.engine.adventures.guide import Guide
from rules_lib.engine.parties.party import Party
from rules_lib.engine.text.words import when

from ..table.foes import foes_text

AFTER = {
    "pass": "after a pass",
    "fail": "after a failure",
    "win": "unless they lose",
    "lose": "if they lose",
}


def trial_text(trial: Trial, guide: Guide[Any]) -> str:
    return f"“{trial.question.text}”" if trial.question else guide.wording(trial)


def fight_text(party: Party[Any], scene: Scene) -> str:
    if sized := scene.challenge:
        wild = f"wild {sized.species[0]}{when(sized.species[1:], ' and others')}"
        return f"{sized.trainer or wild} ({sized.hardness})"
    return when(scene.foes, foes_text(party, scene.foes))
