// The page's own notebook, with the reader's cells in place of the book's.
import { download } from "../../../rules_lib/widgets/front/share.js";

/** @typedef {{ cell_type: string, id: string, source: string | string[] }} NotebookCell */

/** @param {import("./notebook.js").Place[]} places */
export async function saveCells(places) {
  const address = /** @type {HTMLElement} */ (document.querySelector("[data-notebook]")).dataset.notebook ?? "";
  const { fetchNotebook } = await import(new URL("../../notebook.js", import.meta.url).href);
  const notebook = JSON.parse(await fetchNotebook(address));
  const waiting = [...places];
  /** @param {NotebookCell} cell */
  const theirs = (cell) => {
    if (cell.cell_type !== "code" || [cell.source].flat().join("") !== waiting[0]?.source) return [cell];
    return waiting.shift()?.cells.map(({ source }, index) => ({ ...cell, id: `${cell.id}-${index}`, source }));
  };
  notebook.cells = notebook.cells.flatMap(theirs);
  if (waiting.length) throw new Error("The book has changed since this page was opened.");
  download({ name: address.split("/").at(-1), text: JSON.stringify(notebook, null, 1), type: "application/x-ipynb+json" });
}
