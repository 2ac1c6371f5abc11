// Draws the plotly figures in a panel, in the page's colours, once they are near the screen.
import { rootOf, styleFrom } from "./shadow.js";

/** JupyterLab has no copy of plotly.js for us, so the kernel sends the one in its package. */
export async function plotlyFromKernel(model) {
  const source = await new Promise((resolve) => {
    model.on("msg:custom", (message, buffers) => message === "plotly.js" && resolve(buffers[0]));
    model.send("plotly.js");
  });
  // Declaring `define` hides any AMD loader from plotly's wrapper.
  const url = URL.createObjectURL(new Blob(["let define;", source], { type: "text/javascript" }));
  await import(url);
  URL.revokeObjectURL(url);
  return globalThis.Plotly;
}

function resolved(chart, colour) {
  const probe = chart.parentNode.appendChild(document.createElement("i"));
  probe.style.color = colour;
  const { color } = getComputedStyle(probe);
  probe.remove();
  return color;
}

/** `colours` remembers each one, because looking it up restyles the page. */
function inPageColours(chart, colours) {
  return JSON.parse(chart.dataset.figure, (_, value) => {
    if (typeof value !== "string" || !/^var\(--rules-[a-z]+\)$/.test(value)) return value;
    return (colours[value] ??= resolved(chart, value));
  });
}

/** plotly puts its own styles in the document. */
function shareStyles(root) {
  const id = "plotly.js-style-global";
  const sheet = document.getElementById(id)?.sheet;
  if (sheet && !root.getElementById(id)) root.append(Object.assign(styleFrom(sheet), { id }));
}

/** Returns the function to call after each redraw of `form`. */
export function watchCharts(form, loadPlotly, signal) {
  const drawn = new WeakMap();
  const library = () => (globalThis.rulesPlotly ??= loadPlotly());
  const palettes = {};
  let near = false;

  async function draw() {
    if (!near || !form.querySelector(".rules-chart")) return;
    let Plotly;
    try {
      Plotly = await library();
    } catch (error) {
      (form.closest("body") ?? form.parentElement)?.classList.add("rules-no-charts"); // the tables still have the numbers
      return console.warn("The charts could not load.", error);
    }
    shareStyles(rootOf(form));
    for (const chart of form.querySelectorAll(".rules-chart")) {
      const { offsetWidth: width, offsetHeight: height } = chart;
      const ink = getComputedStyle(chart).color; // it tells light from dark
      const look = `${width} ${ink} ${chart.dataset.figure}`;
      if (!width || drawn.get(chart) === look) continue;
      drawn.set(chart, look);
      const { data, layout } = inPageColours(chart, (palettes[ink] ??= {}));
      Plotly.react(chart, data, { ...layout, width, height }, { displayModeBar: false });
      chart.querySelector(".rules-sketch")?.remove();
    }
  }

  const drawNow = () => ((near = true), draw());
  // A switched ruling changes every panel on the page, and only those in sight are urgent.
  const sight = new IntersectionObserver((seen) => ((near = seen.at(-1).isIntersecting), draw()), {
    rootMargin: "150px",
  });
  const size = new ResizeObserver(draw);
  const theme = new MutationObserver(draw);
  sight.observe(form);
  size.observe(form);
  theme.observe(document.documentElement, { attributeFilter: ["data-theme"] });
  theme.observe(document.body, { attributeFilter: ["data-jp-theme-light", "data-theme"] });
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", draw, { signal });
  addEventListener("beforeprint", drawNow, { signal });
  signal?.addEventListener("abort", () => {
    for (const observer of [sight, size, theme]) observer.disconnect();
    for (const chart of form.querySelectorAll(".js-plotly-plot")) globalThis.Plotly.purge(chart);
  });
  // plotly takes longer than a frame, so the answer is painted first.
  let due;
  return () => (due ??= requestAnimationFrame(() => setTimeout(() => ((due = undefined), draw()))));
}
