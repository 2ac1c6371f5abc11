// One cell on the page: its editor, its buttons and its output.
import { shield } from "../../../rules_lib/widgets/front/view.js";
import { editor } from "./editor.js";
import { button, element } from "./elements.js";
import { Output } from "./output.js";

const ROOM_FOR_OUTPUT = 160;

/**
 * @typedef {object} Deeds
 * @property {() => void} changed
 * @property {(cell: Cell) => void} run
 * @property {(cell: Cell) => void} goOn
 * @property {(cell: Cell) => void} add
 * @property {(cell: Cell) => void} remove
 * @property {(cell: Cell, message: import("./asking.js").Message) => void} ask
 */

/**
 * A button that moves things, so that a second tap would land on another.
 * @param {string} words
 * @param {() => void} act
 */
export const shieldedButton = (words, act) =>
  button(words, (click) => {
    shield(click.currentTarget, click);
    act();
  });

export class Cell {
  /** @type {string | null} The source that Python has run, unless a cell above has run since. */
  ran = null;
  number = 0;
  #name = element("span", "playground-name");
  #state = Object.assign(element("span", "playground-state"), { role: "status" });

  /**
   * @param {string} source
   * @param {Deeds} deeds
   */
  constructor(source, deeds) {
    const run = () => deeds.run(this);
    const runAndGoOn = () => {
      run();
      deeds.goOn(this);
    };
    const changed = () => {
      if (!this.element.matches(".playground-busy")) this.say("");
      deeds.changed();
    };
    this.editor = editor(source, { changed, run, runAndGoOn });
    this.output = new Output((message) => deeds.ask(this, message));
    const others = [shieldedButton("Add a cell", () => deeds.add(this)), shieldedButton("Remove", () => deeds.remove(this))];
    const tools = element("div", "playground-tools", button("Run", run, "playground-primary"), this.#name, this.#state, ...others);
    this.element = element("div", "playground-cell", element("div", "playground-input", this.editor.dom, tools), this.output.element);
    this.element.role = "group";
  }

  get source() {
    return this.editor.state.doc.toString();
  }

  set source(insert) {
    if (insert !== this.source) this.editor.dispatch({ changes: { from: 0, to: this.editor.state.doc.length, insert } });
  }

  /** @param {number} number */
  label(number) {
    this.number = number;
    this.#name.textContent = this.element.ariaLabel = `Cell ${number}`;
    this.editor.contentDOM.ariaLabel = `Python in cell ${number}`;
  }

  /** @param {string} words They end in an ellipsis while it waits for Python. */
  say(words) {
    this.#state.textContent = words;
    this.element.classList.toggle("playground-busy", words.endsWith("…"));
  }

  hideBooksOutput() {
    this.element.classList.add("playground-own");
  }

  /** Makes room for the start of its output, if its Run button is at the foot of the screen. */
  revealOutput() {
    const room = innerHeight - this.output.element.getBoundingClientRect().top;
    if (this.output.element.hasChildNodes() && room > -ROOM_FOR_OUTPUT && room < ROOM_FOR_OUTPUT) scrollBy(0, ROOM_FOR_OUTPUT - room);
  }

  focus() {
    this.editor.focus();
    this.editor.dom.scrollIntoView({ block: "nearest" });
  }

  end() {
    this.output.clear();
    this.editor.destroy();
    this.element.remove();
  }
}
