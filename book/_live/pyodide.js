// Starts Pyodide from this folder, on a host that may know nothing of .mjs or .wasm files.
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";

const indexURL = new URL(".", import.meta.url).href;
const plainFetch = fetch;

export async function download(name, options) {
  const response = await plainFetch(new URL(name, indexURL), options);
  if (!response.ok) throw new Error(`${name} did not load: HTTP ${response.status}`);
  return response;
}

export function startPyodide(options) {
  return new Promise((resolve, reject) => {
    // Pyodide only warns of a failed download or a bad module, and then waits for ever.
    self.fetch = async (url, fetchOptions) => {
      const response = await download(url, fetchOptions).catch((error) => (reject(error), Promise.reject(error)));
      if (!String(url).endsWith(".wasm") || response.headers.get("Content-Type") === "application/wasm") return response;
      return new Response(response.body, { headers: { "Content-Type": "application/wasm" } });
    };
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = (...given) =>
      instantiate(...given).catch((error) => (reject(error), Promise.reject(error)));
    loadPyodide({ indexURL, createPyodideModule, ...options }).then(resolve, reject);
  });
}
