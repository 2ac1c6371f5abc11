// Runs cells in turn, in a Python that starts at the first press and can be stopped.
import { reveal } from "../../../rules_lib/widgets/front/view.js";
import { tell } from "../notice.js";
import { Kernel } from "./kernel.js";

/** @typedef {import("./cell.js").Cell} Cell */
/** @typedef {import("./asking.js").Message} Message */

export class Runner {
  /** @type {Kernel | undefined} */
  #kernel;
  /** @type {Cell[]} The first is running. */
  #queue = [];
  #cells;

  /** @param {() => Cell[]} cells */
  constructor(cells) {
    this.#cells = cells;
  }

  /** @param {Cell[]} cells One that is waiting already runs only once. */
  run(cells) {
    const idle = !this.#queue.length;
    for (const cell of cells.filter((each) => !this.#queue.includes(each))) {
      this.#queue.push(cell);
      cell.say(this.#kernel ? "Waiting…" : "Starting Python…");
    }
    if (idle && cells.length) this.#work();
  }

  async #work() {
    /** @param {Message} message */
    const toWidgets = (message) => {
      for (const { output } of this.#cells()) output.toWidgets(message);
    };
    this.#kernel ??= new Kernel(toWidgets, (why) => this.stop(why));
    const [kernel, queue] = [this.#kernel, this.#queue];
    while (queue.length) {
      const [cell] = queue;
      const worked = !this.#cells().includes(cell) || (await this.#runOne(kernel, cell));
      if (kernel !== this.#kernel) return;
      queue.shift();
      if (!queue.length) cell.revealOutput();
      if (worked) continue;
      reveal(cell.output.element.lastElementChild);
      for (const below of queue.splice(0)) below.say(`Not run: mend cell ${cell.number} first.`);
    }
  }

  /**
   * @param {Kernel} kernel
   * @param {Cell} cell
   */
  async #runOne(kernel, cell) {
    const { source, number, output } = cell;
    let failed = false;
    for (const each of this.#cells().slice(number - 1)) each.ran = null;
    const finished = await kernel.ask({ type: "run", source, number }, (message) => {
      failed ||= message.type === "error";
      if (message.type !== "began") return output.add(message);
      output.clear();
      cell.hideBooksOutput();
      cell.say(message.needsSympy ? "Loading sympy…" : "Running…");
    });
    if (!finished) return false;
    cell.say(failed ? "Failed" : "Done");
    cell.ran = failed ? null : source;
    return !failed;
  }

  /**
   * @param {Cell} cell
   * @param {Message} message From a widget that the cell shows.
   */
  ask(cell, message) {
    this.#kernel?.ask(message, (said) => cell.output.add(said));
  }

  /** @param {string} why Said under the cell that was running, if one was. */
  stop(why) {
    const [running] = this.#queue;
    this.#kernel?.end();
    [this.#kernel, this.#queue] = [undefined, []];
    for (const cell of this.#cells()) {
      cell.ran = null;
      cell.say(cell === running ? "Stopped" : "");
      cell.output.turnOff();
    }
    if (running && why) running.output.note(why);
    else if (why) tell(why);
  }
}
