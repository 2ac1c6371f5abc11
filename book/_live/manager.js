// The ipywidgets front end, with its comms carried to the worker in place of a kernel.
import * as base from "@jupyter-widgets/base";
import { ManagerBase } from "@jupyter-widgets/base-manager";
import { Widget } from "@lumino/widgets";
import anywidget from "anywidget-front-end"; // from the installed package; see build.mjs

const modules = {
  "@jupyter-widgets/base": () => base,
  "@jupyter-widgets/controls": () => import("./stock-controls.js").then(({ load }) => load()),
  anywidget: () => anywidget(base),
};

export class Manager extends ManagerBase {
  #send;
  #comms = new Map();
  #waiting = new Map();
  #loaded = {};

  constructor(send) {
    super();
    this.#send = send;
  }

  async loadClass(name, module) {
    if (!(module in modules)) throw new Error(`The book does not carry the widget library ${module}.`);
    return (await (this.#loaded[module] ??= modules[module]()))[name];
  }

  async _get_comm_info() {
    return {};
  }

  async _create_comm() {
    throw new Error("Only Python opens comms here.");
  }

  async show(id, slot) {
    const view = await this.create_view(await this.get_model(id));
    slot.replaceChildren();
    Widget.attach(view.luminoWidget, slot);
    // ipywidgets gives a slider no name that a screen reader can say.
    const nameSliders = () => {
      for (const handle of slot.querySelectorAll(".noUi-handle:not([aria-label])")) {
        handle.ariaLabel = handle.closest(".widget-slider")?.querySelector("label")?.textContent || "Slider";
      }
    };
    new MutationObserver(nameSliders).observe(slot, { childList: true, subtree: true });
    nameSliders();
  }

  async receive(message) {
    if (message.type === "idle") {
      // Without this, a widget sends one update and then waits for ever.
      this.#waiting.get(message.id)?.iopub?.status?.({ content: { execution_state: "idle" } });
      return this.#waiting.delete(message.id);
    }
    const id = message.content.comm_id;
    if (message.type === "comm_open") {
      const comm = this.#comm(id);
      return this.#comms.set(id, this.handle_comm_open(comm, message).then(() => comm));
    }
    const comm = await this.#comms.get(id);
    if (message.type === "comm_msg") return comm.receive(message);
    this.#comms.delete(id);
    comm.closed(message);
  }

  #comm(comm_id) {
    const comm = {
      comm_id,
      on_msg: (handler) => (comm.receive = handler),
      on_close: (handler) => (comm.closed = handler),
      close() {},
      send: (data, callbacks) => {
        const id = base.uuid();
        this.#waiting.set(id, callbacks);
        this.#send({ type: "comm", id, content: { comm_id, data } });
        return id;
      },
    };
    return comm;
  }
}
