// A reader's cells for this page, on this device. They are apart from the saved games, so no file or link has them.
import { BOOK } from "../book.js";

/** @typedef {Record<string, string[]>} Changes The sources that stand in place of each changed cell of the book, by its id. */
/** @typedef {{ cells: Changes, beforeResets: Changes[] }} Kept */

// Some hosts serve a page both with its ending and without.
export const KEY = `${BOOK} cells ${location.pathname.replace(/\.html$/, "")}`;

/** @param {unknown} changes */
const checked = (changes) => Object.fromEntries(Object.entries(Object(changes)).map(([id, sources]) => [id, [sources].flat().map(String)]));

/** @returns {Kept} */
export function read() {
  try {
    const { cells, beforeResets = [] } = JSON.parse(localStorage.getItem(KEY) ?? "{}");
    return { cells: checked(cells), beforeResets: beforeResets.map(checked) };
  } catch {
    return { cells: {}, beforeResets: [] };
  }
}

/** @param {Kept} kept Says whether the browser took it. */
export function write(kept) {
  try {
    if (Object.keys(kept.cells).length || kept.beforeResets.length) localStorage.setItem(KEY, JSON.stringify(kept));
    else localStorage.removeItem(KEY);
    return true;
  } catch {
    return false;
  }
}
