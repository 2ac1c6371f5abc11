// Cuts a booklet into numbered sheets as it goes to the printer. Browsers cannot look up the page that
// a chapter falls on, so this makes the pages itself. They fit both A4 and Letter.
{
  const WHOLE = "h2, h3, h4, p, li, tr, figure, .rules-callout, .rules-result, .rules-sheet, .rules-voice, .summary";
  const LEADS_ON = "h2, h3, h4, .admonition-title, thead tr";

  /** @param {string} tag @param {string} className @param {...(Node | string)} children */
  const make = (tag, className, ...children) => {
    const node = Object.assign(document.createElement(tag), { className });
    node.append(...children);
    return node;
  };

  /** The first thing that does not end in one of the sheet's two columns. @param {HTMLElement} columns */
  const firstLeftOver = (columns) => {
    const edge = columns.getBoundingClientRect().right;
    const blocks = [...columns.querySelectorAll(`:is(${WHOLE}):not(:is(${WHOLE}) *)`)].filter((each) => each.getClientRects().length);
    let cut = blocks.findIndex((each) => each.getBoundingClientRect().right > edge + 2);
    while (cut > 1 && blocks[cut - 1].matches(LEADS_ON)) cut--;
    return cut < 0 ? undefined : blocks[Math.max(cut, 1)];
  };

  /** Whether nothing to read comes before it in its parent. @param {Element} node @returns {boolean} */
  const opens = ({ previousElementSibling: before }) => !before || ((before.matches("caption") || !before.textContent?.trim()) && opens(before));

  /** Takes out everything from `block` on, inside copies of whatever holds it. @param {HTMLElement} columns @param {Element} block */
  const cutAt = (columns, block) => {
    let first = block;
    while (first.parentElement && first.parentElement !== columns && opens(first)) first = first.parentElement;
    const [list, head] = [first.parentElement, first.parentElement?.closest("table")?.tHead];
    const range = new Range();
    range.setStartBefore(first);
    range.setEnd(columns, columns.childNodes.length);
    const rest = range.extractContents();
    if (list instanceof HTMLOListElement) rest.querySelector("ol")?.setAttribute("start", `${list.start + list.children.length}`);
    if (head?.isConnected) rest.querySelector("table")?.prepend(head.cloneNode(true));
    return rest;
  };

  addEventListener("beforeprint", () => {
    const chapters = /** @type {HTMLElement} */ (document.querySelector(".booklet-chapters"));
    document.querySelector(".booklet-sheets")?.remove();
    const sheets = make("div", "booklet-sheets booklet-cutting");
    chapters.before(sheets);
    const copy = /** @type {HTMLElement} */ (chapters.cloneNode(true));
    for (const named of copy.querySelectorAll("[id]:not(svg *)")) named.id = `paper-${named.id}`;
    for (const link of copy.querySelectorAll('a[href^="#"]')) link.setAttribute("href", `#paper-${link.getAttribute("href")?.slice(1)}`);

    /** @type {Node[] | undefined} */
    let rest = [...copy.childNodes];
    for (let number = 2; rest; number++) {
      const columns = make("div", "booklet-columns", ...rest);
      const foot = make("p", "booklet-foot", make("span", "", chapters.dataset.foot ?? ""), make("span", "booklet-number", `${number}`));
      sheets.append(make("div", "booklet-sheet", columns, foot));
      const over = firstLeftOver(columns);
      rest = over && [cutAt(columns, over)];
    }
    sheets.classList.remove("booklet-cutting");

    for (const line of document.querySelectorAll(".booklet-cover li")) {
      const sheet = document.getElementById(`paper-${line.querySelector("a")?.hash.slice(1)}`)?.closest(".booklet-sheet");
      line.setAttribute("data-page", sheet?.querySelector(".booklet-number")?.textContent ?? "");
    }
  });
}
