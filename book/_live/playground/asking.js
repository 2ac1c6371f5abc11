// Inside a sandbox nothing can be fetched, so the page is asked for each of the book's files.

/** @typedef {{ type: string } & Record<string, any>} Message */

/**
 * @param {MessagePort} port
 * @param {(message: Message) => void} hear Takes everything else that the page says.
 * @returns {(name: string) => Promise<ArrayBuffer>}
 */
export function asking(port, hear) {
  /** @type {Map<number, (bytes: ArrayBuffer | null) => void>} */
  const waiting = new Map();
  let asked = 0;
  port.onmessage = ({ data }) => {
    if (data.type !== "file") return hear(data);
    waiting.get(data.id)?.(data.bytes);
    waiting.delete(data.id);
  };
  return (name) =>
    new Promise((resolve, reject) => {
      waiting.set(++asked, (bytes) => (bytes ? resolve(bytes) : reject(new Error(`${name} did not load.`))));
      port.postMessage(JSON.stringify({ type: "file", id: asked, name }));
    });
}
