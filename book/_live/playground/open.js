// Inlined in a page whose cells can be edited. It fetches the editor at a press, or if cells are kept.
// It is a classic script because modules do not run from file://.
{
  const script = /** @type {HTMLElement} */ (document.currentScript);
  const bar = /** @type {HTMLElement} */ (document.querySelector(".playground-offer"));
  const places = [...document.querySelectorAll(".playground-place")];
  let [tries, busy] = [0, false];

  /** @param {number} [index] The cell to put the cursor in. */
  const edit = async (index) => {
    if (busy) return;
    busy = true;
    const top = () => places[index ?? 0].getBoundingClientRect().top;
    try {
      // A browser remembers an import that failed, by its address.
      const { start } = await import(new URL(`${script.dataset.editor}${tries ? `?try=${tries}` : ""}`, location.href).href);
      const before = top();
      const notebook = start(bar);
      if (index === undefined) return;
      scrollBy(0, top() - before);
      notebook.places[index].cells[0]?.focus();
    } catch (error) {
      console.warn(error);
      [tries, busy] = [tries + 1, false];
      const why = location.protocol === "file:" ? "This page was opened as a file. Run “rulebook serve”." : "Check your connection, then try again.";
      bar.querySelector("span")?.replaceChildren(`The editor did not load. ${why}`);
      bar.scrollIntoView({ block: "nearest" });
    }
  };

  bar.hidden = false;
  bar.querySelector("button")?.addEventListener("click", () => edit(0));
  for (const [index, place] of places.entries()) {
    const button = Object.assign(document.createElement("button"), { className: "playground-edit", textContent: "Edit", onclick: () => edit(index) });
    button.ariaLabel = `Edit cell ${index + 1}`;
    place.querySelector(".cell_input")?.prepend(button);
  }
  try {
    // The key is as in kept.js.
    if (localStorage.getItem(`${document.documentElement.dataset.book} cells ${location.pathname.replace(/\.html$/, "")}`)) edit();
  } catch {
    // With storage blocked, nothing is kept.
  }
}
