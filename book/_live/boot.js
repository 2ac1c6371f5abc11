// Inlined at the top of each page that has panels, so that Python starts before anything else
// loads. It is a classic script because modules do not run from file://.
(() => {
  if (window.tooOldForPanels) return;
  const folder = new URL(document.currentScript.dataset.runtime, location.href);
  const drawn = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  const live = { folder, drawn, inbox: [], onMessage: (message) => live.inbox.push(message) };

  // The page is published as "failed", which is the truth without JavaScript.
  new MutationObserver((_, observer) => {
    if (!document.body) return;
    observer.disconnect();
    document.body.dataset.live = "starting";
  }).observe(document.documentElement, { childList: true });

  // Until Python is live a panel shows its example, which a reader must not take for their own.
  drawn.then(async () => {
    const linked = /^#share/i.test(location.hash);
    for (const form of document.querySelectorAll("[data-live=starting] .live-slot > .rules-panel")) {
      const reads = form.dataset.reads.split(" ").filter(Boolean);
      const takesLink = linked && (form.querySelector(".rules-share") || form.matches(".rules-tabletop"));
      const stored = takesLink ? [true] : await Promise.all(reads.map((prefix) => window.tallGrassSettings?.has(prefix)));
      if (!stored.includes(true) || live.answered || document.body.dataset.live !== "starting") continue;
      const flag = Object.assign(document.createElement("p"), { className: "rules-flag" });
      flag.textContent = takesLink ? "Opening your link…" : "Loading what you saved…";
      form.querySelector(".rules-lead").append(flag);
      form.classList.add("rules-stale");
    }
  });

  live.fail = async (reason) => {
    await drawn;
    document.body.dataset.live = "failed";
    for (const slot of document.querySelectorAll(".live-slot")) {
      slot.querySelector(".rules-body")?.setAttribute("disabled", "");
      slot.querySelector(".rules-flag")?.replaceChildren(slot.querySelector("[aria-busy]") ? "Old answer" : "This is only the book's example");
      const status = slot.querySelector(".rules-status");
      if (status) status.textContent = `The controls are off because ${reason}`;
    }
  };
  live.broke = (detail) => {
    console.error(detail);
    live.fail("the dice could not load. Check your connection, then reload the page.");
  };
  if (location.protocol === "file:") {
    return live.fail("this page was opened as a file. Run “rulebook serve”, or put it on a web host.");
  }

  const script = new URL("worker.js", folder);
  const { book } = document.documentElement.dataset;
  const GENERATION = `${book}-worker`;
  let port, opening;
  const connect = (next) => {
    port = next;
    port.onmessage = ({ data }) => live.onMessage(data);
    if (opening) port.postMessage(opening);
  };
  live.startOwn = () => {
    const worker = new Worker(script, { type: "module", name: book });
    worker.onerror = (event) => live.broke(event.message ?? "The worker did not load.");
    connect(worker);
  };
  live.send = (message) => {
    if (message.type === "open") opening = message; // the fallback needs to hear it too
    port.postMessage(message);
  };
  // No page can end a shared worker, so later pages are sent to one of another name.
  live.leave = ({ stuck }) => {
    port.onmessage = opening = null;
    if (port instanceof Worker) return port.terminate();
    port.postMessage({ type: "close" });
    try { if (stuck) localStorage.setItem(GENERATION, Date.now()); } catch {}
  };
  try {
    // One Python for all tabs, kept alive across a page turn. The folder is named by the build.
    let name = `${book} ${folder.pathname}`;
    try { name += localStorage.getItem(GENERATION) ?? ""; } catch {}
    const shared = new SharedWorker(script, { type: "module", name, extendedLifetime: true });
    shared.onerror = () => port === shared.port && live.startOwn();
    connect(shared.port);
  } catch {
    try {
      live.startOwn();
    } catch (error) {
      return live.broke(error);
    }
  }
  import(new URL("page.js", folder)).then(({ start }) => start(live)).catch(live.broke);
})();
