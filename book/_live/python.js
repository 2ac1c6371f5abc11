// Starts the book's Python: from a snapshot of its memory if this browser has one, or else plainly.
import { download } from "./download.js";
import { SNAPSHOT, shelf } from "./shelf.js";

const PARTS = ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];
const unzipped = ({ body }) => new Response(body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();

/** Every download starts without waiting for Pyodide's own script. */
export async function startPython(options) {
  const script = import("./pyodide.js");
  const begun = Object.fromEntries(PARTS.map((name) => [name, download(name)]));
  // A snapshot holds the packages already.
  const packages = options._loadSnapshot ? null : download("packages.bin").then(unzipped);
  const starting = script.then(({ startPyodide }) => startPyodide(options, begun));
  const [pyodide, zip] = await Promise.all([starting, packages, ...Object.values(begun)]);
  if (zip) {
    pyodide.FS.writeFile("/packages.zip", new Uint8Array(zip), { canOwn: true });
    pyodide.runPython("import sys; sys.path.append('/packages.zip')");
  }
  const bridge = pyodide.pyimport("bridge");
  if (options._loadSnapshot) bridge.wake();
  return { pyodide, bridge, bytes: () => pyodide._module.HEAP8.length };
}

export const forgetSnapshot = () => shelf().then((cache) => cache.delete(SNAPSHOT)).catch(() => {});

/** Snapshots are private to Pyodide, so nothing depends on one working. */
export async function wakePython(options) {
  const saved = await shelf().then((cache) => cache.match(SNAPSHOT)).catch(() => {});
  if (!saved) return startPython(options);
  return startPython({ ...options, _loadSnapshot: saved.arrayBuffer() }).catch(async () => {
    await forgetSnapshot();
    return startPython(options);
  });
}
