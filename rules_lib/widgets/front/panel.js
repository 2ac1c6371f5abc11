// The front of every panel. It passes what the reader does to Python and shows the HTML that
// comes back. It knows no rules.
import { watchBigScreen } from "./big-screen.js";
import { plotlyFromKernel, watchCharts } from "./chart.js";
import { morph } from "./morph.js";
import { chosenPhoto } from "./photo.js";
import { addPictures, findPictures } from "./pictures.js";
import { watchRoom } from "./room.js";
import { printFromShadow, rootOf } from "./shadow.js";
import { bookAddress, chosenFile, copy, copyComing, download, forgetLink } from "./share.js";
import { actOut, skip } from "./stage.js";
import { moveAmongTabs } from "./tabs.js";
import { announce, echo, flag, reveal, revealStage, shield } from "./view.js";

const TYPED = "[type=number], [type=text], [type=search], textarea";
const SLOW_MS = 700;
const FIRST_TO_FOCUS = ["input, .rules-primary", ":scope > div > .rules-options > button", "button"];

function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content.firstElementChild;
}

function setHalted(form, halted) {
  form.toggleAttribute("data-halted", halted);
  for (const button of form.querySelectorAll("[data-halt]")) button.textContent = halted ? "Go on" : "Stop";
}

function listen(form, send, site) {
  const enter = (input) =>
    send({ name: input.dataset.name, value: input.type === "checkbox" ? input.checked : input.value });

  form.addEventListener("input", async ({ target }) => {
    if (target.type === "file") return target.files.length && send({ name: target.dataset.name, value: await (target.dataset.side ? chosenPhoto : chosenFile)(target) });
    if (!target.matches(TYPED)) return enter(target);
    target.dataset.typing = "";
    // An empty box or a lone minus sign is a number on its way, not yet a mistake.
    if (target.value !== "" || target.dataset.enter || "filters" in target.dataset) enter(target);
  });
  form.addEventListener("change", ({ target }) => {
    if (target.matches(TYPED) && target.value === "") enter(target);
  });
  // A reader who comes back to a picker wants another name, not a longer one.
  form.addEventListener("focusin", ({ target }) => target.type === "search" && target.select());
  form.addEventListener("focusout", ({ target }) => delete target.dataset.typing);
  // A fold's contents may wait in Python until it is opened. This event does not bubble.
  const opened = ({ target }) => {
    const press = target.querySelector(":scope > [data-on-open]")?.dataset[target.open ? "onOpen" : "onClose"];
    if (press) send({ press, book: bookAddress() });
    if (target.open && target.closest(".rules-stage, .rules-staged")) reveal(target); // a fight fills the screen
  };
  form.addEventListener("toggle", opened, true);
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("keydown", ({ key, target }) => {
    if (key === "Enter" && target.type === "search") {
      delete target.dataset.typing;
      return send({ name: `${target.dataset.name}/first`, value: target.value });
    }
    if (key !== "Enter" || !target.dataset.enter) return;
    delete target.dataset.typing;
    send({ press: target.dataset.enter });
  });
  form.addEventListener("keydown", moveAmongTabs);
  for (const kind of ["pointerdown", "keydown"]) form.addEventListener(kind, () => skip(form));
  form.addEventListener("click", (click) => {
    const button = click.target.closest("button");
    if (!button || button.getAttribute("aria-disabled") === "true") return;
    shield(button, click);
    const { press, name, step, preset } = button.dataset;
    if (button.matches("[data-print]")) return printFromShadow(button);
    if (button.matches("[data-halt]")) return;
    if ("copy" in button.dataset) return copy(button, site);
    if (press) return send({ press });
    if (name) return enter(button);
    const input = button.closest(".rules-control").querySelector("input");
    delete input.dataset.typing;
    if (preset) input.value = preset;
    else input.value = Math.min(input.max, Math.max(input.min, Math.round(input.value) + Number(step)));
    enter(input);
  });
}

/**
 * Make a drawn panel usable. What the reader does is held until `connect` supplies its model,
 * so the page need not wait for Python.
 */
