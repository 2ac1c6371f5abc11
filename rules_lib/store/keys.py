"""Where each thing is kept in storage. docs/save-file.md lists them."""

RULINGS, HOUSE = "v1/rulings/", "v1/house/"
CHARACTERS = "v1/characters/"
PANELS = "v1/panels/"
THEME = "v1/theme"  # it belongs to the device


def character_key(game: str, kind: str, name: str) -> str:
    return f"{CHARACTERS}{game}/{kind}/{name}"


def kind_and_name(key: str) -> tuple[str, str]:
    _game, kind, name = [*key.removeprefix(CHARACTERS).split("/", 2), "", ""][:3]
    return kind, name
