// Copying, and files. These must happen within the reader's own click, so they cannot wait for Python.

const CHAT_MESSAGE = 2000; // as in store/codes.py
const LONGEST_PROMPT = 2000; // Chrome cuts the middle out of a longer one
const THIS_DEVICE = ["localhost", "127.0.0.1", "[::1]"];
const SHARED = /^#share(?:=|%3D)(.*)/i;
const base64 = (bytes) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));

/** The code in this page's address, or null. */
export const sharedCode = () => location.hash.match(SHARED)?.[1] ?? null;

/** Once a link has been answered, a reload must not ask again. */
export function forgetLink() {
  if (sharedCode() !== null) history.replaceState(history.state, "", location.pathname + location.search);
}

/** The folder that holds each game's pages. A notebook's address opens nowhere else. */
export const bookAddress = () => (document.getElementById("live-cells") ? new URL("..", location.href).href : "");

/** A notebook's own address opens nowhere else, and may hold its token. Its links go to the book at `site`. */
function linkTo(code, panel, site) {
  const page = bookAddress() ? location.origin + location.pathname : `${site}open.html?panel=${encodeURIComponent(panel)}`;
  return `${page}#share=${code}`;
}

function sayBeside(button, words) {
  const status = button?.closest(":has([data-copied])")?.querySelector("[data-copied]");
  if (status) status.textContent = words;
}

/** For a plain http address, which has no clipboard, and for a chat app's browser, which may refuse it. */
function copiedTheOldWay(text) {
  let copied = false;
  const fill = (event) => (event.clipboardData.setData("text/plain", text), event.preventDefault(), (copied = true));
  document.addEventListener("copy", fill);
  document.execCommand("copy");
  document.removeEventListener("copy", fill);
  return copied;
}

/** `done` is said beside the button. */
export async function copyText(button, text, done) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    if (copiedTheOldWay(text)) return sayBeside(button, done);
    if (text.length <= LONGEST_PROMPT) return prompt("Copy this:", text);
    download({ name: "tall-grass.txt", text, type: "text/plain" });
    return sayBeside(button, "This browser would not copy it. Look for tall-grass.txt among your downloads.");
  }
  sayBeside(button, done);
}

/** `coming` gives the text, or null if there is none. Safari copies it only if asked now, within the click. */
export async function copyComing(button, coming) {
  try {
    const blob = coming.then((text) => (text === null ? Promise.reject() : new Blob([text], { type: "text/plain" })));
    blob.catch(() => {}); // a browser with no ClipboardItem never looks at it
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    sayBeside(button, "Copied.");
  } catch {
    const text = await coming;
    if (text !== null) await copyText(button, text, "Copied.");
  }
}

/** A page with only the link on it, for a chat that takes a file but not a message that long. */
function linkPage(link) {
  const anchor = Object.assign(document.createElement("a"), { href: link, textContent: bookAddress() ? `Open “${document.title}”` : "Open it in the book" });
  return `<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width"><h1>${anchor.outerHTML}</h1>`;
}

export function copy(button, site = "") {
  const { copy: what, code, game, text, done } = button.dataset;
  if (what === "text") return copyText(button, text, done);
  if (what === "result") {
    return copyText(button, `${game}: ${button.closest("form").querySelector(".rules-answer").textContent}`, "Result copied.");
  }
  const link = linkTo(code, button.dataset.opensIn ?? button.closest("form").dataset.panel, site);
  const toPaste = !bookAddress() && (!site || THIS_DEVICE.includes(new URL(site).hostname));
  const how = toPaste ? " A notebook has no web address, so they must paste it at any table in the book, under “Bring something in”." : "";
  if (what === "file" && toPaste) return download({ name: "tall-grass-link.txt", text: link, type: "text/plain" }), sayBeside(button, `Saved.${how}`);
  if (what === "file") return download({ name: "tall-grass-link.html", text: linkPage(link), type: "text/html" });
  const tooLong = link.length > CHAT_MESSAGE ? " It is too long for Discord, so send it there as a file." : "";
  return copyText(button, link, `Link copied.${how}${tooLong}`);
}

/** A file that is past the limit is named, but not read. */
export async function chosenFile(input) {
  const [file] = input.files;
  const fits = file.size <= Number(input.dataset.most);
  const data = fits ? base64(new Uint8Array(await file.arrayBuffer())) : "";
  input.value = ""; // so that choosing it again is noticed
  return { size: file.size, data };
}

export function download({ name, text, type = "application/json" }) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
