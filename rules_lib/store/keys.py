"""Where each thing is kept in storage. docs/save-file.md lists them.

A key begins with the version that last changed its text, so an older edition's tab cannot reach it.
"""

RULINGS, HOUSE = "v1/rulings/", "v1/house/"
CAMPAIGNS, JOURNALS = "v2/campaigns/", "v2/journals/"
PANELS = "v2/panels/"

# These belong to the device, and are not exported.
THEME = "v1/theme"
UNDO = "v2/undo/"
BIN = "v2/bin/"
CURRENT = "v2/current/"
EXPORTED = "v2/exported"
WIN_BAR = "v2/win-bar"
DRAFTS = "v3/drafts/"
OF_THE_DEVICE = (WIN_BAR, THEME, UNDO, BIN, CURRENT, EXPORTED, DRAFTS)
