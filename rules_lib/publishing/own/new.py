"""`rulebook new` writes a small working game, from the files in template/."""

import json
import keyword
import re
import secrets
import sys
import unicodedata
from pathlib import Path
from string import Template

from ..books import TALL_GRASS
from ..project import PACKAGE, SOURCE, PublishingError, files_in
from ..wheels import write_wheel
from .loading import is_importable
from .settings import PAGES, read_settings

TEMPLATE = Path(__file__).with_name("template")
WORKFLOW = ".github/workflows/pages.yml"
VENDOR = "vendor"
_OUR_BUILD = "python run.py build"
_THEIR_BUILD = f'pip install "$(ls {VENDOR}/{PACKAGE.name}-*.whl)[book]" && rulebook build .'
_LONGEST_SLUG = 30


def _is_taken(slug: str) -> bool:
    """By a folder of pages or of the author's, or by a module that the package would hide."""
    package = slug.replace("-", "_")
    folders = {page.parent.name for page in TALL_GRASS.pages()} | {PAGES, VENDOR, "test-rules"}
    if slug in folders or keyword.iskeyword(package) or package in sys.stdlib_module_names:
        return True
    return is_importable(package)


def slug_for(name: str) -> str:
    """
    >>> [slug_for(name) for name in ("My Game!", "3d", "json", "Pokémon Golf")]
    ['my-game', 'game-3d', 'json-game', 'pokemon-golf']
    """
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    slug = "-".join(re.findall("[a-z0-9]+", plain.replace("'", "")))[:_LONGEST_SLUG].strip("-")
    if not slug[:1].isalpha():
        slug = f"game-{slug}".strip("-")
    return f"{slug}-game" if _is_taken(slug) else slug


def _blanks(name: str) -> dict[str, str]:
    slug, words = slug_for(name), re.split(r"[-_\s]+", name)
    title = " ".join(word[:1].upper() + word[1:] for word in words).strip() or "My Game"
    return {
        "title": re.sub(r"([\\`*\[\]<>#{}])", r"\\\1", title),  # for Markdown
        "quoted_title": json.dumps(title, ensure_ascii=False),
        "slug": slug,
        "package": slug.replace("-", "_"),
        "saves": f"{slug}-{secrets.token_hex(3)}",
        "five": ", ".join(map(json.dumps, TALL_GRASS.slugs)),
    }


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


def new_book(folder: Path) -> None:
    if folder.exists() and not folder.is_dir():
        raise PublishingError(f"{folder} is a file. Name a new or empty folder.")
    if folder.exists() and {path.name for path in folder.iterdir()} - {".git", ".DS_Store"}:
        raise PublishingError(f"{folder} already holds files. Name a new or empty folder.")
    blanks = _blanks(folder.resolve().name)
    for path in files_in(TEMPLATE):
        name = path.relative_to(TEMPLATE).with_suffix("").as_posix()
        text = Template(path.read_text(encoding="utf-8")).substitute(blanks)
        _write(folder / name.replace("package/", f"{blanks['package']}/"), text)
    workflow = (SOURCE / WORKFLOW).read_text("utf-8")
    _write(folder / WORKFLOW, workflow.replace(_OUR_BUILD, _THEIR_BUILD))
    update_book(folder)


def update_book(folder: Path) -> None:
    """rules_lib is on no package index, so the workflow installs a copy of this one."""
    read_settings(folder)
    wheel = write_wheel(folder / VENDOR)
    for older in (folder / VENDOR).glob(f"{PACKAGE.name}-*.whl"):
        if older.name != wheel.name:
            older.unlink()
