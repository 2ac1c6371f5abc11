// Shows a table's picture for the room in a second window. That window has no Python of its own.
// It only calls out to the window that opened it, so a table that is reloaded finds it again.
import { morph } from "./morph.js";
import { stylesOf } from "./shadow.js";
import { actOut } from "./stage.js";

const CALL_MS = 1000;
/** @param {string} name */
const page = (name) => `<!doctype html><html lang="en"><meta charset="utf-8"><title>The big screen</title>
<body class="rules-big-body"><main></main>
<script>const call = () => opener?.postMessage("${name}", origin); call(); setInterval(call, ${CALL_MS})</script>`;

/**
 * Pictures' outlines are added to a page as they are needed, so this is done again and again.
 * @param {Document} screen
 * @param {Element} form
 */
function copyStyles(screen, form) {
  /** @param {Element} style */
  const keyOf = (style) => /** @type {HTMLLinkElement} */ (style).href ?? style.textContent;
  const had = new Set([...screen.querySelectorAll("style, link[rel=stylesheet]")].map(keyOf));
  for (const style of stylesOf(form).filter((each) => !had.has(keyOf(each)))) {
    const copy = screen.head.appendChild(screen.importNode(style, true));
    if (style instanceof HTMLLinkElement) copy.setAttribute("href", style.href);
  }
}

/**
 * It gives a function to call after each redraw.
 * @param {HTMLFormElement} form
 * @param {{ press(command: string): void, findPictures(root: Element): void, signal?: AbortSignal }} panel
 */
export function watchBigScreen(form, { press, findPictures, signal }) {
  /** @type {Window | null} */
  let screen = null;
  let shown = "";
  const facts = () => /** @type {HTMLElement | null} */ (form.querySelector(".rules-projector"))?.dataset;
  const name = () => `${document.documentElement.dataset.book ?? "notebook"}-${facts()?.game}`;

  function show() {
    const { pictureOfTable: picture, title = "", game, shuts = "" } = facts() ?? {};
    const main = screen?.closed ? null : screen?.document.querySelector("main");
    if (screen?.closed) {
      screen = null;
      press(shuts);
    }
    if (!main || !picture) return;
    const root = main.ownerDocument.documentElement;
    root.style.colorScheme = getComputedStyle(form).colorScheme;
    if (picture !== shown || !main.firstChild) {
      const wanted = Object.assign(document.createElement("main"), { className: `rules-panel game-${game}` });
      const news = main.querySelector(".rules-news");
      wanted.innerHTML = picture;
      morph(main, wanted, true);
      const stage = main.querySelector(".rules-stage");
      const newNews = stage?.querySelector(".rules-news");
      if (stage && news && newNews && newNews !== news) actOut(stage);
      findPictures(main);
      [shown, main.ownerDocument.title] = [picture, title];
    }
    copyStyles(main.ownerDocument, form);
  }

  form.addEventListener("click", ({ target }) => {
    if (!(/** @type {Element} */ (target).closest(".rules-projector button"))) return;
    if (screen && !screen.closed) return screen.focus();
    open(URL.createObjectURL(new Blob([page(name())], { type: "text/html" })), name(), "popup,width=1280,height=720");
  });
  /** @param {MessageEvent} call */
  const hear = (call) => {
    if (call.origin !== origin || call.data !== name() || !form.isConnected) return;
    if (!facts()?.pictureOfTable && !form.matches("[aria-busy]")) press(facts()?.opens ?? "");
    screen = /** @type {Window} */ (call.source);
    show();
  };
  addEventListener("message", hear, { signal });
  return show;
}
