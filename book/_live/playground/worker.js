// The reader's own Python. It is a worker of a sandboxed frame, so it has no origin and no network.
import { asking } from "./asking.js";

/** @type {Record<string, string>} The source of this folder's Python, by module. build.mjs puts it in. */
const PYTHON = /** @type {any} */ (import.meta).python;
const FETCHED = ["languages.json", "aliases.json"]; // as in pokedex/fetched.py
const SYMPY = /^[^#\n]*\b(sympy|mpmath|formulas)\b/m;
const [MOST_BYTES, WASM_PAGE] = [512e6, 65536];

/** Python then raises MemoryError, long before a phone would close the tab. */
function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * WASM_PAGE > MOST_BYTES) throw new RangeError("Python may not grow any more.");
    return grow.call(this, pages);
  };
}

/** @param {(name: string) => Promise<ArrayBuffer>} file */
async function start(file) {
  limitMemory();
  // Pyodide refuses a worker that has this, and a sandbox cannot start the other kind.
  Object.assign(self, { importScripts: undefined });
  self.fetch = async (url) => new Response(await file(String(url).replace(import.meta.url, "")));
  const { startPython } = await import("../python.js");
  const snapshot = await file("snapshot").catch(() => null);
  const restored = snapshot && (await startPython({ _loadSnapshot: Promise.resolve(snapshot) }).catch(() => null));
  const { pyodide } = restored ?? (await startPython({}));
  // Nothing ever interrupts by this. But Python then calls out to look, and only there can WebKit end a worker.
  pyodide.setInterruptBuffer(new Uint8Array(1));
  pyodide.FS.mkdir("/playground");
  for (const [name, source] of Object.entries(PYTHON)) pyodide.FS.writeFile(`/playground/${name}.py`, source);
  const data = await Promise.all(FETCHED.map(async (name) => [name, await new Response(await file(name)).text()]));
  pyodide.runPython("import sys; sys.path.append('/playground')");
  const session = pyodide.pyimport("session");
  session.supply(JSON.stringify(Object.fromEntries(data)));
  return { pyodide, session };
}

self.onmessage = ({ ports: [port] }) => {
  /** @param {string} text */
  const send = (text) => port.postMessage(text);
  /** @param {unknown} error */
  const broke = (error) => send(JSON.stringify({ type: "broke", text: String(error) }));
  const file = asking(port, (message) => answer(message).catch(broke));
  const starting = start(file).then((python) => ({ ...python, page: python.session.Session(send) }));
  let hasSympy = false;

  /** @param {import("./asking.js").Message} message */
  async function answer(message) {
    const { pyodide, session, page } = await starting;
    const needsSympy = message.type === "run" && !hasSympy && SYMPY.test(message.source);
    if (message.type === "run") send(JSON.stringify({ type: "began", needsSympy }));
    const sympy = needsSympy && (await file("sympy.zip").catch(() => null)); // without it, the import says so
    if (sympy) {
      pyodide.FS.writeFile("/sympy.zip", new Uint8Array(sympy));
      session.add_sympy("/sympy.zip");
      hasSympy = true;
    }
    page.take(JSON.stringify(message));
    send(JSON.stringify({ type: "done" }));
  }
};
