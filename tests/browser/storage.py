"""The browser's database, reached as another program on the same site would reach it."""

# Scripts for any driver. Each is a function of one argument.
_DATABASE = """const database = await new Promise((opened, failed) => {
  const request = indexedDB.open("tall-grass", 1);
  request.onupgradeneeded = () => request.result.createObjectStore("entries");
  [request.onsuccess, request.onerror] = [() => opened(request.result), failed];
});
const transaction = database.transaction("entries", "readwrite");
const store = transaction.objectStore("entries");
const done = new Promise((yes, no) => ([transaction.oncomplete, transaction.onabort] = [yes, no]));
database.close();"""
STORED = f"""async () => {{ {_DATABASE}
  const [keys, texts] = [store.getAllKeys(), store.getAll()];
  await done;
  const entries = keys.result.map((key, place) => [key, texts.result[place]]);
  return Object.fromEntries(entries.filter(([key]) => key !== "writes"));
}}"""
REPLACE = f"""async (entries) => {{ {_DATABASE}
  localStorage.clear();
  store.clear();
  for (const key in entries) store.put(entries[key], key);
  store.put([{{ id: String(Math.random()), keys: null }}], "writes");
  await done;
}}"""
DELETE = """() => new Promise((done) => (indexedDB.deleteDatabase("tall-grass").onsuccess = done))
  .then(() => null)"""
# For one page, where the quota cannot be set
FILL = """(full) => {
  window.put ??= IDBObjectStore.prototype.put;
  const refuse = () => { throw new DOMException("No room", "QuotaExceededError"); };
  IDBObjectStore.prototype.put = full ? refuse : put;
}"""
TO_OLD_STORAGE = """(entries) => {
  for (const key in entries) localStorage[`tall-grass/${key}`] = entries[key];
}"""


def empty(page):
    page.evaluate(REPLACE, {})


def set_quota(page, size):
    """Chromium's own. None puts it back."""
    session = page.context.new_cdp_session(page)
    quota = {} if size is None else {"quotaSize": size}
    session.send("Storage.overrideQuotaForOrigin", {"origin": page.evaluate("origin"), **quota})


def clear_site_data(page):
    session = page.context.new_cdp_session(page)
    what = {"origin": page.evaluate("origin"), "storageTypes": "indexeddb,local_storage"}
    session.send("Storage.clearDataForOrigin", what)
