// The search box's answers from the reader's own packs. It is `tallGrassMadeUp`.
// It is a classic script because modules do not run from file://.
/** @typedef {{ kind: string, game?: string, name: string, answer: string, address: string }} Answer */
(() => {
  const MOST = 6;
  const SHELVES = { species: "Pokémon", moves: "move", items: "item" };
  const plain = (/** @type {string} */ text) => text.normalize("NFD").replace(/[\p{M}'’]/gu, "").toLowerCase();
  const words = (/** @type {string} */ text) => plain(text).match(/[\p{L}\p{N}]+/gu) ?? [];

  /** The homebrew panel knows a thing by its place in its pack. @type {(pack: string, thing: number) => string} */
  function address(pack, thing) {
    const code = btoa(JSON.stringify({ v: 3, kind: "made-up", pack, thing }));
    return `book/reference/homebrew.html#share=${code.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
  }

  /** @type {(text: string) => Answer[]} */
  function answersIn(text) {
    try {
      const pack = JSON.parse(text);
      const things = Object.entries(SHELVES).flatMap(([shelf, noun]) => (pack[shelf] ?? []).map((/** @type {object} */ each) => ({ ...each, noun })));
      return things.map(({ name, like, game, noun }, place) => ({
        kind: "made-up",
        game,
        name: String(name),
        answer: `A made-up ${noun}${like ? `, like ${like}` : ""}. It is in your pack “${pack.name}”.`,
        address: address(pack.id, place),
      }));
    } catch {
      return []; // the homebrew page says that it cannot be read
    }
  }

  /** @type {any} */ (window).tallGrassMadeUp = (/** @type {Record<string, string>} */ stored) => ({
    /** A name that was typed whole comes first, and one that is only begun comes after the best answer. @type {(found: Answer[], typed: string) => Answer[]} */
    among(found, typed) {
      const asked = words(typed);
      const all = asked.length ? Object.values(stored).flatMap(answersIn) : [];
      const whole = all.filter(({ name }) => words(name).join("") === asked.join("") || ` ${asked.join(" ")} `.includes(` ${words(name).join(" ")} `));
      const begun = all.filter((each) => !whole.includes(each) && asked.every((start) => words(each.name).some((word) => word.startsWith(start))));
      return [...whole.slice(0, MOST), ...found.slice(0, 1), ...begun.slice(0, MOST), ...found.slice(1)];
    },
  });
})();
