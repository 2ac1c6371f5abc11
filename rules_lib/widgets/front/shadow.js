// marimo keeps each panel in a shadow root, which the document's styles and searches do not reach.

/** @param {Node} node */
function shadowOf(node) {
  const root = node.getRootNode();
  return root instanceof ShadowRoot ? root : null;
}

/** @param {Node} node */
export const rootOf = (node) => shadowOf(node) ?? document;

/**
 * Where to put a style, for it to reach `node`.
 * @param {Node} node
 */
export const headOf = (node) => shadowOf(node) ?? document.head;

/**
 * Where to put something that floats over the page, for it to have the styles of `node`.
 * @param {Node} node
 */
export const bodyOf = (node) => shadowOf(node) ?? document.body;

/** @param {CSSStyleSheet} sheet */
export function styleFrom(sheet) {
  const textContent = [...sheet.cssRules].map((rule) => rule.cssText).join("\n");
  return Object.assign(document.createElement("style"), { textContent });
}

/**
 * The elements that would style another window as `node` is styled.
 * @param {Node} node
 */
export function stylesOf(node) {
  const root = rootOf(node);
  return [...(root.adoptedStyleSheets ?? []).map(styleFrom), ...root.querySelectorAll("style, link[rel=stylesheet]")];
}

/**
 * As print.js, which can neither see into a shadow root nor hide what is around one.
 * @param {Element} button
 */
export function printFromShadow(button) {
  const printable = ".rules-printout, .rules-sheet";
  const sheet = shadowOf(button) && button.closest(`:has(${printable})`)?.querySelector(printable);
  if (!sheet) return;
  const frame = document.body.appendChild(Object.assign(document.createElement("iframe"), { hidden: true }));
  const paper = /** @type {Window} */ (frame.contentWindow);
  sheet.classList.add("rules-printing");
  paper.document.head.append(...stylesOf(button).map((style) => style.cloneNode(true)));
  paper.document.body.append(/** @type {Element} */ (button.closest("form")).cloneNode(true));
  sheet.classList.remove("rules-printing");
  paper.addEventListener("afterprint", () => frame.remove());
  paper.print();
}
