// What anywidget loads for a panel. The built book's own scripts import these directly.
import "./print.js";

export { default } from "./panel.js";
