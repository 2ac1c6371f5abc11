// What the reader has stored, for the parts of a page that need no Python. It is `tallGrassSettings`.
import { commit, entriesUnder, watchDatabase } from "./database.js";
import { forgetOld, oldEntries } from "./old-storage.js";

/** @type {(() => void)[]} */
const watchers = [];
const unversioned = (/** @type {string} */ key) => key.replace(/^v\d+/, "");

/** @param {string} prefix */
export async function under(prefix) {
  const old = Object.entries(oldEntries()).filter(([key]) => unversioned(key).startsWith(unversioned(prefix)));
  return { ...(await entriesUnder(prefix).catch(() => ({}))), ...Object.fromEntries(old) };
}

/** @param {string} prefix */
export const has = async (prefix) => Object.keys(await under(prefix)).length > 0;

/**
 * It rejects if storage is full or blocked.
 * @param {string} key
 * @param {string | null} text
 */
export async function set(key, text) {
  await commit({ [key]: text });
  const old = oldEntries()[key];
  if (old !== undefined) forgetOld({ [key]: old });
  for (const watcher of watchers) watcher(); // the database tells only the others
}

/** @param {() => void} watcher */
export function watch(watcher) {
  watchers.push(watcher);
  watchDatabase(watcher);
}
