// iOS 18 can crash on WebAssembly's garbage collection (pyodide#5428 and #5670). Pyodide has two small
// modules that use it, and does without each if it will not compile. build.mjs puts this call before both.

// In a worker an iPad cannot be told from a Mac, so all of WebKit goes without. Chrome also says "AppleWebKit".
const { userAgent } = navigator;
const inWebKit = /iPhone|iPad|iPod/.test(userAgent) || (userAgent.includes("AppleWebKit/") && !userAgent.includes("Chrome/"));

export function refuseWasmGcInWebKit() {
  if (inWebKit) throw new WebAssembly.CompileError("wasm-gc is not used in WebKit.");
}
