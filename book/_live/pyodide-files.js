// What Pyodide starts from. Both can be on their way, and one compiling, before its own script arrives.
import { download } from "./download.js";

const WASM = "application/wasm";
/** @param {Response} response From a host that may know nothing of .wasm files. */
const asWasm = (response) =>
  response.headers.get("Content-Type") === WASM ? response : new Response(response.body, { headers: { "Content-Type": WASM } });

export const pyodideFiles = () => ({
  wasm: WebAssembly.compileStreaming(download("pyodide.asm.wasm").then(asWasm)),
  stdlib: download("python_stdlib.zip"),
});
