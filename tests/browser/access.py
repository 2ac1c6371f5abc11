"""axe-core's WCAG 2 checks, at levels A and AA."""

from functools import cache

from tests.browser.harness import SITE

_RUN = """async (only) => {
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  const runOnly = only ? { type: "rule", values: only } : { type: "tag", values: tags };
  const { violations } = await axe.run({ runOnly, resultTypes: ["violations"] });
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 150)}`);
}"""
# Only colours differ in the dark.
_RULES = {"light": None, "dark": ["color-contrast", "link-in-text-block"]}


@cache
def _axe():
    return (SITE.parent / "node/node_modules/axe-core/axe.min.js").read_text("utf-8")


def faults(page):
    """In both themes, as the page now stands."""
    page.evaluate(f"{_axe()}; scrollTo(0, 0)")
    found = []
    for scheme, only in _RULES.items():
        page.emulate_media(color_scheme=scheme)
        found += [f"{scheme} {fault}" for fault in page.evaluate(_RUN, only)]
    page.emulate_media(color_scheme="light")
    return found
