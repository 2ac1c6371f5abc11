"""Makes the file of outlines, from the pinned game-icons.net set and our own balls."""

import json
import re
from pathlib import Path

from rules_lib.widgets.pictures.catalogue import all_icons

from .. import node
from ..project import PublishingError, work_folder

__all__: list[str] = []
_BALL = (
    "M33 238a224 224 0 0 1 446 0H334a80 80 0 0 0-156 0z"
    "M33 274H178a80 80 0 0 0 156 0H479a224 224 0 0 1-446 0z"
    "M68 304a194 194 0 0 0 376 0h-94a106 106 0 0 1-188 0z"
    "M208 256a48 48 0 0 0 96 0a48 48 0 0 0-96 0z"
)
# Each runs anticlockwise, and so is cut out of the lid. Balls then differ without colour.
_BALL_MARKS = {
    "poke": "",
    "heal": "M238 56v34h-34v36h34v34h36v-34h34v-36h-34v-34z",
    "great": "M104 150l50 46 46-40-40-66zM408 150l-56-60-40 66 46 40z",
    "ultra": "M140 100v110l50-44V74zM372 100l-50-26v92l50 44zM232 60v92h48V60z",
    "dusk": "M282 60a54 54 0 1 0 18 82a48 48 0 0 1-18-82z",
    "master": "M176 158h160V72l-44 42-36-56-36 56-44-42z",
}


def generate() -> str:
    tools = work_folder() / "_build" / "pictures"
    node.install_packages(Path(__file__).parent, tools, "the game-icons.net silhouettes")
    source = tools / "node_modules" / "@iconify-json" / "game-icons" / "icons.json"
    theirs = json.loads(source.read_bytes())["icons"]
    outlines = {f"ball-{name}": _BALL + mark for name, mark in _BALL_MARKS.items()}
    if unknown := all_icons() - theirs.keys() - outlines.keys():
        raise PublishingError(f"There are no such icons: {', '.join(sorted(unknown))}.")
    for name in all_icons() - outlines.keys():
        plain = re.fullmatch(r'<path fill="currentColor" d="([^"]+)"/>', theirs[name]["body"])
        if not plain or len(theirs[name]) > 1:
            raise PublishingError(f"The icon {name} is not one plain path. Choose another.")
        outlines[name] = plain[1]
    return json.dumps(outlines, indent=0, separators=(",", ":"), sort_keys=True) + "\n"
