// Changes a panel's DOM to match new HTML in place, so that focus, open folds, a half-typed
// number and the drawn chart all survive a redraw.

const CONTROLS = "input:not([type=file]), select, textarea";
const keyOf = (node) => `${node.nodeName}:${node.dataset?.key ?? ""}`;

function copyAttributes(node, wanted) {
  // The reader opens and closes folds, and plotly adds classes to a chart.
  const theirs = node.matches("details") ? "open" : node.dataset.figure ? "class" : "";
  for (const name of node.getAttributeNames()) {
    if (name !== theirs && !wanted.hasAttribute(name)) node.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (name !== theirs && node.getAttribute(name) !== value) node.setAttribute(name, value);
  }
}

const isTicked = ({ type }) => type === "checkbox" || type === "radio";
const heldBy = (control) => (isTicked(control) ? control.defaultChecked : control.value);
const controlsIn = (node) => (node.matches(CONTROLS) ? [node] : node.querySelectorAll(CONTROLS));

function hold(control, value) {
  const part = isTicked(control) ? "checked" : "value";
  if (control[part] !== value && control.dataset.typing === undefined) control[part] = value;
}

/** `settled` is false while Python has yet to hear of the reader's latest change. */
export function morph(node, wanted, settled) {
  if (node.nodeType !== Node.ELEMENT_NODE) {
    if (node.nodeValue !== wanted.nodeValue) node.nodeValue = wanted.nodeValue;
    return;
  }
  if (node.classList.contains("rules-printing")) wanted.classList.add("rules-printing"); // as print.js has it
  // Most of a panel is as it was. But what a control holds is not in its attributes.
  if (node.isEqualNode(wanted)) {
    const twins = controlsIn(wanted);
    if (settled) controlsIn(node).forEach((control, place) => hold(control, heldBy(twins[place])));
    return;
  }
  if (node.dataset.typing !== undefined) wanted.dataset.typing = "";
  // The chart that the page was published with is true only of the opening figure.
  if (node.dataset.figure !== wanted.dataset.figure) node.querySelector(".rules-sketch")?.remove();
  copyAttributes(node, wanted);
  if (node.dataset.figure) return;

  const value = node.matches(CONTROLS) ? heldBy(wanted) : null; // before its options are taken
  morphChildren(node, [...wanted.childNodes], settled);
  if (value !== null && settled) hold(node, value);
}

/** As Map.groupBy, which Safari lacks before 17.4. */
export function grouped(things, keyOf) {
  const groups = new Map();
  for (const thing of things) {
    const key = keyOf(thing);
    if (groups.has(key)) groups.get(key).push(thing);
    else groups.set(key, [thing]);
  }
  return groups;
}

function morphChildren(parent, children, settled) {
  const spare = grouped(parent.childNodes, keyOf);
  const matches = children.map((child) => spare.get(keyOf(child))?.shift());
  for (const stale of [...spare.values()].flat()) stale.remove();
  // Text gives way to elements, because moving an element would take its focus.
  let next = parent.firstChild;
  children.forEach((child, place) => {
    const node = matches[place] ?? child;
    if (node !== child) morph(node, child, settled);
    while (node.nodeType === Node.ELEMENT_NODE && node.parentNode === parent && next.nodeType !== node.nodeType) {
      const text = next;
      next = next.nextSibling;
      text.remove();
    }
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  });
}
