// Versions 1 and 2 kept everything in localStorage. Python moves it to the database.
import { BOOK } from "./book.js";

const PREFIX = `${BOOK}/`;
const STAYS = "v1/theme"; // a page needs it before it is drawn

/** @returns {Record<string, string>} */
export function oldEntries() {
  try {
    const ours = Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX) && key !== PREFIX + STAYS);
    return Object.fromEntries(ours.map(([key, text]) => [key.slice(PREFIX.length), text]));
  } catch {
    return {}; // it is blocked
  }
}

/** @param {Record<string, string>} moved If an old tab has changed any since, all stay for the next page to move. */
export function forgetOld(moved) {
  const [keys, now] = [Object.keys(moved), oldEntries()];
  if (keys.some((key) => key in now && now[key] !== moved[key])) return;
  for (const key of keys) localStorage.removeItem(PREFIX + key);
}
