"""What each panel's links would leave out if that were pinned today."""

from rules_lib.play.rulings import RulingsInPlay
from rules_lib.widgets.kit.composites import Record, Rows, defaults
from rules_lib.widgets.kit.controls import controls_in
from rules_lib.widgets.kit.picker import SpeciesPicker
from tests.backstage import game_for, layout_of, switches_of, workspace_of


def _records(control, path):
    if isinstance(control, Rows):
        control = control._row(0)
    elif isinstance(control, SpeciesPicker):
        control = control._record
    if isinstance(control, Record):
        yield path, {name: part.read(part.default) for name, part in control.parts.items()}
        for name, part in control.parts.items():
            yield from _records(part, f"{path}/{name}")


def usual_today(panel):
    game, layout = game_for(panel), layout_of(panel)
    in_play = RulingsInPlay(workspace_of(panel), game, switches_of(panel))
    usual = {"inputs": defaults(layout), "rulings": in_play.readings(game.rulings())}
    for control in controls_in(layout):
        usual |= _records(control, f"inputs/{control.name}")
    return usual