export function attach(form, { loadPlotly, onWait, signal, seated = false, site = "" }) {
  const drawCharts = watchCharts(form, loadPlotly, signal);
  let unanswered = [];
  let model;
  let slow;
  let turn = 0;
  let working = false;
  let toCopy; // takes the text that a press has asked Python for
  let copying = null; // that text, until the reply is drawn
  let heeded = 0; // until when a new answer is the reply to something that the reader did

  const picturesFor = (root) => findPictures(root, globalThis.loadPictures ?? ((pictures) => model.send({ pictures })), form);
  const showBigScreen = watchBigScreen(form, { press: (press) => model && send({ press }), findPictures: picturesFor, signal });
  const room = watchRoom(form, { send: (message) => model?.send(message), signal });
  const markOld = () => flag(form, "Old answer: yours is coming");

  // Python does long work a slice at a time, for as long as a progress bar is drawn.
  function askForMore() {
    if (working || !model || signal?.aborted || "halted" in form.dataset || !form.querySelector("progress")) return;
    working = true;
    model.send("more");
  }

  function heard({ progress, file, copy: text, pictures, answered, room: news }) {
    if (news) room.hear(news);
    if (answered) forgetLink();
    if (pictures) addPictures(pictures, form);
    if (text) copying = text;
    if (file) download(file);
    if (progress === undefined) return;
    working = false;
    for (const bar of form.querySelectorAll("progress")) bar.setAttribute("value", progress);
    room.soon(askForMore);
  }

  function send(event) {
    if (!model) return unanswered.push(event), markOld(), onWait?.();
    turn = Math.max(turn, model.get("_turn")) + 1;
    heeded = Date.now() + 5000;
    form.setAttribute("aria-busy", "true");
    setHalted(form, false);
    slow ??= setTimeout(markOld, SLOW_MS);
    unanswered.push({ ...event, turn });
    model.send(unanswered.at(-1));
  }

  function redraw() {
    const settled = model.get("_turn") >= turn;
    unanswered = unanswered.filter((event) => event.turn > model.get("_turn"));
    const focused = form.contains(rootOf(form).activeElement);
    const near = rootOf(form).activeElement?.closest(".rules-picker, .rules-rows");
    const asking = form.querySelector("[data-focus]");
    const parts = () => [".rules-news", "[data-reveal]"].map((each) => form.querySelector(each));
    const [[news, scene], answer] = [parts(), form.querySelector(".rules-answer")?.textContent];
    const toShow = () => [...form.querySelectorAll("[data-show]")];
    const shown = toShow();
    const stage = rootOf(form).activeElement?.closest(".rules-stage");
    const height = stage?.offsetHeight;
    const wanted = parse(model.get("_html"));
    setHalted(wanted, "halted" in form.dataset);
    if (!settled) wanted.setAttribute("aria-busy", "true");
    morph(form, wanted, settled);
    if (settled) toCopy?.(copying), (toCopy = copying = null);
    clearTimeout(slow);
    slow = settled ? undefined : setTimeout(markOld, SLOW_MS);
    const fresh = form.querySelector("[data-focus]");
    // Keyboard users must not be sent back to the top when the button they pressed goes away.
    const [newNews, newScene] = parts();
    if (focused && fresh && fresh !== asking) {
      const first = fresh.dataset.focus === "here" ? fresh : FIRST_TO_FOCUS.map((each) => fresh.querySelector(each)).find(Boolean);
      first?.focus();
    } else if (focused && !form.contains(rootOf(form).activeElement)) {
      const nearest = near?.isConnected ? [...near.querySelectorAll("button")].at(-1) : null;
      (nearest ?? form.querySelector("button.rules-stop") ?? fresh?.querySelector(".rules-primary, .rules-options > button") ?? form.querySelector(".rules-primary, summary"))?.focus({ preventScroll: true });
    }
    // Only what the reader did here may move the page, and not a reload or another tab. In a room, all watch each move.
    if ((turn || seated || form.querySelector("[data-room]")) && newNews?.closest(".rules-stage") && newNews !== news) actOut(newNews.closest(".rules-stage"));
    if (focused && stage && (fresh !== asking || stage.offsetHeight !== height)) revealStage(stage);
    if (turn && newScene !== scene) reveal(newScene);
    if (Date.now() < heeded) reveal(toShow().findLast((each) => !shown.includes(each)));
    const newAnswer = form.querySelector(".rules-answer");
    if (Date.now() < heeded && newAnswer && newAnswer.textContent !== answer && !newScene && !form.querySelector(".rules-room")) echo(newAnswer);
    picturesFor(form);
    showBigScreen();
    room.follow();
    drawCharts();
    askForMore();
  }

  listen(form, send, site);
  form.addEventListener("click", ({ target }) => {
    const copier = target.closest("[data-copies-reply]");
    if (copier) toCopy?.(null), copyComing(copier, new Promise((take) => (toCopy = take)));
    if (target.closest("[data-halt]")) setHalted(form, !("halted" in form.dataset)), askForMore();
  });
  return {
    connect(connected) {
      model = connected;
      let due = false;
      // Both traits change in one message, which needs one redraw.
      const soon = () => due || ((due = true), queueMicrotask(() => ((due = false), redraw())));
      model.on("change:_html", soon);
      model.on("change:_turn", soon);
      model.on("msg:custom", heard);
      unanswered.splice(0).forEach(send);
      redraw();
    },
    /** Its Python is lost. What that had not answered waits for the next, unless told to `forget`. */
    disconnect({ forget }) {
      [model, turn, working] = [undefined, 0, false];
      if (forget) unanswered = [];
      room.disconnect({ forget });
      form.setAttribute("aria-busy", "true");
      flag(form, "Old answer: the dice are starting again");
    },
  };
}

export default {
  render({ model, el }) {
    const ending = new AbortController();
    const form = el.appendChild(parse(model.get("_html")));
    // Only JupyterLab can open the book's own pages, and marimo would leave the notebook for an error.
    form.addEventListener("click", (click) => {
      const link = click.target.closest("a[data-commandlinker-command]");
      if (!link || rootOf(form) === document) return;
      click.preventDefault();
      announce(form, "That page is in the book. Set RULEBOOK_ADDRESS to its address, and links will lead there.");
    });
    const loadPlotly = globalThis.loadPlotly ?? (() => plotlyFromKernel(model));
    attach(form, { loadPlotly, signal: ending.signal, site: model.get("_site") }).connect(model);
    return () => ending.abort();
  },
};
