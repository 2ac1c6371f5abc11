"""The book's panels: shared parts here, then one package a game.

Each game's package lists its panels in `__all__`. They work in any notebook:

>>> from rules_lib.widgets.poketopia import CapturePanel
>>> panel = CapturePanel(ball="ultra", hp=1)
>>> panel.inputs["ball"], panel.rule.hp
('ultra', 1)
"""

__all__: list[str] = []
