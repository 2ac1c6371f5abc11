// ipywidgets' own sliders and boxes. Only a page that shows one downloads them.
import * as controls from "@jupyter-widgets/controls";

export function load() {
  const href = new URL("stock-controls.css", import.meta.url);
  document.head.prepend(Object.assign(document.createElement("link"), { rel: "stylesheet", href }));
  return controls;
}
