// A worker's copies of the database, which Python reads without waiting. Each page has its own.
import { caughtUp, changed } from "./database.js";

/** @typedef {import("./database.js").Copy} Copy */

/** @type {Promise<Copy>} */
let latest = Promise.resolve({ at: null, entries: new Map() });

/** If the database cannot be read, the last copy stands. Nothing can then be written over it. */
export function newest() {
  latest = latest.then((copy) => caughtUp(copy).catch(() => copy));
  return latest;
}

/**
 * After the page's own write, which need not be read back.
 * @param {Copy} copy
 * @param {{ at: string, changes: import("./database.js").Changes }} write
 */
export function afterWriting(copy, { at, changes }) {
  const next = changed(copy, at, changes);
  latest = latest.then((known) => (known.at === copy.at ? next : known));
  return next;
}

/**
 * @param {Copy} before
 * @param {Copy} after
 */
export function changesBetween(before, after) {
  /** @type {import("./database.js").Changes} */
  const changes = {};
  if (before.at === after.at) return changes;
  for (const [key, text] of after.entries) if (before.entries.get(key) !== text) changes[key] = text;
  for (const key of before.entries.keys()) if (!after.entries.has(key)) changes[key] = null;
  return changes;
}
