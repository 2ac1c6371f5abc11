// Starts the book's Python: from a snapshot of its memory if this browser has one, or else plainly.
import { PARTS, downloadParts } from "./parts.js";
import { pyodideFiles } from "./pyodide-files.js";
import { SNAPSHOT, shelf } from "./shelf.js";

/**
 * Every download starts without waiting for Pyodide's own script. It takes the whole library, unless it is
 * promised the names of the `first` parts, and told how to `fetch` any other in the middle of an import.
 */
export async function startPython(options, { first = Promise.resolve(PARTS), fetch } = {}) {
  const script = import("./pyodide.js");
  const begun = pyodideFiles();
  const restored = options._loadSnapshot; // a snapshot holds every part already
  const core = restored ? [] : downloadParts(["core"]);
  const others = restored ? [] : first.then((names) => downloadParts(names.filter((name) => name !== "core")));
  Promise.resolve(others).catch(() => {}); // heard of below
  const starting = script.then(({ startPyodide }) => startPyodide(options, begun));
  const [pyodide] = await Promise.all([starting, core, ...Object.values(begun)]);

  const add = (parts) => parts.forEach(({ name, bytes }) => pyodide.FS.writeFile(`/library/${name}`, bytes, { canOwn: true }));
  pyodide.FS.mkdir("/library");
  add(await core);
  const library = pyodide.pyimport("library");
  if (fetch) library.fetch = fetch;
  const bridge = pyodide.pyimport("bridge");
  if (restored) bridge.wake();
  add(await others);
  const complete = async () => add(await downloadParts([...library.absent()]));
  return { pyodide, bridge, complete, bytes: () => pyodide._module.HEAP8.length };
}

export const forgetSnapshot = () => shelf().then((cache) => cache.delete(SNAPSHOT)).catch(() => {});

/** Snapshots are private to Pyodide, so nothing depends on one working. */
export async function wakePython(options, parts) {
  const saved = await shelf().then((cache) => cache.match(SNAPSHOT)).catch(() => {});
  if (!saved) return startPython(options, parts);
  const _loadSnapshot = saved.blob().then((blob) => blob.arrayBuffer()); // a blob knows its size, and so is copied once
  return startPython({ ...options, _loadSnapshot }, parts).catch(async () => {
    await forgetSnapshot();
    return startPython(options, parts);
  });
}
