// The arrow keys, Home and End move along a row of tabs. Enter or Space opens one.

/** @param {KeyboardEvent} press */
export function moveAmongTabs(press) {
  const from = press.target;
  if (!(from instanceof HTMLElement) || !from.matches("[role=tab]") || press.altKey || press.metaKey) return;
  /** @type {HTMLElement[]} */
  const tabs = [...(from.parentElement?.querySelectorAll("button") ?? [])];
  const place = tabs.indexOf(from);
  const to = { ArrowLeft: place - 1, ArrowRight: place + 1, Home: 0, End: -1 }[press.key];
  if (to === undefined) return;
  press.preventDefault();
  tabs.at(to % tabs.length)?.focus();
}
