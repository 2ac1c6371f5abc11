// A frame with no origin and no network, in which only the book's own script can run.
import { download } from "../download.js";
import { PARTS, partFile } from "../parts.js";
import { SNAPSHOT, shelf } from "../shelf.js";

/** @typedef {import("./asking.js").Message} Message */

// All that a sandbox may ask for. It cannot spell out a message to the host in a name of its own.
const FILES = `pyodide.asm.wasm python_stdlib.zip languages.json aliases.json sympy.zip plotly.js
  stock-controls.css playground-widgets.js ../../fonts/nunito.woff2 ../../fonts/fredoka.woff2`.split(/\s+/);
const PICTURES = /^pictures\/\d{1,3}\.css$/;
const LONGEST_MESSAGE = 8e6;
// In answer to one message. Each is counted afresh after a while, for a loop that sleeps as it goes.
const [MOST_MESSAGES, MOST_LETTERS, FLOOD_MS] = [5000, 30e6, 20_000];

/** @param {string} content */
const policy = (content) => Object.assign(document.createElement("meta"), { httpEquiv: "Content-Security-Policy", content });
// A frame's own policy cannot stop it from going to another address, but its page's can.
document.head.append(policy("frame-src 'none'"));

/** @param {unknown} name */
async function bytesOf(name) {
  if (name === "snapshot") return (await (await shelf()).match(SNAPSHOT))?.arrayBuffer();
  if (typeof name === "string" && (FILES.includes(name) || PARTS.map(partFile).includes(name) || PICTURES.test(name))) return (await download(name)).arrayBuffer();
}

/** @type {Record<string, Promise<string>>} */
const scripts = {};
/** @param {string} name */
export function scriptText(name) {
  scripts[name] ??= download(name).then((response) => response.text());
  scripts[name].catch(() => delete scripts[name]);
  return scripts[name];
}

/**
 * Whatever comes out is from a stranger, so it is taken only as JSON of a bounded size and rate.
 * @param {object} options
 * @param {Element} options.into
 * @param {string} options.title
 * @param {string} options.allows More of its policy.
 * @param {string} options.script It gets the first message, `given`, and the port, as `first`.
 * @param {Promise<object>} options.given
 * @param {(message: Message) => void} options.hear Also told if it `broke`, or is `flooding`.
 */
export function sandbox({ into, title, allows, script, given, hear }) {
  const nonce = crypto.getRandomValues(new Uint32Array(4)).join("");
  const rules = `default-src 'none'; form-action 'none'; base-uri 'none'; script-src 'nonce-${nonce}' 'wasm-unsafe-eval'; ${allows}`;
  const frame = Object.assign(document.createElement("iframe"), { title });
  frame.setAttribute("sandbox", "allow-scripts allow-forms"); // a panel is a form, though it is never sent
  frame.srcdoc = `<!doctype html><html lang="en">${policy(rules).outerHTML}<title>${title}</title><body>
    <script nonce="${nonce}">onmessage = (first) => { if (first.source !== parent) return; onmessage = null; ${script} }</script>`;
  const { port1: port, port2 } = new MessageChannel();
  const loaded = new Promise((resolve) => frame.addEventListener("load", resolve));
  Promise.all([given, loaded]).then(
    ([data]) => frame.contentWindow?.postMessage({ ...data, nonce }, "*", [port2]),
    (error) => port.onmessage && hear({ type: "broke", text: String(error) }),
  );

  let [since, messages, letters, fetching] = [0, 0, 0, 0];
  port.onmessage = async ({ data }) => {
    if (Date.now() > since + FLOOD_MS) [since, messages, letters] = [Date.now(), 0, 0];
    const size = typeof data === "string" ? data.length : Infinity;
    letters += size;
    if (++messages > MOST_MESSAGES || size > LONGEST_MESSAGE || letters > MOST_LETTERS || fetching > 200) return hear({ type: "flooding" });
    const message = Object(JSON.parse(data));
    if (message.type !== "file") return hear(message);
    fetching++;
    const bytes = await bytesOf(message.name).catch(() => {});
    fetching--;
    port.postMessage({ type: "file", id: message.id, bytes }, bytes ? [bytes] : []);
  };
  into.append(frame);
  return {
    frame,
    /** @param {Message} message */
    send(message) {
      since = 0;
      port.postMessage(message);
    },
    end() {
      port.onmessage = null;
      port.close();
      frame.remove();
    },
  };
}
