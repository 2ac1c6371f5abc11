// join.html: a name, a wait at the door, and then this device's own view of the table. It runs no Python.
import "../../../rules_lib/widgets/front/print.js";
import { picturesFromSite } from "../../../rules_lib/widgets/front/pictures.js";
import { download } from "../../../rules_lib/widgets/front/share.js";
import { readCode, relayAddress } from "../room/code.js";
import { joinRoom } from "../room/device.js";
import { Memory } from "../room/memory.js";
import { overMqtt } from "../room/transport.js";
import { onWaking } from "../room/waking.js";
import { cleaner, cleanFile } from "./clean.js";
import { browserStore } from "./storage.js";
import { Table } from "./table.js";
import { BAD_LINKS, doorstep, meanwhile, trouble } from "./words.js";

/** @import { Code } from "../room/code.js" */

const { body, documentElement: root } = document;
const site = new URL(".", location.href);
const pages = new URL("book/", site);
/** @type {Map<string, string>} Each game's name, by its slug. */
const games = new Map(Object.entries(JSON.parse(body.dataset.games ?? "{}")));
const store = browserStore();
/** @param {string} name */
const part = (name) => /** @type {HTMLElement} */ (document.getElementById(`join-${name}`));

/**
 * The style sheet shows the parts that belong to the step.
 * @param {"name" | "door" | "out" | "table" | "bad link"} step
 * @param {import("./words.js").Words} [words]
 */
function goTo(step, words) {
  body.dataset.step = step;
  for (const [name, text] of Object.entries(words ?? {})) if (part(name).textContent !== text) part(name).textContent = text;
}

/** @param {string | undefined} game */
function takeGame(game) {
  if (!game || !games.has(game) || body.dataset.game === game) return;
  if (!body.dataset.game) {
    const terms = Object.assign(document.createElement("script"), { src: body.dataset.terms });
    terms.dataset.glossary = new URL("reference/glossary.html", pages).href;
    document.head.append(terms);
  }
  Object.assign(body.dataset, { game, gameName: games.get(game) });
  body.className = `game-${game}`;
}

/** @param {Memory} memory */
function showTeam({ team }) {
  part("team").hidden = !team;
  if (!team) return;
  part("team-name").textContent = String(team.name);
  part("save").onclick = () => download(cleanFile(team.file));
  part("open").hidden = !team.code || !games.has(team.game);
  part("open").setAttribute("href", `${pages}${encodeURIComponent(team.game)}/table.html#share=${team.code}`);
}

/**
 * @param {Code} code
 * @param {Memory} memory
 * @param {import("../room/memory.js").Identity} identity
 */
function sit(code, memory, { secret, name }) {
  const [ending, clean] = [new AbortController(), cleaner(pages)];
  const { signal } = ending;
  const relay = relayAddress(code.relay, site.href);
  /** @type {Table | undefined} */
  let table;
  /** @type {import("../room/device.js").State} */
  let state = { contact: "connecting", standing: "unknown", waiting: 0 };

  function draw(now = state) {
    state = now;
    if (state.standing !== "in") table = void table?.close();
    const behind = trouble(state, new URL(relay).host === site.host);
    const line = table && behind ? `${behind.heading}. ${meanwhile(state.waiting)}` : "";
    if (part("behind").textContent !== line) part("behind").textContent = line;
    if (table) goTo("table", { heading: "", text: "" });
    else goTo(state.standing === "out" ? "out" : "door", doorstep(state, behind, name));
  }

  /** @param {import("../room/messages.js").View} view */
  function onView(view) {
    const form = clean(view.html);
    if (!form) return;
    takeGame(form.dataset.panel?.split(".")[0]);
    body.dataset.step = "table"; // so that it has a size when panel.js first looks at it
    table ??= new Table(part("view"), /** @type {HTMLFormElement} */ (form.cloneNode(true)), device);
    table.show(form, view);
    draw({ ...state, standing: "in" });
  }

  // The default timers need a worker from a blob, which this page's policy forbids.
  const transport = overMqtt(relay, { timerVariant: "native" });
  const device = joinRoom({ code, memory, transport, onView, onState: draw, onTeam: () => showTeam(memory) });
  onWaking(device.renew, signal);
  addEventListener("offline", device.renew, { signal });

  function standUp() {
    ending.abort();
    device.close();
    table?.close();
    part("behind").textContent = "";
    arrive(code, memory, name);
  }
  addEventListener("storage", () => memory.identity?.secret !== secret && standUp(), { signal });
  for (const button of [part("again"), part("leave")]) {
    button.onclick = () => {
      memory.leave();
      standUp();
    };
  }
  draw();
}

/**
 * @param {Code} code
 * @param {Memory} memory
 */
function arrive(code, memory, lastName = "") {
  showTeam(memory);
  if (memory.identity) return sit(code, memory, memory.identity);
  const box = /** @type {HTMLInputElement} */ (part("name"));
  /** @param {import("../room/messages.js").Role} role */
  function join(role) {
    const name = role === "screen" ? "" : box.value.trim();
    const isMissing = role === "player" && !name;
    part("problem").textContent = isMissing ? "Type your name, so that the game master knows who you are." : "";
    if (isMissing) return box.focus();
    // Another tab may have joined meanwhile.
    sit(code, memory, memory.identity ?? memory.begin(name, role));
  }
  part("hello").onsubmit = (event) => {
    event.preventDefault();
    join("player");
  };
  part("screen").onclick = () => join("screen");
  box.value = lastName;
  goTo("name");
  box.focus();
}

function start() {
  const code = location.hash.length > 1 ? readCode(location.hash.slice(1)) : "none";
  if (typeof code === "string") return goTo("bad link", BAD_LINKS[code]);
  const relay = relayAddress(code.relay, site.href);
  if (!relay) return goTo("bad link", BAD_LINKS.broken);
  if (location.protocol === "https:" && relay.startsWith("ws:")) return goTo("bad link", BAD_LINKS.insecure);
  const memory = new Memory(store, code.room);
  takeGame(memory.team?.game);
  arrive(code, memory);
}

root.dataset.theme = store.get(`${root.dataset.book}/v1/theme`) ?? "";
Object.assign(globalThis, { loadPictures: (/** @type {string[]} */ names) => picturesFromSite(new URL(body.dataset.runtime ?? "", site), names) });
part("fill").hidden = !document.fullscreenEnabled;
part("fill").onclick = () => root.requestFullscreen();
addEventListener("hashchange", () => location.reload());
start();
