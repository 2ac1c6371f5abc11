// A worker that works a page's figures out again, by the table's rulings. It is apart from the
// panels' Python, so that a long forecast holds up no press. front/wording.js starts and ends it.
import { wakePython } from "./python.js";

/** @param {{ pages: Record<string, string[]>, stored: Record<string, string> }} job */
async function workOut({ pages, stored }) {
  const { pyodide } = await wakePython({});
  const { figures } = pyodide.pyimport("rules_lib.widgets.cells");
  for (const [page, cells] of Object.entries(pages)) {
    let place = 0;
    for (const html of figures(JSON.stringify(cells), JSON.stringify(stored))) postMessage({ figure: `${page}/${place++}`, html });
  }
}

self.onmessage = ({ data }) => workOut(data).then(() => postMessage({ done: true }), (error) => postMessage({ trouble: String(error) }));
