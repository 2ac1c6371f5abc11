// Runs the book's Python. As a shared worker it serves every tab; otherwise it serves one page.
// Each message gets one reply, and watch.js takes a long silence to mean that it is stuck.
import { afterWriting, changesBetween, newest } from "./copies.js";
import { downloadPartNow, partsNamedIn } from "./parts.js";
import { forgetSnapshot, wakePython } from "./python.js";

// WebAssembly never gives memory back, so a Python that has grown past this makes way for a new one.
const MOST_BYTES = 250e6;
const SWEEP_MS = 1500;
const REST_MS = 4000; // the page's charts have the line first
const ports = new Set();
const tellAll = (message) => ports.forEach((port) => port.postMessage(message));
// Nobody sees a shared worker's console, so errors go to the page that caused them.
let speaking;
const report = (text) => unreached || (speaking ? [speaking] : ports).forEach((port) => port.postMessage({ type: "error", text }));

// The browser frees this lock when it ends the worker, which is the only sign that it gives.
const lock = `tall-grass worker ${Math.random()}`;
const holding = new Promise((held) => {
  if (!navigator.locks) return held();
  navigator.locks.request(lock, () => (held(lock), new Promise(() => {}))).catch(() => held());
});

let firstOpened;
const first = new Promise((resolve) => (firstOpened = resolve)).then(partsNamedIn);

// Python may catch the error, and take the lost part for damaged data. So its reply is never sent.
let unreached;
function fetchPart(name) {
  if (unreached) throw new Error(`The part called ${unreached} did not load.`);
  tellAll({ type: "fetching" });
  unreached = name;
  const bytes = downloadPartNow(name);
  unreached = undefined;
  tellAll({ type: "fetched" });
  return bytes;
}

// A failed start is forgotten, so that a reload which joins this worker tries afresh.
let starting;
function start() {
  if (starting) return starting;
  const pulse = setInterval(() => tellAll({ type: "pulse" }), 1000);
  starting = wakePython({ stderr: report }, { first, fetch: fetchPart }).finally(() => clearInterval(pulse));
  starting.catch(() => (starting = undefined)); // each page that connects is told for itself
  return starting;
}

function retire(culprit) {
  for (const port of ports) port.postMessage({ type: "retired", blamed: port === culprit, unreached }), (port.onmessage = null);
  close();
}

// A sweep can take a quarter of a second, so each message puts it off.
let sweeping;
function sweepWhenIdle(bridge) {
  clearTimeout(sweeping);
  sweeping = setTimeout(() => ((sweeping = undefined), bridge.sweep()), SWEEP_MS);
}

function afterClosing({ bridge, bytes }) {
  if (bytes() > MOST_BYTES) return retire();
  sweepWhenIdle(bridge);
}

function serve(port) {
  ports.add(port);
  holding.then((name) => port.postMessage({ type: "hello", lock: name }));
  const waking = start();
  waking.catch((error) => port.postMessage({ type: "failed", text: String(error) }));
  let page, copy;
  let turn = Promise.resolve();
  port.onmessage = ({ data }) => {
    if (data.type === "open") firstOpened(data.cells);
    turn = turn.then(() => answer(data));
  };

  /** The message as Python needs it, with this page's copy of the database brought into step. */
  async function inStep(message) {
    const before = copy;
    if (!copy || message.type === "stored") copy = await newest();
    if (message.type === "written") copy = afterWriting(copy, message);
    return { ...message, changes: message.type === "stored" ? changesBetween(before, copy) : undefined };
  }

  async function answer(message) {
    const python = await waking.catch(() => {});
    if (!python) return;
    const data = await inStep(message);
    speaking = port;
    try {
      const { entries, at } = copy;
      page ??= python.bridge.Page(JSON.stringify([...entries.keys()]), (key) => entries.get(key));
      const text = page.handle(JSON.stringify(data));
      if (unreached) return retire(port);
      port.postMessage({ type: "reply", text, at });
    } catch (error) {
      if (unreached) return retire(port);
      if (error.type && error.type !== "MemoryError") return port.postMessage({ type: "failed", text: String(error) });
      if (!error.type) await forgetSnapshot(); // Python itself is broken, and perhaps came so
      return retire(port);
    } finally {
      speaking = undefined;
    }
    if (sweeping) sweepWhenIdle(python.bridge);
    // Soon it needs no network, and so outlasts both the wifi and its own edition on the host.
    if (data.type === "open") setTimeout(() => python.complete().catch(() => {}), REST_MS);
    if (data.type !== "close") return;
    page.destroy();
    ports.delete(port);
    port.onmessage = null;
    afterClosing(python);
  }
}

start();
newest();
if ("onconnect" in self) self.onconnect = ({ ports: [port] }) => serve(port);
else serve(self);
