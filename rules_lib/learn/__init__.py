"""First adventures and drills. They are data, and the games' own rules settle every roll."""

__all__: list[str] = []
