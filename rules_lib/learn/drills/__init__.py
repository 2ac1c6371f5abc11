"""Each game's module has its `DRILLS`, by name."""
