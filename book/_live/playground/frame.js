// Draws one rich output, inside its sandbox. The frame's policy stops scripts and requests.
import DOMPurify from "dompurify";
import { watchCharts } from "../../../rules_lib/widgets/front/chart.js";
import { addPictures, bundleOf, findPictures } from "../../../rules_lib/widgets/front/pictures.js";
import { asking } from "./asking.js";
import { element } from "./elements.js";

/** @typedef {import("./asking.js").Message} Message */

// A frame cannot make a link, invite players, open a window or print.
const OWN_STYLES = `html body { display: flow-root; min-height: 0; background: none } main { display: flow-root; padding: 2px 2px 6px }
  .rules-share, .rules-doorstep, .rules-projector, [data-print] { display: none !important }`;
const shared = /** @type {any} */ (globalThis);
const { data, ports } = /** @type {MessageEvent} */ (shared.first);
/** @param {Message} message */
const say = (message) => ports[0].postMessage(JSON.stringify(message));
const file = asking(ports[0], (message) => {
  if (message.type === "theme") document.documentElement.dataset.theme = message.theme;
  else shared.widgets?.receive(message);
});
/** @param {string} name */
const textOf = async (name) => new Response(await file(name)).text();
/** @param {string} name */
const run = async (name) => document.head.append(Object.assign(document.createElement("script"), { nonce: data.nonce, text: await textOf(name) }));

/** No policy covers a hint to look up a host, such as a link. Panels and ipywidgets all write HTML this way. */
function cleanAllHtml() {
  DOMPurify.addHook("uponSanitizeAttribute", (_, found) => {
    if (found.attrName.endsWith("href") && !/^(\.\.\/)*[\w-]*(\/?[\w-]+\.html)?(#[\w.-]*)?$/.test(found.attrValue)) found.keepAttr = false;
  });
  const options = { ADD_TAGS: ["rules-term"], FORBID_ATTR: ["action", "data-room"], FORCE_BODY: true };
  const plain = Object.getOwnPropertyDescriptor(Element.prototype, "innerHTML");
  Object.defineProperty(Element.prototype, "innerHTML", {
    ...plain,
    set(html) {
      plain?.set?.call(this, DOMPurify.sanitize(String(html), options));
    },
  });
}

/** @param {HTMLElement} main */
function drawChart(main) {
  const { data: traces, layout } = JSON.parse(data.text);
  const axis = { gridcolor: "var(--rules-line)", zerolinecolor: "var(--rules-edge)", automargin: true };
  const clear = "rgba(0,0,0,0)";
  const font = { color: "var(--rules-ink)", family: "Nunito, sans-serif", size: 14 };
  const look = { font, paper_bgcolor: clear, plot_bgcolor: clear, xaxis: axis, yaxis: axis, margin: { l: 48, r: 16, t: 40, b: 48 } };
  const margin = layout.title ? { ...layout.margin, t: 72 } : layout.margin;
  const chart = Object.assign(element("div", "rules-chart"), { role: "img", ariaLabel: "A chart" });
  chart.dataset.figure = JSON.stringify({ data: traces, layout: { ...layout, margin, template: { layout: look } } });
  chart.style.height = `${layout.height ?? 320}px`;
  main.append(chart);
}

async function draw() {
  cleanAllHtml();
  document.documentElement.dataset.theme = data.theme;
  document.head.append(element("style", "", data.css, OWN_STYLES));
  for (const [family, weight] of Object.entries({ Nunito: "200 1000", Fredoka: "300 700" })) {
    file(`../../fonts/${family.toLowerCase()}.woff2`).then((bytes) => document.fonts.add(new FontFace(family, bytes, { weight })), console.warn);
  }
  shared.loadPlotly = () => run("plotly.js").then(() => shared.Plotly);
  shared.loadPictures = (/** @type {string[]} */ names) => {
    for (const bundle of new Set(names.map(bundleOf))) textOf(`pictures/${bundle}.css`).then((css) => addPictures(css, document.body), console.warn);
  };
  const main = element("main", "rules-prose");
  document.body.className = data.game;
  document.body.append(main);
  const sayHeight = () => say({ type: "height", height: Math.ceil(main.getBoundingClientRect().height) });
  new ResizeObserver(sayHeight).observe(main);
  addEventListener("click", (click) => {
    const link = /** @type {Element} */ (click.target).closest("a");
    if (!link) return;
    click.preventDefault();
    say({ type: "link", href: link.getAttribute("href") });
  });

  if (data.kind === "widget") {
    await Promise.all([run("playground-widgets.js"), textOf("stock-controls.css").then((css) => document.head.prepend(element("style", "", css)))]);
    shared.widgets = new shared.sandboxed.Widgets(say);
    await shared.widgets.show(data.text, main);
  } else {
    if (data.kind === "chart") drawChart(main);
    else main.innerHTML = data.text;
    findPictures(main, shared.loadPictures, main);
    watchCharts(main, shared.loadPlotly, undefined);
  }
  sayHeight(); // a frame that is off the screen hears of no resize
}

draw().catch((error) => {
  console.warn(error);
  say({ type: "broke" });
});
