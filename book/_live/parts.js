// Downloads parts of the browser's Python. pack.py makes them, and library.py imports from them.
import { download } from "./download.js";

/** @type {string[]} build.mjs puts their names in. */
export const PARTS = /** @type {any} */ (import.meta).parts;
const PATIENCE_MS = 30_000; // less than watch.js has

/** @param {string} name */
export const partFile = (name) => `python/${name}.bin`;

/** @param {string} name */
async function downloadPart(name) {
  const { body } = await download(partFile(name));
  const bytes = await new Response(body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  return { name, bytes: new Uint8Array(bytes) };
}

/** @param {string[]} names */
export const downloadParts = (names) => Promise.all(names.map(downloadPart));

/**
 * Still squeezed. An import cannot wait in any other way.
 * @param {string} name
 * @returns {ArrayBuffer}
 */
export function downloadPartNow(name) {
  const request = new XMLHttpRequest();
  request.open("GET", new URL(partFile(name), import.meta.url), false);
  Object.assign(request, { responseType: "arraybuffer", timeout: PATIENCE_MS }).send();
  // A wifi's sign-in page can answer for any address.
  const [first, second] = new Uint8Array(request.response);
  if (request.status !== 200 || first !== 0x1f || second !== 0x8b) throw new Error(`${partFile(name)} did not load: HTTP ${request.status}`);
  return request.response;
}

/**
 * Those that a page's cells name, which is to say its game.
 * @param {Record<string, string>} cells
 */
export function partsNamedIn(cells) {
  const source = Object.values(cells).join("\n");
  return PARTS.filter((name) => new RegExp(`\\brules_lib\\b.*\\b${name}\\b`).test(source));
}
