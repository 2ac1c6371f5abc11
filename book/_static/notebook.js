// Saves a page as a notebook. A site may be put anywhere, so only now is its address known.

const UNKNOWN = "https://book.invalid/"; // as in publishing/wheels.py

/** Its path is spelt so that it is safe in JSON, Python, Markdown and a shell. */
function siteAddress() {
  const { origin, pathname } = new URL("..", import.meta.url);
  return origin + pathname.replace(/[^\w/.%~-]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`);
}

/**
 * The text of a built notebook, with this site's address in its links and its install cell.
 * @param {string} address
 */
export async function fetchNotebook(address) {
  const response = await fetch(address, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${address} did not load: HTTP ${response.status}`);
  return (await response.text()).replaceAll(UNKNOWN, siteAddress());
}

/** @param {string} address */
export async function saveNotebook(address) {
  const href = URL.createObjectURL(new Blob([await fetchNotebook(address)], { type: "application/x-ipynb+json" }));
  Object.assign(document.createElement("a"), { href, download: address.split("/").at(-1) }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
