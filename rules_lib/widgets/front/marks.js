// The switch on a mark's card. It writes the table's ruling to storage, which panels and tabs follow.
// It is a classic script because modules do not run from file://.
(() => {
  const settings = window.tallGrassSettings;
  if (!settings || !document.querySelector(".rules-mark-card [data-key]")) return;
  const switches = () => document.querySelectorAll(".rules-mark-card [data-key]");
  const say = (group, text) => (group.querySelector("[role=status]").textContent = text);

  /** The mark says when the table has left the book's reading. */
  async function show() {
    const stored = await settings.under("v1/rulings/");
    for (const group of switches()) {
      const [book, ...others] = group.querySelectorAll("input");
      const chosen = others.find(({ value }) => value === stored[group.dataset.key]);
      (chosen ?? book).checked = true;
      const mark = document.querySelector(`.rules-mark[popovertarget="${group.closest("[popover]").id}"]`);
      if (chosen) mark.dataset.table = chosen.nextElementSibling.textContent;
      else delete mark.dataset.table;
    }
  }

  async function choose(group, input) {
    try {
      await settings.set(group.dataset.key, input.defaultChecked ? null : input.value);
      say(group, "Saved. The whole book now plays it that way.");
    } catch {
      say(group, "This browser's storage is full or blocked. Nothing was changed.");
    }
    show();
  }

  for (const group of switches()) {
    group.disabled = false;
    say(group, "A change holds for all of this game's pages.");
    group.addEventListener("change", ({ target }) => choose(group, target));
  }
  settings.watch(show);
  addEventListener("pageshow", show);
  show();
})();
