// Starts Pyodide from this folder, on a host that may know nothing of .mjs files.
import { loadPyodide } from "pyodide";
import createModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";
import { download } from "./download.js";
import { unpackSnapshot } from "./memory.js";
import { pyodideFiles } from "./pyodide-files.js";

const indexURL = new URL(".", import.meta.url).href;
const lockFileContents = { info, packages: {} }; // the book has none of Pyodide's own packages

export function startPyodide(options, { wasm, stdlib } = pyodideFiles()) {
  const snapshot = options._loadSnapshot?.then(unpackSnapshot);
  async function instantiate(imports) {
    const instance = await WebAssembly.instantiate(await wasm, imports);
    (await snapshot)?.makeRoom(instance.exports.memory); // before Pyodide takes its views of it
    return { instance, module: await wasm };
  }
  async function createPyodideModule(settings) {
    const module = await createModule(settings);
    (await snapshot)?.fill(module.HEAPU8);
    return module;
  }
  return new Promise((resolve, reject) => {
    // Pyodide only warns of a failed download or a bad module, and then waits for ever.
    const fail = (error) => (reject(error), Promise.reject(error));
    const begun = { "pyodide.asm.wasm": wasm, "python_stdlib.zip": stdlib };
    self.fetch = (url, fetchOptions) => (begun[String(url).replace(indexURL, "")] ?? download(url, fetchOptions)).catch(fail);
    WebAssembly.instantiateStreaming = (_, imports) => instantiate(imports).catch(fail);
    const _loadSnapshot = snapshot?.then(({ heading }) => heading);
    loadPyodide({ indexURL, createPyodideModule, lockFileContents, ...options, _loadSnapshot }).then(resolve, reject);
  });
}
