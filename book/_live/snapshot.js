// A worker that runs once for each edition. It loads all of the book's Python, and keeps its memory.
import { packSnapshot } from "./memory.js";
import { startPython } from "./python.js";
import { SNAPSHOT, shelf } from "./shelf.js";

async function remember() {
  const { pyodide, bridge, bytes } = await startPython({ _makeSnapshot: true });
  bridge.load_everything();
  const memory = packSnapshot(pyodide.makeMemorySnapshot(), bytes());
  const cache = await shelf();
  await Promise.all((await cache.keys()).map((older) => cache.delete(older)));
  await cache.put(SNAPSHOT, new Response(memory));
}

remember().then(() => postMessage(""), (error) => postMessage(String(error)));
