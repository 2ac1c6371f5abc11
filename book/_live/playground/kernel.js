// The page's side of the reader's Python. It asks one thing at a time, so that each answer has an owner.
import { sandbox, scriptText } from "./sandbox.js";

/** @typedef {import("./asking.js").Message} Message */

const START_WORKER = `const worker = new Worker(URL.createObjectURL(new Blob([first.data.script], { type: "text/javascript" })));
  worker.postMessage("", first.ports);
  onpagehide = () => worker.terminate();`;
const FOR_WIDGETS = ["comm_open", "comm_msg", "comm_close", "idle"];

export class Kernel {
  /** @type {{ message: Message, hear: (message: Message) => void, done: (finished: boolean) => void }[]} */
  #asked = [];
  #box;
  #started = false;

  /**
   * @param {(message: Message) => void} toWidgets
   * @param {(why: string) => void} lost
   */
  constructor(toWidgets, lost) {
    /** @param {Message} message */
    const hear = (message) => {
      if (message.type === "flooding") return lost("Python was stopped, because it sent more than the page can show.");
      if (message.type === "broke") {
        console.warn(message.text);
        return lost(this.#started ? "Python broke down. Perhaps it ran out of memory." : "Python could not load. Check your connection.");
      }
      this.#started = true;
      if (FOR_WIDGETS.includes(message.type)) return toWidgets(message);
      if (message.type !== "done") return this.#asked[0]?.hear(message);
      this.#asked.shift()?.done(true);
      if (this.#asked.length) this.#box.send(this.#asked[0].message);
    };
    const given = scriptText("playground-worker.js").then((script) => ({ script }));
    this.#box = sandbox({ into: document.body, title: "Python", allows: "worker-src blob:", script: START_WORKER, given, hear });
    this.#box.frame.hidden = true;
  }

  /**
   * @param {Message} message
   * @param {(message: Message) => void} hear Takes each output.
   * @returns {Promise<boolean>} Whether Python got to the end of it.
   */
  ask(message, hear) {
    return new Promise((done) => {
      if (this.#asked.push({ message, hear, done }) === 1) this.#box.send(message);
    });
  }

  /** The worker ends with its frame, whatever it is doing. */
  end() {
    this.#box.end();
    for (const { done } of this.#asked.splice(0)) done(false);
  }
}
