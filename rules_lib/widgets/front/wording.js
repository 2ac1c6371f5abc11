// Makes a page's words and figures follow the table's rulings. It is `tallGrassWording`.
// A table that plays by the book loads nothing more. It is a classic script because modules do not run from file://.
/** @typedef {{ key: string, readings?: string[], usual?: string | number, low?: number, high?: number }} Field */
/** @typedef {{ fields: Record<string, Field>, words: Record<string, [string, string[]]> }} GameWords */
(() => {
  const globals = /** @type {any} */ (window);
  const settings = globals.tallGrassSettings;
  if (!settings || !document.currentScript) return;
  const { wordings: wordingsFile = "", worker: workerFile = "" } = document.currentScript.dataset;
  const PAUSE_MS = 400;
  const BLANK = /\{([a-z_.]+)(?: ([a-z]+))?\}/g;
  /** @type {Record<string, GameWords>} */
  let games = {};
  /** @type {Record<string, string>} */
  let stored = {};
  const all = (/** @type {string} */ selector, /** @type {ParentNode} */ root = document) => /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);

  /** What the table has in place of the book's, if this edition can use it. @param {Field} field */
  function chosen({ key, readings, usual, low, high }) {
    const text = stored[key];
    if (readings) return readings.indexOf(text) > 0 ? text : undefined;
    const fits = low === undefined || high === undefined || (/^\d+$/.test(text) && low <= Number(text) && Number(text) <= high);
    return fits && text !== String(usual) ? text : undefined;
  }

  /** As `Switches.worded` does it. @type {(game: GameWords, template: string) => string} */
  const fill = (game, template) =>
    template.replace(BLANK, (_, key, noun) => {
      const [name, texts] = game.words[key] ?? [key];
      const field = game.fields[name];
      const ours = chosen(field);
      if (texts) return fill(game, texts[ours === undefined ? 0 : (field.readings?.indexOf(ours) ?? 1)]);
      const value = String(ours ?? field.usual);
      return noun ? `${value} ${noun}${value === "1" ? "" : "s"}` : value;
    });

  /** It is undefined while the book's own words hold. @type {(game?: string, template?: string) => string | undefined} */
  const worded = (game = "", template = "") => games[game] && fill(games[game], template);

  /** @param {ParentNode} root */
  function reword(root) {
    for (const span of all("[data-says]", root)) span.textContent = worded(span.dataset.follows, span.dataset.says) ?? span.textContent;
  }

  /** The table's changes to some of a game's rulings, or to any. @type {(game?: string, names?: string) => [string, string][]} */
  const changes = (game = "", names = "") =>
    Object.entries(games[game]?.fields ?? {})
      .filter(([name, field]) => chosen(field) !== undefined && (!names || names.split(" ").includes(name)))
      .map(([, { key }]) => [key, stored[key]]);

  const figures = new Map(all("[data-reworked]").map((element) => [element.dataset.reworked, { element, book: element.innerHTML }]));
  /** @type {Worker | undefined} */
  let worker;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let due;
  let shownFor = "[]";

  /** With no HTML, it stays the book's and says so. @type {(name: string | undefined, html?: string) => void} */
  function settle(name, html) {
    const { element, book = "" } = figures.get(name) ?? {};
    if (!element) return;
    const open = all("details", element).map((fold) => fold.hasAttribute("open"));
    element.innerHTML = html || book;
    for (const [place, fold] of all("details", element).entries()) fold.toggleAttribute("open", open[place] ?? false);
    // A booklet has no folds or buttons.
    if (element.closest(".booklet")) for (const part of all("details, button", element)) part.matches("button") ? part.remove() : part.replaceWith(...all(":scope > :not(summary)", part));
    element.toggleAttribute("data-by-book", !html);
    element.removeAttribute("aria-busy");
  }

  function rework() {
    const scripts = all("script[data-cells]");
    const changed = [...new Set(scripts.map(({ dataset }) => dataset.follows))].flatMap((game) => changes(game));
    if (shownFor === JSON.stringify(changed)) return;
    shownFor = JSON.stringify(changed);
    worker?.terminate();
    clearTimeout(due);
    for (const [name, { element, book }] of figures) changed.length ? element.setAttribute("aria-busy", "true") : settle(name, book);
    if (!changed.length) return;
    // Each start is a whole Python, so a reader who is stepping through a number is let finish.
    due = setTimeout(() => workOut(scripts, changed), worker ? PAUSE_MS : 0);
  }

  /** @type {(scripts: HTMLElement[], changed: [string, string][]) => void} */
  function workOut(scripts, changed) {
    const stop = () => {
      worker?.terminate();
      for (const [name, { element }] of figures) if (element.hasAttribute("aria-busy")) settle(name);
    };
    if (location.protocol === "file:" || globals.tooOldForPanels) return stop();
    worker = new Worker(workerFile, { type: "module" });
    worker.onerror = stop;
    worker.onmessage = ({ data }) => {
      if (data.trouble) console.error(data.trouble);
      if (data.figure) settle(data.figure, data.html);
      else stop();
    };
    const pages = Object.fromEntries(scripts.map((script) => [script.dataset.cells, JSON.parse(script.textContent ?? "")]));
    worker.postMessage({ pages, stored: Object.fromEntries(changed) });
  }

  async function follow() {
    stored = { ...(await settings.under("v1/rulings/")), ...(await settings.under("v1/house/")) };
    if (Object.keys(stored).length && !globals.tallGrassWordings) {
      await new Promise((done) => document.head.append(Object.assign(document.createElement("script"), { src: wordingsFile, onload: done, onerror: done })));
    }
    games = globals.tallGrassWordings ?? {};
    reword(document);
    const { game } = document.body.dataset;
    const switched = (names = "") => (game ? [game] : Object.keys(games)).some((each) => changes(each, names).length);
    for (const each of all("[data-if-switched]")) each.hidden = !switched(each.dataset.ifSwitched);
    for (const each of all("[data-unless-switched]")) each.hidden = switched(each.dataset.unlessSwitched);
    if (figures.size) rework();
  }

  let followed = follow();
  const again = () => (followed = followed.then(follow, follow));
  settings.watch(again);
  addEventListener("pageshow", again);
  globals.tallGrassWording = { worded, reword, ready: () => followed };
})();
