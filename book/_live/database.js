// The browser's side of rules_lib.store: text under a key, in IndexedDB.
import { openDB } from "idb";

/** @typedef {Record<string, string | null>} Changes Null deletes a key. */
/** @typedef {{ at: string | null, entries: Map<string, string> }} Copy The database `at` one write. */
/** @typedef {{ id: string, keys: string[] | null }} Write Its keys are null if they are very many. */
/** @typedef {import("idb").IDBPObjectStore<unknown, ["entries"], "entries", IDBTransactionMode>} Store */

const NAME = "tall-grass";
const ENTRIES = "entries";
// The latest writes, newest first, so that another tab can catch up without reading everything.
const WRITES = "writes";
const MOST_WRITES = 20;
const MOST_KEYS = 100;

const channel = new BroadcastChannel(NAME);
const news = new EventTarget();
const announce = () => news.dispatchEvent(new Event("change"));
channel.onmessage = announce;

/** @param {() => void} changed Called when someone else has written, or the site's data is cleared. */
export const watchDatabase = (changed) => news.addEventListener("change", () => changed());

/** @type {Promise<import("idb").IDBPDatabase> | undefined} */
let opening;

function disconnect() {
  opening?.then((database) => database.close()).catch(() => {});
  opening = undefined;
}

/**
 * @template {IDBTransactionMode} Mode
 * @param {Mode} mode
 */
async function begin(mode) {
  const cleared = () => {
    disconnect();
    announce();
  };
  const attempt = async () => {
    opening ??= openDB(NAME, 1, {
      upgrade: (database) => database.createObjectStore(ENTRIES),
      blocking: cleared,
      terminated: cleared,
    });
    return (await opening).transaction(ENTRIES, mode);
  };
  // Safari drops a sleeping tab's connection without a word.
  return attempt().catch(() => {
    disconnect();
    return attempt();
  });
}

/** @param {Store} store */
async function history(store) {
  /** @type {Write[]} */
  const writes = (await store.get(WRITES)) ?? [];
  return { writes, at: writes[0]?.id ?? `${await store.count()} entries` };
}

/**
 * @param {Copy} copy
 * @param {string} at
 * @param {Changes} changes
 * @returns {Copy}
 */
export function changed(copy, at, changes) {
  const entries = new Map(copy.entries);
  for (const [key, text] of Object.entries(changes)) {
    if (text === null) entries.delete(key);
    else entries.set(key, text);
  }
  return { at, entries };
}

/**
 * @param {Copy} copy
 * @returns {Promise<Copy>} The same copy, if nothing has been written since.
 */
export async function caughtUp(copy) {
  const { store } = await begin("readonly");
  const { writes, at } = await history(store);
  if (at === copy.at) return copy;
  const missed = writes.slice(0, writes.findIndex(({ id }) => id === copy.at) + 1).slice(0, -1);
  if (missed.length && missed.every(({ keys }) => keys)) {
    const keys = missed.flatMap((write) => write.keys ?? []);
    const texts = await Promise.all(keys.map((key) => store.get(key)));
    return changed(copy, at, Object.fromEntries(keys.map((key, place) => [key, texts[place] ?? null])));
  }
  const [keys, texts] = await Promise.all([store.getAllKeys(), store.getAll()]);
  const entries = new Map(keys.map((key, place) => [String(key), texts[place]]));
  entries.delete(WRITES);
  return { at, entries };
}

/**
 * @param {Changes} changes
 * @param {string | null | undefined} over
 * @param {boolean} noted Whether it joins the list of writes, which takes room.
 */
async function write(changes, over, noted) {
  const transaction = await begin("readwrite");
  const { store } = transaction;
  const { writes, at } = await history(store);
  if (over !== undefined && over !== at) return null;
  const keys = Object.keys(changes);
  const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
  const latest = [{ id, keys: keys.length > MOST_KEYS ? null : keys }, ...writes].slice(0, MOST_WRITES);
  const everything = Object.entries({ ...changes, [WRITES]: noted ? latest : null });
  const requests = everything.map(async ([key, value]) => (value === null ? store.delete(key) : store.put(value, key)));
  for (const request of requests) request.catch(() => transaction.abort()).catch(() => {});
  const [after] = await Promise.all([noted ? { at: id } : history(store), transaction.done]);
  channel.postMessage("written");
  return after.at;
}

/**
 * Make every change or none. It rejects if there is no room.
 * @param {Changes} changes
 * @param {string | null} [over] The write that must still be the latest.
 * @returns {Promise<string | null>} The name of this write, or null if another came first.
 */
export const commit = (changes, over) =>
  write(changes, over, true).catch((error) => {
    if (Object.values(changes).some((text) => text !== null)) throw error;
    return write(changes, over, false);
  });

/**
 * @param {string} prefix
 * @returns {Promise<Record<string, string>>}
 */
export async function entriesUnder(prefix) {
  const { store } = await begin("readonly");
  const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
  const [keys, texts] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
  return Object.fromEntries(keys.map((key, place) => [key, texts[place]]));
}
