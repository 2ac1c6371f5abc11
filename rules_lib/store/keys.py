"""Where each thing is kept in storage. docs/save-file.md lists them."""

RULINGS, HOUSE = "v1/rulings/", "v1/house/"
CHARACTERS = "v1/characters/"
PANELS = "v1/panels/"
THEME = "v1/theme"  # it belongs to the device
