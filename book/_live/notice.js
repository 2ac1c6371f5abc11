/**
 * Say something at the foot of the page.
 * @param {string} text
 * @param {Record<string, () => void>} offers Buttons to put before Close, as what each does by its label.
 * @returns {() => void} Takes it away, unless something else has been said since.
 */
export function tell(text, offers = {}) {
  const notice = document.getElementById("notice");
  const buttons = Object.entries({ ...offers, Close: () => notice?.replaceChildren() });
  const drawn = buttons.map(([textContent, onclick]) => Object.assign(document.createElement("button"), { textContent, onclick }));
  notice?.replaceChildren(text, ...drawn.flatMap((button) => [" ", button]));
  return () => drawn[0].isConnected && notice?.replaceChildren();
}
