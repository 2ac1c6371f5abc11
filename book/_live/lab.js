// A JupyterLab extension, in the form that JupyterLab loads, so that it needs no build step.
// It gives the book's pages the book's look, and runs each one when it is opened.
(() => {
  const here = document.currentScript.src;
  const seen = new WeakSet();

  async function wake(page, commands, shell) {
    const [top, folder] = page?.context?.path.split("/") ?? [];
    // Only the book's own pages run unasked, never a notebook that someone put beside them.
    if (top !== "book" || !page.sessionContext || !PAGES.includes(page.context.path)) return;
    await Promise.all([page.revealed, page.context.ready]);
    page.addClass("rules-page");
    page.addClass(`game-${folder}`);
    await page.sessionContext.ready;
    if (seen.has(page) || shell.currentWidget !== page) return;
    seen.add(page);

    const { content: notebook, context } = page;
    const view = notebook.node.querySelector(".jp-WindowedPanel-outer");
    const edited = context.model.dirty;
    const place = { cell: notebook.activeCellIndex, top: view.scrollTop };
    // Running selects the last cell and scrolls to it. The reader should stay where they were.
    notebook.scrollToItem = async () => {};
    await commands.execute("notebook:run-all-cells", { activate: false });
    notebook.activeCellIndex = place.cell;
    delete notebook.scrollToItem;
    view.scrollTop = place.top;
    // Fresh outputs are not the reader's edits, so closing the page should not ask about them.
    setTimeout(() => (context.model.dirty = edited), 1000);
    page.node.dataset.live = "ready";
  }

  const plugin = {
    id: "tall-grass:pages",
    autoStart: true,
    activate({ commands, shell, restored }) {
      for (const name of ["panels.css", "outlines.css", "prose.css", "lab.css"]) {
        const href = new URL(name, here);
        document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href }));
      }
      const wakeCurrent = () => wake(shell.currentWidget, commands, shell);
      shell.currentChanged.connect(wakeCurrent);
      restored.then(wakeCurrent);
    },
  };
  (window._JUPYTERLAB ??= {})["tall-grass"] = {
    init() {},
    get: async () => () => ({ __esModule: true, default: plugin }),
  };
})();
