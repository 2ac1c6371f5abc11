// The browser's side of rules_lib.widgets.storage. A worker has no localStorage, so the page keeps it.

const PREFIX = "tall-grass/";

export function stored() {
  try {
    const ours = Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX));
    return Object.fromEntries(ours.map(([key, text]) => [key.slice(PREFIX.length), text]));
  } catch {
    return {}; // storage is blocked; `keep` says so when it matters
  }
}

export function keep(key, text) {
  try {
    if (text === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, text);
  } catch {
    const notice = document.getElementById("notice");
    notice.textContent = "This browser's storage is full or blocked, so your change holds only on this page.";
  }
}

export function watchOtherTabs(changed) {
  addEventListener("storage", ({ key, newValue }) => {
    if (key?.startsWith(PREFIX)) changed(key.slice(PREFIX.length), newValue);
  });
}
