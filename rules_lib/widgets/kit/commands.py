"""Commands that several kinds of panel take. The others stand beside whatever carries them out."""

from rules_lib.play.commands import Command


class Roll(Command):
    pass


class ReadMine(Command):
    """Read the real dice or cards that have been typed in."""


class Undo(Command):
    pass


class StartAgain(Command):
    discards = "Starting again"


class UseReadyMade(Command):
    discards = "Picking a ready-made"
    name: str
