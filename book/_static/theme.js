// The light and dark switch. Until it is pressed, the book follows the reader's system.
{
  const root = document.documentElement;
  const button = document.querySelector(".top .theme");
  button.hidden = false;
  button.addEventListener("click", () => {
    const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    root.dataset.theme = (root.dataset.theme || system) === "dark" ? "light" : "dark";
    try {
      if (root.dataset.theme === system) localStorage.removeItem(`${root.dataset.book}/v1/theme`);
      else localStorage.setItem(`${root.dataset.book}/v1/theme`, root.dataset.theme);
    } catch {
      // With storage blocked, the choice lasts for this page.
    }
  });
}
