// Turns a page's code into cells that can be edited and run. It is loaded only when the reader asks.
import { tell } from "../notice.js";
import { shieldedButton } from "./cell.js";
import { button, element } from "./elements.js";
import { KEY, read, write } from "./kept.js";
import { Notebook } from "./notebook.js";
import { Runner } from "./runner.js";
import { saveCells } from "./saving.js";

/** @typedef {import("./cell.js").Cell} Cell */

const MOST_RESETS = 10;
const STOPPED = "Stopped. Your code is still here, and Python starts afresh when you run it.";
const NOT_KEPT = "This browser's storage is full or blocked, so your cells are not being kept. Download them before you leave.";

/** @param {HTMLElement} bar It lists the book's cells. */
export function start(bar) {
  /** @type {import("./kept.js").Changes[]} */
  let beforeResets = [];
  let showing = false;
  const runner = new Runner(() => notebook.cells);
  const notebook = new Notebook(JSON.parse(bar.dataset.cells ?? ""), {
    changed: keep,
    run: (cell) => runner.run(notebook.toRun(cell)),
    goOn: (cell) => notebook.cells[cell.number]?.focus(),
    add(cell) {
      const place = notebook.placeOf(cell);
      notebook.insert(place, place.cells.indexOf(cell) + 1, "").focus();
      keep();
    },
    remove,
    ask: (cell, message) => runner.ask(cell, message),
  });

  function offer() {
    resetButton.disabled = !Object.keys(notebook.changes()).length;
    undoButton.hidden = !beforeResets.length;
  }

  function keep() {
    if (showing) return;
    if (!write({ cells: notebook.changes(), beforeResets })) tell(NOT_KEPT);
    offer();
  }

  /** @param {import("./kept.js").Changes} changes */
  function show(changes) {
    showing = true;
    notebook.show(changes);
    showing = false;
    offer();
  }

  /** @param {Cell} cell */
  function remove(cell) {
    const [place, { source, number }] = [notebook.placeOf(cell), cell];
    const index = place.cells.indexOf(cell);
    notebook.remove(cell);
    keep();
    /** @type {HTMLElement} */ (place.cells.at(-1)?.element.querySelector("button") ?? place.element.nextElementSibling).focus({ preventScroll: true });
    function undo() {
      notebook.insert(place, index, source).focus();
      keep();
      document.getElementById("notice")?.replaceChildren();
    }
    if (source.trim()) tell(`Cell ${number} was removed.`, { Undo: undo });
  }

  /** @param {import("./kept.js").Changes} changes */
  function startAgainWith(changes) {
    runner.stop("");
    for (const cell of notebook.cells) notebook.remove(cell);
    show(changes);
    keep();
  }

  function reset() {
    beforeResets = [...beforeResets, notebook.changes()].slice(-MOST_RESETS);
    startAgainWith({});
    undoButton.focus();
  }

  /** What has been typed since stays too. */
  function undoReset() {
    const changes = notebook.changes();
    for (const [id, sources] of Object.entries(beforeResets.pop() ?? {})) {
      const others = [...sources, notebook.places.find((place) => place.id === id)?.source];
      changes[id] = [...sources, ...(changes[id] ?? []).filter((source) => !others.includes(source))];
    }
    startAgainWith(changes);
    resetButton.focus();
  }

  function followStorage() {
    const kept = read();
    beforeResets = kept.beforeResets;
    show(kept.cells);
  }

  const save = () => saveCells(notebook.places).catch(() => tell("The notebook did not load. Check your connection, then reload the page."));
  const [resetButton, undoButton] = [shieldedButton("Reset", reset), shieldedButton("Undo reset", undoReset)];
  const runAll = button("Run all", () => runner.run(notebook.cells), "playground-primary");
  const stop = button("Stop", () => runner.stop(STOPPED), "playground-stop");
  const tools = element("div", "playground-bar", runAll, stop, button("Download", save), resetButton, undoButton);
  Object.assign(tools, { role: "group", ariaLabel: "This page's cells" });
  const hint = element("p", "playground-hint", "Your changes are kept on this device. The code cannot reach your saved games or the internet. Shift+Enter runs a cell.");
  bar.remove();
  document.getElementById("main")?.prepend(tools);
  document.querySelector(".playground-place")?.before(hint);
  document.body.classList.add("playground-open");
  addEventListener("storage", ({ key }) => key === KEY && followStorage());
  addEventListener("pageshow", ({ persisted }) => persisted && followStorage()); // it heard nothing while it was left
  followStorage();
  return notebook;
}
