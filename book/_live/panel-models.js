// What a page of nothing but panels needs of manager.js, which is 670 kB of script.

/** @typedef {(detail: unknown) => void} Listener */
/** @typedef {{ method?: string, state?: Record<string, unknown>, content?: unknown }} Data */

class Model {
  /** @type {Record<string, Listener[]>} */
  #listeners = {};
  #state;

  /**
   * @param {Record<string, unknown>} state
   * @param {(content: unknown) => void} send
   */
  constructor(state, send) {
    this.#state = state;
    this.send = send;
  }

  /** @param {string} name */
  get(name) {
    return this.#state[name];
  }

  /**
   * @param {string} event
   * @param {Listener} listener
   */
  on(event, listener) {
    this.#listeners[event] = [...(this.#listeners[event] ?? []), listener];
  }

  /** @param {Data} data */
  receive({ method, state = {}, content }) {
    const changed = Object.keys(state).filter((name) => state[name] !== this.#state[name]);
    Object.assign(this.#state, state);
    for (const event of method === "custom" ? ["msg:custom"] : changed.map((name) => `change:${name}`)) {
      for (const listener of this.#listeners[event] ?? []) listener(content);
    }
  }
}

export class PanelModels {
  /** @type {Map<string, Model>} */
  #models = new Map();
  #send;

  /** @param {(message: import("./exchange.js").Message) => void} send */
  constructor(send) {
    this.#send = send;
  }

  /** @param {string} id */
  get_model(id) {
    return this.#models.get(id);
  }

  /** @param {{ type: string, content: { comm_id: string, data: Data } }} message */
  receive({ type, content }) {
    if (type === "idle") return;
    const { comm_id, data } = content;
    /** @param {unknown} said */
    const send = (said) => this.#send({ type: "comm", id: null, content: { comm_id, data: { method: "custom", content: said } } });
    if (type === "comm_open") this.#models.set(comm_id, new Model(data.state ?? {}, send));
    else if (type === "comm_msg") this.#models.get(comm_id)?.receive(data);
    else this.#models.delete(comm_id);
  }
}
