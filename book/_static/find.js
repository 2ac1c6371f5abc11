// The search box. Its library and the answers arrive when it is first used, as classic scripts,
// because neither modules nor fetch work from file://.
"use strict"; // or the functions in this block would be globals
{
  const form = document.querySelector(".find");
  const [box, close, results, status, list] = ["input", "button", ".find-results", "[role=status]", "ul"].map((each) => form.querySelector(each));
  const { game } = document.body.dataset;
  const root = new URL(document.documentElement.dataset.content_root, location.href);
  const atTable = document.querySelector(".rules-tabletop") !== null;
  let ranking;

  const make = (tag, className, ...children) => {
    const node = Object.assign(document.createElement(tag), { className });
    node.append(...children);
    return node;
  };
  const script = (src) => new Promise((onload, onerror) => document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror })));

  function row({ kind, game: slug = "", name, answer, address, whose, template, follows }) {
    const place = tallGrassAnswers.games[slug] ?? { word: "Glossary", species: "Pokédex", move: "Pokédex", type: "Pokédex", "made-up": "Made up" }[kind] ?? "The book";
    const tags = [make("span", "find-game", place)];
    if (whose) tags.push(" ", make("span", `rules-badge ${whose === "House rule" ? "rules-house" : "rules-ruling"}`, whose));
    const link = make("a", `game-${slug}`, make("strong", "", name), " ", make("span", "find-tags", ...tags), " ", make("span", "find-answer", window.tallGrassWording?.worded(follows, template) ?? answer));
    link.href = new URL(address, root);
    if (atTable) link.target = "_blank";
    return make("li", "", link);
  }

  function say(text, unseen = "") {
    status.replaceChildren(text, make("span", "find-unseen", unseen));
  }

  // Only a reader who has a pack fetches the script that searches it.
  let madeUpScript;
  async function loadMadeUp() {
    const packs = (await window.tallGrassSettings?.under("v3/packs/")) ?? {};
    if (!Object.keys(packs).length) return;
    madeUpScript ??= script(form.dataset.madeUp).catch(() => (madeUpScript = undefined));
    await madeUpScript;
    return window.tallGrassMadeUp?.(packs);
  }

  let latest = 0;
  async function show() {
    const turn = ++latest;
    form.classList.add("find-open");
    results.hidden = false;
    if (!ranking) say("Getting the rules…");
    ranking ??= Promise.all([form.dataset.ranking, form.dataset.answers].map(script)).then(() => tallGrassRanking.ranker(tallGrassAnswers));
    const rank = await ranking.catch(() => (ranking = undefined));
    if (!rank) return say("The search could not load. Check your connection, and type again.");
    await window.tallGrassWording?.ready();
    const madeUp = await loadMadeUp();
    if (turn !== latest) return; // drawing twice would take the keyboard off a result
    const typed = box.value.trim();
    const found = typed ? (madeUp?.among(rank(typed, game), typed) ?? rank(typed, game)) : [];
    list.replaceChildren(...found.map(row));
    results.scrollTop = 0;
    if (!typed) say("Ask in your own words, like “who goes first”.");
    else if (!found.length) say("Nothing yet. Try another word, like “catch” or “critical”.");
    else say(`${found.length} found.${atTable ? " Each opens in a new tab, so your game stays here." : ""}`, ` First: ${found[0].name}. ${list.querySelector(".find-answer").textContent}`);
  }

  function hide() {
    form.classList.remove("find-open");
    results.hidden = true;
  }

  let cameFrom;
  function leave() {
    document.activeElement.blur();
    cameFrom?.focus({ preventScroll: true });
    hide();
  }

  box.addEventListener("focus", ({ relatedTarget }) => {
    if (form.contains(relatedTarget)) return;
    cameFrom = relatedTarget;
    box.select();
    if (box.value || ranking) show();
  });
  // Tabbing past the box is not using it, and fetches nothing.
  for (const use of ["input", "click"]) box.addEventListener(use, show);
  close.addEventListener("click", leave);
  // A phone's keyboard hides half of the answers, and its Search key is the way to put it away.
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    await show();
    list.querySelector("a")?.focus();
  });
  list.addEventListener("click", hide);
  form.addEventListener("keydown", (event) => {
    const stops = [box, ...list.querySelectorAll("a")];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.key === "Escape") leave();
    else if (step) stops[stops.indexOf(document.activeElement) + step]?.focus();
    else return;
    event.preventDefault();
  });
  for (const away of ["pointerdown", "focusin"]) addEventListener(away, ({ target }) => form.contains(target) || hide());

  if (document.querySelector(".find-door")) {
    box.value = new URLSearchParams(location.search).get("q") ?? "";
    box.focus();
    show();
  }
}
