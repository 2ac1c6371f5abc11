// Stands in for a panel's widget model, so that panel.js works a seat's view as it works any panel.
import { cleanFile } from "./clean.js";

/** @typedef {ReturnType<typeof import("../room/device.js").joinRoom>} Device */

export class SeatModel {
  #device;
  #onRefused;
  #html;
  #turn = 0;
  #done = 0;
  /** @type {{ turn: number, number: number }[]} */
  #unanswered = [];
  /** @type {Set<number>} Commands that came from a tap in this tab. Only they may bring a file, or text to copy. */
  #tapped = new Set();
  /** @type {Event | undefined} */
  #click;
  /** @type {{ name: string, number: number } | null} */
  #typing = null;
  /** @type {Map<string, (message?: object) => void>} */
  #listeners = new Map();

  /**
   * @param {HTMLFormElement} form
   * @param {Device} device
   * @param {(why: "too big" | "too many") => void} onRefused
   */
  constructor(form, device, onRefused) {
    this.#device = device;
    this.#onRefused = onRefused;
    this.#html = form.outerHTML;
    form.addEventListener("click", (click) => (this.#click = click), true);
  }

  /** @param {"_html" | "_turn"} name */
  get(name) {
    return name === "_html" ? this.#html : this.#turn;
  }

  /**
   * @param {string} name
   * @param {(message?: object) => void} listener
   */
  on(name, listener) {
    this.#listeners.set(name, listener);
  }

  /** @param {{ turn?: number, name?: string }} event A call for more work has no turn: the host's page does that. */
  send(event) {
    const { turn, name = "" } = event;
    if (!turn) return;
    const box = /** @type {HTMLElement | null} */ (document.activeElement)?.dataset;
    const isTyped = box?.name === name && "typing" in box;
    const number = this.#device.send(event, isTyped && this.#typing?.name === name ? this.#typing.number : undefined);
    if (typeof number === "string") {
      this.#onRefused(number);
      this.#unanswered.push({ turn, number: this.#unanswered.at(-1)?.number ?? 0 });
      return this.#settle();
    }
    this.#typing = isTyped ? { name, number } : null;
    if (this.#click?.isTrusted && this.#click.eventPhase !== Event.NONE) this.#tapped.add(number);
    this.#unanswered.push({ turn, number });
  }

  /**
   * @param {HTMLFormElement} form A cleaned one.
   * @param {import("../room/messages.js").View} view
   */
  show(form, { done, answers }) {
    [this.#html, this.#done] = [form.outerHTML, done];
    for (const { number, message } of answers) {
      if (!this.#tapped.delete(number)) continue;
      const { file, copy } = message;
      this.#listeners.get("msg:custom")?.({ file: file && cleanFile(file), copy: copy && String(copy) });
    }
    for (const number of this.#tapped) if (number <= done) this.#tapped.delete(number);
    this.#settle();
  }

  #settle() {
    this.#turn = this.#unanswered.findLast(({ number }) => number <= this.#done)?.turn ?? this.#turn;
    this.#unanswered = this.#unanswered.filter(({ turn }) => turn > this.#turn);
    this.#listeners.get("change:_html")?.();
  }
}
