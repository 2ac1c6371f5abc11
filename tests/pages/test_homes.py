"""Each game has one home, which lists its pages as the menu does."""

import posixpath
import re

import pytest
from sphinx_external_toc.parsing import parse_toc_yaml

from rules_lib.games import GAMES
from rules_lib.publishing.answers import prose_by_page
from rules_lib.publishing.contents import parts
from rules_lib.publishing.project import SOURCE

GROUPS = ["Play", "Learn", "Rules", "For the game master"]


@pytest.mark.parametrize("game", GAMES)
def test_a_home_lists_each_page_under_its_group(game):
    (part,) = (each for each in parts(parse_toc_yaml(SOURCE / "_toc.yml")) if each.folder == game)
    assert [group.caption for group in part.groups] == GROUPS
    _, *pieces = re.split(r"^## (.*)", prose_by_page()[part.pages[0]], flags=re.MULTILINE)
    sections = dict(zip(pieces[::2], pieces[1::2], strict=True))
    for group in part.groups:
        links = re.findall(r"\]\(([^)#]+)\.ipynb\)", sections[group.caption])
        listed = {posixpath.normpath(f"book/{game}/{each}") for each in links}
        assert set(group.pages) - listed == set(), group.caption
