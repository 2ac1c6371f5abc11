// Runs the book's Python. As a shared worker it serves every tab; otherwise it serves one page.
import { startPyodide, download } from "./pyodide.js";

const ports = new Set();
// Nobody sees a shared worker's console, so errors go to the page that caused them.
let speaking;
const report = (text) => (speaking ? [speaking] : ports).forEach((port) => port.postMessage({ type: "error", text }));

async function boot() {
  const [python, packages] = await Promise.all([startPyodide({ stderr: report }), download("packages.zip")]);
  python.FS.writeFile("/packages.zip", new Uint8Array(await packages.arrayBuffer()));
  python.runPython("import sys; sys.path.append('/packages.zip')");
  return python.pyimport("bridge");
}

// A failed start is forgotten, so that a reload which joins this worker tries afresh.
let starting;
const start = () => (starting ??= boot().catch((error) => ((starting = undefined), Promise.reject(error))));
start().catch(() => {}); // each page that connects is told for itself

function serve(port) {
  ports.add(port);
  const bridge = start();
  bridge.catch((error) => port.postMessage({ type: "failed", text: String(error) }));
  let page;
  port.onmessage = async ({ data }) => {
    const python = await bridge;
    speaking = port;
    try {
      page ??= python.Page((text) => port.postMessage(JSON.parse(text)));
      page.handle(JSON.stringify(data));
    } catch (error) {
      port.postMessage({ type: "failed", text: String(error) });
    }
    speaking = undefined;
    if (data.type === "close") {
      page.destroy();
      ports.delete(port);
      port.onmessage = null;
    }
  };
}

if ("onconnect" in self) self.onconnect = ({ ports: [port] }) => serve(port);
else serve(self);
