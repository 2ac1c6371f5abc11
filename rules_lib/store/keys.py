"""Where each thing is kept in storage. docs/save-file.md lists them.

A key begins with the version that last changed its text, so an older edition's tab cannot reach it.
"""

RULINGS, HOUSE = "v1/rulings/", "v1/house/"
CAMPAIGNS, PARTS = "v3/campaigns/", "v3/parts/"
PANELS = "v2/panels/"
PACKS = "v3/packs/"

# These belong to the device, and are not exported.
THEME = "v1/theme"
BIN = "v2/bin/"
CURRENT = "v2/current/"
WIN_BAR = "v2/win-bar"
ASIDE = "v3/aside/"
COACH = "v3/coach"
COPIED = "v3/copied/"
DRAFTS = "v3/drafts/"
MOVED = "v3/moved/"
PACK_UNDO = "v3/pack-undo/"
ROOMS = "v3/rooms/"
SCRATCH = "v3/scratch/"
SLIPS = "v3/slips/"
SPLIT = "v3/split/"
OF_THE_DEVICE = (
    THEME,
    BIN,
    CURRENT,
    WIN_BAR,
    ASIDE,
    COACH,
    COPIED,
    DRAFTS,
    MOVED,
    PACK_UNDO,
    ROOMS,
    SCRATCH,
    SLIPS,
    SPLIT,
)


def campaign_of(key: str) -> tuple[str, str] | None:
    """The game and the id of the campaign that the key is a part of.

    >>> campaign_of("v3/parts/opkrpg/a1/journal/0"), campaign_of("v2/win-bar")
    (('opkrpg', 'a1'), None)
    """
    match key.split("/"):
        case ["v3", "campaigns" | "parts", game, id, *_]:
            return game, id
    return None
