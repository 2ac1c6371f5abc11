// The ipywidgets front end for one output. It asks Python for each widget that it meets.
import * as base from "@jupyter-widgets/base";
import * as controls from "@jupyter-widgets/controls";
import panel from "../../../rules_lib/widgets/front/panel.js";
import { Manager } from "../manager.js";

/** @typedef {import("./asking.js").Message} Message */

/** Stands in for anywidget's own view, which would run the script that the widget brings. */
class AnyView extends base.DOMWidgetView {
  render() {
    const view = /** @type {any} */ (this); // Backbone's part of it has no types here
    if (/^<form\b/.test(view.model.get("_html"))) panel.render(view);
    else view.el.textContent = "This widget brings its own script, which runs only in Jupyter.";
  }
}

/** @type {Record<string, any>} */
const MODULES = { "@jupyter-widgets/base": base, "@jupyter-widgets/controls": controls, anywidget: { AnyModel: base.DOMWidgetModel, AnyView } };

export class Widgets extends Manager {
  /** @type {Map<string, Promise<unknown>>} */
  #asked = new Map();
  /** @type {Map<string, (value: unknown) => void>} */
  #awaited = new Map();
  #say;

  /** @param {(message: Message) => void} say */
  constructor(say) {
    super(say);
    this.#say = say;
  }

  /**
   * @param {string} name
   * @param {string} module
   */
  async loadClass(name, module) {
    return MODULES[module][name];
  }

  /** @param {string} id */
  async get_model(id) {
    if (!this.#asked.has(id)) {
      this.#asked.set(id, new Promise((arrived) => this.#awaited.set(id, arrived)));
      this.#say({ type: "model", model: id });
    }
    await this.#asked.get(id);
    return super.get_model(id);
  }

  /** @param {Message} message Every output hears of every widget. */
  async receive(message) {
    if (message.type === "idle") return super.receive(message);
    const { comm_id: id, data } = message.content;
    const arrived = this.#awaited.get(id);
    if (!this.#asked.has(id) || (message.type === "comm_open") !== Boolean(arrived)) return;
    if (data?.content?.file) return this.#say({ type: "download", file: data.content.file });
    this.#awaited.delete(id);
    const receiving = super.receive(message);
    arrived?.(null);
    return receiving;
  }
}
