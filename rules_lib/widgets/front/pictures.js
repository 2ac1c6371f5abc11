// Finds the outline of each picture that a panel names. A built page has those that it opens with.
import { grouped } from "./morph.js";
import { headOf, rootOf } from "./shadow.js";

const BUNDLES = 128; // as in publishing/runtime.py
export const bundleOf = (name) => [...name].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % BUNDLES;

function had(root = document) {
  const byRoot = (globalThis.rulesPictures ??= new WeakMap());
  if (!byRoot.has(root)) byRoot.set(root, new Set(root.querySelector("style[data-pictures]")?.dataset.pictures.split(" ")));
  return byRoot.get(root);
}

/** The built book keeps a few outlines to a style sheet, in `folder`. */
export function picturesFromSite(folder, names) {
  for (const [bundle, some] of grouped(names, bundleOf)) {
    const href = new URL(`pictures/${bundle}.css`, folder).href;
    const link =
      [...document.querySelectorAll("link")].find((each) => each.href === href) ??
      document.head.appendChild(Object.assign(document.createElement("link"), { rel: "stylesheet", href }));
    // The next redraw tries again.
    link.addEventListener("error", () => (link.remove(), some.forEach((name) => had().delete(name))));
  }
}

/** In a notebook the kernel sends them. */
export function addPictures(css, form) {
  headOf(form).appendChild(document.createElement("style")).textContent = css;
}

export function findPictures(within, load, form) {
  const named = new Set([...within.querySelectorAll("[data-picture]")].map((each) => each.dataset.picture));
  const missing = [...named].filter((name) => !had(rootOf(form)).has(name));
  missing.forEach((name) => had(rootOf(form)).add(name));
  if (missing.length) load(missing);
}
