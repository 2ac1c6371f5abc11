// "This page as a notebook". The script that saves it is fetched only when it is pressed.
{
  const button = /** @type {HTMLElement | null} */ (document.querySelector("[data-notebook]"));
  const saver = new URL("notebook.js", /** @type {HTMLScriptElement} */ (document.currentScript).src).href;
  // A page that was opened as a file has no address to install from, and can fetch nothing.
  if (location.protocol !== "file:") button?.parentElement?.removeAttribute("hidden");
  button?.addEventListener("click", async () => {
    const status = /** @type {Element} */ (button.nextElementSibling);
    try {
      await (await import(saver)).saveNotebook(button.dataset.notebook);
      status.textContent = "";
    } catch {
      status.textContent = " (It did not arrive. Are you online?)";
    }
  });
}
