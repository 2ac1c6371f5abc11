"""What a notebook's reader needs of the site: its pages to download, and its plots."""

from pathlib import Path
from typing import Any

import nbformat
from docutils import nodes
from myst_nb.core.render import MimeData, NbElementRenderer
from sphinx.application import Sphinx

from rules_lib.widgets.kit.chart import chart_html, layout

from .books import book_of
from .plain_pages import plain_notebook
from .project import PACKAGE
from .sketch import with_sketches
from .wheels import FOLDER, write_wheel

PLOTLY = "application/vnd.plotly.v1+json"
_DASHES = "solid", "dash", "dot", "dashdot"


def plot_html(figure: dict[str, Any]) -> str:
    """A `rules_lib` plot of chances, drawn as the book's own charts are before they go live."""
    given, look = figure["data"], figure["layout"]
    across, up = (look[axis]["title"]["text"] for axis in ("xaxis", "yaxis"))
    if up != "Exact chance" or (len(given) > 1 and given[0]["type"] == "bar"):
        raise ValueError("A page can plot chances only: one set of bars, or several lines.")
    traces = [each | {"y": [round(100 * y, 4) for y in each["y"]]} for each in given]
    for trace, dash in zip(traces, _DASHES, strict=False):
        if trace["type"] == "scatter":
            trace["line"] = {"color": trace["marker"]["color"], "width": 2.5, "dash": dash}
    tallest, numeric = max(max(each["y"]) for each in traces), look["xaxis"]["type"] == "linear"
    ours = layout(across, up, tallest, numeric=numeric, legend=look["showlegend"])
    if numeric and len(traces[0]["x"]) <= 12:
        ours["xaxis"]["dtick"] = 1
    return with_sketches(chart_html({"data": traces, "layout": ours}, across, up))


class Renderer(NbElementRenderer):  # type: ignore[misc]
    """MyST-NB's own, which knows no plotly. `_config.yml` asks for it by its entry point."""

    def render_unhandled(self, data: MimeData) -> list[nodes.Element]:
        if data.mime_type != PLOTLY:
            return list(super().render_unhandled(data))
        figure: Any = data.content
        return [nodes.raw("", plot_html(figure).replace(" Its table follows.", ""), format="html")]


def _offer(
    app: Sphinx, page: str, _template: str, context: dict[str, Any], tree: nodes.document | None
) -> None:
    if tree is None:
        return
    source = nbformat.read(app.env.doc2path(page), 4)  # type: ignore[no-untyped-call]
    boxes = tree.findall(nodes.container)
    shown = [box["cell_index"] for box in boxes if box.get("nb_element") == "cell_code"]
    package = book_of(app).package or PACKAGE
    notebook = plain_notebook(source, page, context["body"], shown, package=package.name)
    context["notebook"] = name = f"{FOLDER}/{page.removeprefix('book/').replace('/', '-')}.ipynb"
    (target := Path(app.outdir) / name).parent.mkdir(exist_ok=True)
    nbformat.write(notebook, target)  # type: ignore[no-untyped-call]


def _add_wheel(app: Sphinx, error: Exception | None) -> None:
    if not error and app.builder.format == "html":
        write_wheel(Path(app.outdir, FOLDER), *filter(None, [book_of(app).package]))


def setup(app: Sphinx) -> dict[str, Any]:
    app.setup_extension("rules_lib.publishing.opener")
    app.connect("html-page-context", _offer)
    app.connect("build-finished", _add_wheel)
    return {"parallel_read_safe": True, "parallel_write_safe": True}
