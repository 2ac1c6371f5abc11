"""The `rulebook` command, and the Sphinx extension that makes the built book live."""

__all__: list[str] = []
