// A Print button prints only the sheet that it belongs to. The book loads this on every page.

globalThis.rulesPrinting ??= (addEventListener("click", ({ target }) => {
  const PRINTABLE = ".rules-printout, .rules-sheet";
  const sheet = target.closest?.("[data-print]")?.closest(`:has(${PRINTABLE})`)?.querySelector(PRINTABLE);
  if (!sheet) return;
  sheet.classList.add("rules-printing");
  addEventListener("afterprint", () => sheet.classList.remove("rules-printing"), { once: true });
  print();
}), true);
