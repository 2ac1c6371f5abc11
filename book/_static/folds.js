// Opens a page's fold for a link that leads into it, and opens them all for the printer.
{
  const reveal = () => {
    const target = document.querySelector("main .page-fold:not([open]) :target");
    target?.closest(".page-fold")?.setAttribute("open", "");
    target?.scrollIntoView();
  };
  addEventListener("hashchange", reveal);
  addEventListener("load", reveal);

  addEventListener("beforeprint", () => {
    for (const fold of document.querySelectorAll(".page-fold:not([open])")) {
      fold.setAttribute("open", "");
      addEventListener("afterprint", () => fold.removeAttribute("open"), { once: true });
    }
  });
}
