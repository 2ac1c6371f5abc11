/**
 * localStorage, as the room's memory wants it. What it refuses is held for as long as the page is open.
 * @returns {import("../room/memory.js").Store}
 */
export function browserStore() {
  /** @type {Map<string, string>} */
  const refused = new Map();
  /**
   * @template Value
   * @param {() => Value} act
   */
  function attempt(act) {
    try {
      return act();
    } catch {}
  }
  return {
    get: (key) => refused.get(key) ?? attempt(() => localStorage.getItem(key)) ?? undefined,
    set(key, text) {
      refused.set(key, text);
      attempt(() => {
        localStorage.setItem(key, text);
        refused.delete(key);
      });
    },
    delete(key) {
      refused.delete(key);
      attempt(() => localStorage.removeItem(key));
    },
    keys: () => new Set([...refused.keys(), ...(attempt(() => Object.keys(localStorage)) ?? [])]),
  };
}
