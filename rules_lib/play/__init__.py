"""What a reader is doing: forms, fights, undo and kept work. Nothing here writes HTML."""
