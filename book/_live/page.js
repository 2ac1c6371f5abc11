// Brings a page's panels to life: hands its cells to Python, and joins each panel to its widget.
// If that Python is lost, it does the same with another, from where the reader was.
import panelView, { attach } from "../../rules_lib/widgets/front/panel.js";
import { picturesFromSite } from "../../rules_lib/widgets/front/pictures.js";
import { download, sharedCode } from "../../rules_lib/widgets/front/share.js";
import { offerUsualBrowser } from "./chat-browser.js";
import { exchange } from "./exchange.js";
import { keeping } from "./keeping.js";
import { tell } from "./notice.js";
import { PanelModels } from "./panel-models.js";
import { rememberPython } from "./remember.js";
import { untilReached } from "./unreached.js";
import { watch } from "./watch.js";

// Slow links are fine: the page still goes live if Python arrives later than this.
const PATIENCE_MS = 60_000;
const CHARTS_WAIT_MS = 4000;
const SNAPSHOT_WAIT_MS = 1500;
const LOSSES_COUNT_MS = 120_000;

const inView = () =>
  new Promise((resolve) => {
    const look = () => (document.hidden ? document.addEventListener("visibilitychange", look, { once: true }) : resolve());
    look();
  });

const panelIn = (slot) => slot.querySelector(":scope > .rules-panel");

export async function start(live) {
  // Charts let Python start first, as the two would share the line and the processor.
  let started;
  const chartsTurn = new Promise((resolve) => setTimeout((started = resolve), CHARTS_WAIT_MS));
  globalThis.loadPlotly = () => chartsTurn.then(() => import(new URL("plotly.js", live.folder))).then(() => globalThis.Plotly);
  globalThis.loadPictures = (names) => picturesFromSite(live.folder, names);
  globalThis.panelView = panelView; // for a panel inside another widget, which anywidget draws
  await live.drawn;
  offerUsualBrowser();
  const hasOtherWidgets = [...document.querySelectorAll(".live-slot")].some((slot) => !panelIn(slot));
  const managers = hasOtherWidgets ? import("./manager.js") : Promise.resolve({ Manager: PanelModels });

  const cells = JSON.parse(document.getElementById("live-cells").textContent);
  const bookmarks = {};
  let [link, troubles] = [sharedCode, 0];
  let manager, watcher, overdue, python;
  const post = (message) => watcher && (watcher.sent(), live.send(message));
  const send = (message) => python?.send(message);
  const keeper = keeping(send);

  async function open(connect) {
    const kept = await keeper.opening();
    connect?.(); // only now, as its first word must not come before the watcher
    watcher = watch(lost);
    python = exchange(post, (reply) => (keeper.follow(reply), reply.said.forEach(take)));
    manager = managers.then(({ Manager }) => new Manager(send));
    overdue = setTimeout(() => live.fail("the dice are taking too long to load. Wait, or reload."), PATIENCE_MS);
    send({ type: "open", cells, link: link(), bookmarks, ...kept });
  }

  /** What stuck one Python is tried once more, and then left out. */
  async function lost(how, part) {
    watcher = clearTimeout(overdue);
    live.leave({ stuck: how === "stuck" });
    await python.end();
    if (document.body.dataset.live === "failed") return;
    if (how === "stuck" || document.body.dataset.live === "starting") {
      troubles++;
      setTimeout(() => troubles--, LOSSES_COUNT_MS);
    }
    document.body.dataset.live = "starting";
    const forget = troubles > 1;
    for (const slot of slots) slot.disconnect({ forget });
    if (troubles > 2) return live.fail("the dice keep stopping. What you saved is safe. Close some tabs, then reload the page.");
    if (forget) (link = () => null), tell("That was too much for the dice, so it was not done.");
    if (part) await untilReached(part);
    await inView(); // a phone that ended the worker wanted the memory
    await open(live.startOwn);
  }

  await open();
  addEventListener("hashchange", () => sharedCode() !== null && location.reload());
  addEventListener("pagehide", () => (post({ type: "close" }), watcher?.stop(), python.end()));
  // A page that comes back from the browser's cache has lost its Python.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  const slots = [...document.querySelectorAll(".live-slot")].map(prepare);

  const handlers = {
    async ready({ widgets, linked, notice }) {
      live.answered = true;
      const connections = slots.map(async (slot) => slot.connect(await manager, widgets[slot.cell]));
      await Promise.all(connections);
      clearTimeout(overdue);
      document.body.dataset.live = "ready";
      started();
      if (notice) tell(notice);
      if (linked && !(linked in bookmarks)) document.querySelector(`[data-panel="${CSS.escape(linked)}"]`).scrollIntoView();
      setTimeout(() => rememberPython(live.folder).catch(console.warn), SNAPSHOT_WAIT_MS);
    },
    reply: (answer) => python.replied(answer),
    bookmark: ({ panel, bookmark }) => (bookmarks[panel] = bookmark),
    refused: ({ takenBack, cause }) => takenBack && tell(`${cause} Nothing was changed.`),
    file: ({ file }) => download(file),
    error: ({ text }) => console.error(text),
    fault: () => tell("Something went wrong in the book. Reload the page before you trust that answer."),
    failed({ text }) {
      clearTimeout(overdue);
      watcher?.stop();
      live.broke(text);
    },
  };
  const pass = async (message) => message.parent_header && (await manager).receive(message);
  async function take(message) {
    try {
      await (handlers[message.type] ?? pass)(message);
    } catch (error) {
      live.broke(error);
    }
  }
  live.onMessage = (message) => (watcher?.heard(message), take(message));
  live.inbox.splice(0).forEach(live.onMessage);
  await manager;
}

/** A panel keeps the HTML that it was published with. Any other widget is drawn afresh. */
function prepare(slot) {
  const { cell } = slot.dataset;
  const form = panelIn(slot);
  const status = slot.querySelector(".rules-status");
  if (document.body.dataset.live === "starting") {
    status.textContent = form ? "" : "Getting these controls ready…";
    slot.querySelector(".rules-body")?.removeAttribute("disabled");
  }
  if (!form) {
    return { cell, connect: (manager, id) => manager.show(id, slot).then(() => (slot.inert = false)), disconnect: () => (slot.inert = true) };
  }

  const onWait = () => (form.querySelector(".rules-status").textContent = "Getting the dice ready. Your move will happen in a moment…");
  const panel = attach(form, { loadPlotly: globalThis.loadPlotly, onWait });
  return { cell, connect: async (manager, id) => panel.connect(await manager.get_model(id)), disconnect: panel.disconnect };
}
