// What one cell shows. Words are put in the page as text, and anything richer goes in a sandbox.
import { download } from "../../../rules_lib/widgets/front/share.js";
import { cleanFile } from "../join/clean.js";
import { element } from "./elements.js";
import { sandbox, scriptText } from "./sandbox.js";

/** @typedef {import("./asking.js").Message} Message */

const RUN_SCRIPT = `self.first = first;
  document.head.append(Object.assign(document.createElement("script"), { nonce: first.data.nonce, text: first.data.script }));`;
const TITLES = new Map(Object.entries({ html: "Output", chart: "Chart", widget: "Controls" }));
// session.py keeps within these, and says so. They hold for code that goes around it.
const [MOST_PARTS, MOST_FRAMES, MOST_LETTERS, TALLEST] = [100, 20, 100_000, 4000];

/** @type {Set<ReturnType<typeof sandbox>>} */
const boxes = new Set();
const dark = matchMedia("(prefers-color-scheme: dark)");
const theme = () => ({ type: "theme", theme: document.documentElement.dataset.theme || (dark.matches ? "dark" : "light") });
function followTheme() {
  for (const box of boxes) box.send(theme());
}
new MutationObserver(followTheme).observe(document.documentElement, { attributeFilter: ["data-theme"] });
dark.addEventListener("change", followTheme);

/** @type {Promise<string> | undefined} */
let sheet;
/** A frame is as tall as what it holds, so a share of the screen's height is worked out for it. */
async function bookStyles() {
  const { href } = /** @type {HTMLLinkElement} */ (document.querySelector("link[href*='book.css']"));
  sheet ??= fetch(href).then((response) => response.text());
  sheet.catch(() => (sheet = undefined));
  const css = (await sheet).replace(/@font-face\{[^}]*\}/g, "");
  return css.replace(/(?<=[:,( ])([\d.]+)[dsl]?vh\b/g, (_, share) => `${(share * innerHeight) / 100}px`);
}

/** @param {string} href Only a page of the book opens, and never with something to take in. */
function follow(href) {
  const page = new URL(href, location.href);
  const pages = new URL("..", location.href).href;
  if (page.href.startsWith(pages) && /^[\w/-]+\.html(#[\w.-]*)?$/.test(page.href.slice(pages.length))) open(page, "_blank", "noopener");
}

export class Output {
  element = element("div", "playground-output");
  /** @type {Map<ReturnType<typeof sandbox>, string>} */
  #boxes = new Map();
  #letters = 0;
  #ask;

  /** @param {(message: Message) => void} ask Takes what a widget says to Python. */
  constructor(ask) {
    this.#ask = ask;
    this.element.role = "log";
  }

  /** @param {string} words The page's own are shown however much the cell has printed. */
  note(words) {
    this.element.append(element("p", "playground-note", words));
  }

  /** @param {Message} message */
  add({ type, text }) {
    if (typeof text !== "string" || this.element.childElementCount > MOST_PARTS) return;
    if (TITLES.has(type)) return this.#frame(type, text);
    const words = text.slice(0, Math.max(0, MOST_LETTERS - this.#letters));
    this.#letters += words.length;
    if (!words) return;
    const last = this.element.lastElementChild;
    if (type === "note") this.note(words);
    else if (type === "error") {
      const [what, ...where] = words.split("\n");
      this.element.append(element("pre", "playground-error", element("strong", "", what), where.join("\n")));
    } else if (last?.matches(".playground-text")) last.append(words);
    else this.element.append(Object.assign(element("pre", "playground-text", words), { tabIndex: 0 }));
  }

  /**
   * @param {string} kind
   * @param {string} text
   */
  #frame(kind, text) {
    if (this.#boxes.size >= MOST_FRAMES) return;
    /** @param {Message} message */
    const hear = (message) => {
      const pressed = navigator.userActivation?.isActive;
      if (message.type === "height") box.frame.style.height = `${Math.min(message.height, TALLEST)}px`;
      if (message.type === "link" && pressed) follow(message.href);
      if (message.type === "download" && pressed) download(cleanFile(message.file));
      if (message.type === "comm" || message.type === "model") this.#ask(message);
      if (message.type !== "broke" && message.type !== "flooding") return;
      box.end();
      this.note("This could not be drawn in the page.");
    };
    const game = [...document.body.classList].find((name) => name.startsWith("game-"));
    const parts = Promise.all([scriptText("playground-frame.js"), bookStyles()]);
    const given = parts.then(([script, css]) => ({ script, css, kind, text, game, theme: theme().theme }));
    const allows = "style-src 'unsafe-inline'; img-src data:";
    const box = sandbox({ into: this.element, title: TITLES.get(kind) ?? "", allows, script: RUN_SCRIPT, given, hear });
    this.#boxes.set(box, kind);
    boxes.add(box);
  }

  #widgets = () => [...this.#boxes].flatMap(([box, kind]) => (kind === "widget" ? [box] : []));

  /** @param {Message} message */
  toWidgets(message) {
    for (const box of this.#widgets()) box.send(message);
  }

  /** Their Python has ended. */
  turnOff() {
    const live = this.#widgets();
    for (const box of live) {
      box.frame.inert = true;
      this.#boxes.set(box, "off");
    }
    if (live.length) this.note("Run this cell to turn its controls on again.");
  }

  clear() {
    for (const box of this.#boxes.keys()) {
      box.end();
      boxes.delete(box);
    }
    this.#boxes.clear();
    this.#letters = 0;
    this.element.replaceChildren();
  }
}
