// The browser's side of rules_lib.store.storage. A worker has no localStorage, so the page keeps it.

const PREFIX = "tall-grass/";

export function stored() {
  try {
    const ours = Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX));
    return Object.fromEntries(ours.map(([key, text]) => [key.slice(PREFIX.length), text]));
  } catch {
    return {}; // storage is blocked; `keep` says so when it matters
  }
}

function put(key, text) {
  if (text === null) localStorage.removeItem(PREFIX + key);
  else localStorage.setItem(PREFIX + key, text);
}

export function tell(text) {
  const notice = document.getElementById("notice");
  const close = Object.assign(document.createElement("button"), { textContent: "Close" });
  close.onclick = () => notice.replaceChildren();
  notice.replaceChildren(text, " ", close);
}

/** If a `whole` set of changes does not fit, none is kept, and `undone` is given what was there. */
export function keep(changes, whole, undone) {
  const before = whole ? stored() : {};
  try {
    for (const [key, text] of Object.entries(changes)) put(key, text);
  } catch {
    const outcome = whole ? "nothing was changed" : "your change holds only on this page";
    tell(`This browser's storage is full or blocked, so ${outcome}.`);
    if (!whole) return;
    const old = Object.fromEntries(Object.keys(changes).map((key) => [key, before[key] ?? null]));
    undone(old);
    const now = stored();
    const changed = Object.keys(old).filter((key) => (now[key] ?? null) !== old[key]);
    // The new entries go first, to make room for the old.
    for (const key of changed) put(key, null);
    for (const key of changed) put(key, old[key]);
  }
}

export function watchOtherTabs(changed) {
  addEventListener("storage", ({ key, newValue }) => {
    if (key?.startsWith(PREFIX)) changed({ [key.slice(PREFIX.length)]: newValue });
  });
}
