// Opens a glossary word's meaning beside it. The meanings are read from the glossary's own page.
"use strict"; // or the functions in this block would be globals
{
  const glossary = new URL(document.currentScript.dataset.glossary, location.href);
  const { gameName } = document.body.dataset;
  const isTerm = (link) => link.hash && link.origin + link.pathname === glossary.origin + glossary.pathname;
  const addressOf = (name) => new URL(`${glossary.pathname}#${name}`, glossary);
  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
  let reading;
  let card;

  async function read() {
    const response = await fetch(glossary);
    if (!response.ok) throw new Error(response.statusText);
    return new DOMParser().parseFromString(await response.text(), "text/html");
  }

  /** Where the games differ, only this page's game is shown. */
  function meaning(entry) {
    const lines = [...entry.querySelectorAll("li")];
    const ours = lines.filter((line) => [...line.querySelectorAll("strong")].some(({ textContent }) => textContent.replace(":", "") === gameName));
    const parts = [...entry.querySelectorAll(":scope > p"), ...(gameName ? ours : lines).flatMap((line) => [...line.children])];
    return parts.map((part) => document.importNode(part, true));
  }

  function open(link, entry, address) {
    card?.remove();
    card = make("div", { className: "rules-mark-card term-card", popover: "auto", role: "dialog" });
    const name = entry.querySelector("h2").firstChild.textContent;
    const close = make("button", { type: "button", textContent: "✕", ariaLabel: "Close", autofocus: true, onclick: () => card.hidePopover() });
    const words = make("div", { id: "term-meaning" });
    const more = make("p");
    words.append(...meaning(entry));
    window.tallGrassWording?.reword(words);
    more.append(make("a", { href: address, textContent: "See it in the glossary" }));
    card.append(close, make("p", { className: "term-name", textContent: name }), words, more);
    card.ariaLabel = name;
    card.setAttribute("aria-describedby", words.id);
    for (const each of card.querySelectorAll("a")) {
      each.href = new URL(each.getAttribute("href"), glossary);
      if (document.querySelector(".rules-tabletop")) each.target = "_blank";
    }
    document.querySelector("main").append(card);
    card.showPopover({ source: link });
  }

  document.querySelector("main").addEventListener("click", async (event) => {
    const link = event.composedPath().find((node) => node.matches?.("a[href], a[data-href]"));
    const address = link && new URL(link.href || link.dataset.href, location.href);
    if (!link || !isTerm(address) || card?.contains(link) || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const page = await (reading ??= read()).catch(() => (reading = undefined));
    const entry = page?.getElementById(address.hash.slice(1));
    if (entry) open(link, entry, address);
    else if (document.querySelector(".rules-tabletop")) window.open(address); // a table must stay open
    else location.assign(address); // as from file://, where a page may not read another
  });

  for (const link of document.querySelectorAll("main a[href]")) if (isTerm(link)) link.ariaHasPopup = "dialog";

  // A word in a fight's news. Its link is in a shadow tree, which front/morph.js never sees.
  const look = new CSSStyleSheet();
  look.replaceSync(`a { color: inherit; text-decoration: underline dotted var(--rules-accent) 2px; text-underline-offset: 0.15em; cursor: pointer; }
    a:focus-visible { outline: 3px solid var(--rules-ink); } @media print { a { text-decoration: none; } }`);
  customElements.define("rules-term", class extends HTMLElement {
    static observedAttributes = ["name"];
    #link = make("a");

    constructor() {
      super();
      this.#link.append(make("slot"));
      const shadow = this.attachShadow({ mode: "open" });
      shadow.adoptedStyleSheets = [look];
      shadow.append(this.#link);
    }

    attributeChangedCallback() {
      const address = addressOf(this.getAttribute("name"));
      // A link may not sit inside a fold's button. There it takes a tap, and the log has it for keys.
      if (this.closest("summary")) this.#link.dataset.href = address;
      else Object.assign(this.#link, { href: address, ariaHasPopup: "dialog" });
    }
  });
}
