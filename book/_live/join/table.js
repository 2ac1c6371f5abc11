// A seat's view on join.html, and the call to a player whose turn it is.
import { attach } from "../../../rules_lib/widgets/front/panel.js";
import { tell } from "../notice.js";
import { stayAwake } from "../room/waking.js";
import { SeatModel } from "./model.js";
import { REFUSALS } from "./words.js";

const BUZZ_MS = [150, 80, 150];
const TITLE = document.title;

export class Table {
  #ending = new AbortController();
  #place;
  #model;
  #isMyTurn = false;
  /** @type {AbortController | null} */
  #projecting = null;

  /**
   * @param {HTMLElement} place
   * @param {HTMLFormElement} form The first view, cleaned.
   * @param {import("./model.js").Device} device
   */
  constructor(place, form, device) {
    this.#place = place;
    place.replaceChildren(form);
    this.#model = new SeatModel(form, device, (why) => tell(REFUSALS[why]));
    const { signal } = this.#ending;
    attach(form, { loadPlotly: () => Promise.reject(new Error("A phone draws no charts.")), onWait: undefined, signal, seated: true }).connect(this.#model);
    signal.addEventListener("abort", () => form.remove());
  }

  /**
   * @param {HTMLFormElement} form
   * @param {import("../room/messages.js").View} view
   */
  show(form, view) {
    const isMyTurn = form.matches("[data-your-turn], :has([data-your-turn])");
    // Until a page has been touched, a browser refuses to buzz, and complains.
    if (isMyTurn && !this.#isMyTurn && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
    this.#isMyTurn = isMyTurn;
    document.title = [isMyTurn && "Your turn!", form.getAttribute("aria-label") || TITLE].filter(Boolean).join(" · ");
    this.#project(form.matches(".rules-projected"));
    this.#model.show(form, view);
  }

  /** @param {boolean} isBigScreen The view says so, since the game master can change any device's seat. */
  #project(isBigScreen) {
    if (isBigScreen === Boolean(this.#projecting)) return;
    document.body.toggleAttribute("data-projecting", isBigScreen);
    this.#place.classList.toggle("rules-big-body", isBigScreen);
    this.#projecting?.abort();
    this.#projecting = isBigScreen ? new AbortController() : null;
    if (this.#projecting) stayAwake(this.#projecting.signal);
  }

  close() {
    this.#ending.abort();
    this.#project(false);
    document.title = TITLE;
  }
}
