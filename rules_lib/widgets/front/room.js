// Loads the host's script, but only once a table has a room open or wants one.

/** @typedef {{ connect(): void, hear(news: object): void, disconnect(how: { forget: boolean }): void, close(): void }} Hosting */

const RETRY_MS = 5000;

/**
 * The site's address. A notebook has none, so there the game master gives one.
 * @param {HTMLElement | null} room
 */
function siteFor(room) {
  const root = document.getElementById("live-cells") && document.documentElement.dataset.content_root;
  return room && root ? new URL(root, location.href).href : (room?.dataset.book ?? "");
}

/**
 * @param {HTMLFormElement} form
 * @param {{ send(message: object): void, signal?: AbortSignal }} panel `send` does nothing while there is no Python.
 */
export function watchRoom(form, { send, signal }) {
  /** @type {Hosting | undefined} */
  let hosting;
  let [site, visit, connected] = ["", 0, false];
  /** @param {object} room */
  const tell = (room) => send({ room });

  /** @param {number} own */
  async function load(own, tries = 0) {
    try {
      // A browser may remember that an address failed.
      const { hostTable } = await import(new URL(`_static/room/host.js${tries ? `?try=${tries}` : ""}`, site).href);
      if (own !== visit) return;
      hosting = hostTable(site, tell);
      if (connected) hosting?.connect();
    } catch {
      if (own !== visit) return;
      if (!tries) tell({ kind: "start", found: { relay: "", books: [] } });
      tell({ kind: "status", state: "lost", link: "" });
      setTimeout(() => own === visit && load(own, tries + 1), RETRY_MS);
    }
  }

  /** @param {string} wanted */
  function hostAt(wanted) {
    if (wanted === site) return;
    hosting?.close();
    [hosting, site, visit] = [undefined, wanted, visit + 1];
    if (site) load(visit);
  }

  signal?.addEventListener("abort", () => hostAt(""));
  return {
    /** After each redraw. */
    follow() {
      if (!signal?.aborted) hostAt(siteFor(form.querySelector("[data-room]")));
      if (!connected) hosting?.connect();
      connected = true;
    },
    /**
     * As `setTimeout`, which a hidden tab slows to a crawl. Phones may be waiting for this one's long work.
     * @param {() => void} act
     */
    soon(act) {
      if (!hosting) return setTimeout(act);
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => {
        port1.close();
        act();
      };
      port2.postMessage(null);
    },
    /** @param {object} news */
    hear: (news) => hosting?.hear(news),
    /** @param {{ forget: boolean }} how */
    disconnect(how) {
      connected = false;
      hosting?.disconnect(how);
    },
  };
}
