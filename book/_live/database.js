// The browser's side of rules_lib.store: text under a key, in IndexedDB.
import { openDB } from "idb";
import { BOOK } from "./book.js";

/** @typedef {Record<string, string | null>} Changes Null deletes a key. */
/** @typedef {{ at: string | null, entries: Map<string, string> }} Copy The database `at` one write. */
/** @typedef {{ id: string, keys: string[] | null }} Write Its keys are null if they are very many. */
/** @typedef {import("idb").IDBPObjectStore<unknown, ["entries"], "entries", IDBTransactionMode>} Store */

const ENTRIES = "entries";
// The latest writes, newest first, so that another tab can catch up without reading everything.
const WRITES = "writes";
const MOST_WRITES = 20;
const MOST_KEYS = 100;

const channel = new BroadcastChannel(BOOK);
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

// Safari freezes a page that has been left, and its worker, just as they are. A transaction that
// still waited for either would hold up every later one, in every tab. So each is committed as soon
// as it has made its requests, and a page that is left gives up any that has not got so far.
/** @type {Set<{ abort(): void }>} */
const undecided = new Set();
let left = false;
addEventListener("pageshow", () => (left = false), true);
addEventListener("pagehide", () => {
  left = true;
  for (const transaction of undecided) transaction.abort();
  disconnect();
});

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
    if (left) await new Promise((back) => addEventListener("pageshow", back, { once: true }));
    opening ??= openDB(BOOK, 1, {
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
  /** @type {[Write[] | undefined, number]} */
  const [writes = [], count] = await Promise.all([store.get(WRITES), store.count()]);
  return { writes, at: writes[0]?.id ?? `${count} entries` };
}

/**
 * @template Found
 * @param {(store: Store) => Promise<Found>} ask It makes all of its requests at once.
 */
async function read(ask) {
  const transaction = await begin("readonly");
  const found = ask(transaction.store);
  transaction.commit();
  return found;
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
  const { writes, at } = await read(history);
  if (at === copy.at) return copy;
  const missed = writes.slice(0, writes.findIndex(({ id }) => id === copy.at) + 1).slice(0, -1);
  if (missed.length && missed.every(({ keys }) => keys)) {
    const keys = missed.flatMap((write) => write.keys ?? []);
    const [now, ...texts] = await read((store) => Promise.all([history(store), ...keys.map((key) => store.get(key))]));
    if (now.at !== at) return caughtUp(copy);
    return changed(copy, at, Object.fromEntries(keys.map((key, place) => [key, texts[place] ?? null])));
  }
  const [now, keys, texts] = await read((store) => Promise.all([history(store), store.getAllKeys(), store.getAll()]));
  const entries = new Map(keys.map((key, place) => [String(key), texts[place]]));
  entries.delete(WRITES);
  return { at: now.at, entries };
}

/**
 * @param {Changes} changes
 * @param {string | null | undefined} over
 * @param {boolean} noted Whether it joins the list of writes, which takes room.
 */
async function write(changes, over, noted) {
  const transaction = await begin("readwrite");
  const { store } = transaction;
  undecided.add(transaction);
  transaction.done.catch(() => {}).finally(() => undecided.delete(transaction));
  /** @type {Write[]} */
  const writes = (await store.get(WRITES)) ?? [];
  const at = writes[0]?.id ?? (await history(store)).at; // counting would slow every press
  undecided.delete(transaction);
  if (over !== undefined && over !== at) {
    transaction.commit();
    return null;
  }
  const keys = Object.keys(changes);
  const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
  const latest = [{ id, keys: keys.length > MOST_KEYS ? null : keys }, ...writes].slice(0, MOST_WRITES);
  const everything = Object.entries({ ...changes, [WRITES]: noted ? latest : null });
  try {
    for (const [key, value] of everything) (value === null ? store.delete(key) : store.put(value, key)).catch(() => {});
  } catch (error) {
    transaction.abort();
    throw error;
  }
  const written = noted ? { at: id } : history(store);
  transaction.commit();
  const [after] = await Promise.all([written, transaction.done]);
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
  const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
  const [keys, texts] = await read((store) => Promise.all([store.getAllKeys(range), store.getAll(range)]));
  return Object.fromEntries(keys.map((key, place) => [key, texts[place]]));
}
