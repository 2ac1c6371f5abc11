"""The live table: the room that a game master hosts, its lobby, and each phone in it."""
