// Starts Pyodide from this folder, on a host that may know nothing of .mjs or .wasm files.
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";
import { download } from "./download.js";

const indexURL = new URL(".", import.meta.url).href;
const WASM_PAGE = 65536;
const instantiate = WebAssembly.instantiateStreaming;

/** `begun` holds downloads that are on their way already, by file name. */
export function startPyodide(options, begun = {}) {
  // Pyodide restores a snapshot only into the memory that it starts with, and ours has grown.
  async function makeRoom(made) {
    const { memory } = made.instance.exports;
    const short = ((await options._loadSnapshot)?.byteLength ?? 0) - memory.buffer.byteLength;
    if (short > 0) memory.grow(Math.ceil(short / WASM_PAGE));
    return made;
  }
  return new Promise((resolve, reject) => {
    // Pyodide only warns of a failed download or a bad module, and then waits for ever.
    const fail = (error) => (reject(error), Promise.reject(error));
    self.fetch = async (url, fetchOptions) => {
      const name = String(url).replace(indexURL, "");
      const response = await (begun[name] ?? download(url, fetchOptions)).catch(fail);
      if (!name.endsWith(".wasm") || response.headers.get("Content-Type") === "application/wasm") return response;
      return new Response(response.body, { headers: { "Content-Type": "application/wasm" } });
    };
    WebAssembly.instantiateStreaming = (...given) => instantiate(...given).then(makeRoom).catch(fail);
    // The book has none of the packages that Pyodide's own list names.
    loadPyodide({ indexURL, createPyodideModule, lockFileContents: { info, packages: {} }, ...options }).then(resolve, reject);
  });
}
