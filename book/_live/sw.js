// Keeps one whole edition of the book for reading offline. The build puts EDITION and FILES
// (each path with its hash) above this, so that a new edition is a new script.

const root = new URL(registration.scope);
const FAMILY = `tall-grass ${root.pathname} `;
const PATIENCE_MS = 300;
const BACK_OFF_MS = 30_000;
const ANY = { ignoreVary: true };
let superseded = false;
let slowUntil = 0;
let patchyUntil = 0;

// The hashes make it all or nothing: a file from another edition fails the whole install.
addEventListener("install", (event) => {
  const requests = Object.entries(FILES).map(([path, integrity]) => {
    const cache = path.startsWith("_static/live/") ? "default" : "no-cache";
    return new Request(new URL(path, root), { integrity, cache, priority: "low" });
  });
  const filling = caches.open(FAMILY + EDITION).then((cache) => cache.addAll(requests));
  event.waitUntil(filling.then(() => skipWaiting()));
});

// The last whole edition stays too, for the tabs that are still showing it.
addEventListener("activate", (event) => {
  async function tidy() {
    const others = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== FAMILY + EDITION);
    const sizes = await Promise.all(others.map(async (name) => (await (await caches.open(name)).keys()).length));
    const last = others.findLast((_, place) => sizes[place]);
    await Promise.all(others.filter((name) => name !== last).map((name) => caches.delete(name)));
    await clients.claim();
  }
  event.waitUntil(tidy());
});

/** A page waits only a moment to hear of a new edition, and not at all on a link that was slow. */
async function lookForEdition() {
  const asking = fetch(new URL("edition.txt", root), { cache: "no-store" }).then(
    async (response) => {
      const latest = (await response.text()).trim();
      superseded = response.ok && /^[0-9a-f]+$/.test(latest) && latest !== EDITION;
    },
    () => (superseded = false),
  );
  if (Date.now() < slowUntil) return;
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, "late"));
  if ((await Promise.race([asking, late])) === "late") slowUntil = Date.now() + BACK_OFF_MS;
}

// A response that a host redirected, as some do to drop ".html", may not answer a navigation.
const plain = (response) => (response?.redirected ? new Response(response.body, response) : response);

async function savedPage(url) {
  const path = url.pathname.replace(/\/$/, "/index.html");
  const cache = await caches.open(FAMILY + EDITION);
  return plain((await cache.match(path, ANY)) ?? (await cache.match(`${path}.html`, ANY)));
}

async function page(request, url) {
  await lookForEdition();
  const kept = await savedPage(url);
  if (kept && (!superseded || Date.now() < patchyUntil)) return kept;
  return fetch(request, { cache: "no-cache" }).catch((error) => kept ?? Promise.reject(error));
}

/** The link failed between a new page and its parts, so show the saved page, which is whole. */
async function fallBack(clientId) {
  const tab = await clients.get(clientId);
  if (tab?.type !== "window" || !(await savedPage(new URL(tab.url)))) return;
  if (Date.now() < patchyUntil) return; // once, so that a reload can never loop
  patchyUntil = Date.now() + BACK_OFF_MS;
  tab.postMessage("reload");
}

// A page names its own edition in each address: by "?v=", or by the runtime's folder.
async function part(request, url, clientId) {
  const named = url.searchParams.get("v") ?? EDITION;
  const only = url.pathname.includes("/_static/live/") ? {} : { cacheName: FAMILY + named };
  const kept = await caches.match(url.pathname, { ...only, ...ANY });
  if (kept) return kept;
  const response = await fetch(request).catch(async (error) => {
    if (named !== EDITION && error.name !== "AbortError") await fallBack(clientId);
    throw error;
  });
  // sympy is too big to save for everyone, so it is saved for a reader who has used it.
  if (response.ok && url.pathname.endsWith("/sympy.zip")) {
    await (await caches.open(FAMILY + EDITION)).put(url.pathname, response.clone()).catch(() => {});
  }
  return response;
}

addEventListener("fetch", (event) => {
  const { request } = event;
  const url = new URL(request.url);
  if (request.method !== "GET" || !url.href.startsWith(root.href)) return;
  event.respondWith((request.mode === "navigate" ? page : part)(request, url, event.clientId));
});
