// Copying, and files. These must happen within the reader's own click, so they cannot wait for Python.

const base64 = (bytes) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));

function linkTo(json) {
  const code = base64(new TextEncoder().encode(json)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `${location.origin}${location.pathname}#share=${code}`;
}

export async function copyText(form, text, done) {
  try {
    await navigator.clipboard.writeText(text);
    form.querySelector("[data-copied]").textContent = done;
  } catch {
    prompt("Copy this:", text); // a plain http address has no clipboard
  }
}

export function copy(button) {
  const form = button.closest("form");
  const { link, game } = button.dataset;
  if (link) return copyText(form, linkTo(link), "Link copied.");
  return copyText(form, `${game}: ${form.querySelector(".rules-answer").textContent}`, "Result copied.");
}

/** A file that is past the limit is named, but not read. */
export async function chosenFile(input) {
  const [file] = input.files;
  const fits = file.size <= Number(input.dataset.most);
  const data = fits ? base64(new Uint8Array(await file.arrayBuffer())) : "";
  input.value = ""; // so that choosing it again is noticed
  return { size: file.size, data };
}

export function download({ name, text }) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
