// What a device keeps of one room. Its tabs share this, so nothing is cached, and each command has a key of its own:
// a tab that clears away one command cannot overwrite another tab's new one.
import { idOf, KEY_BYTES, randomHex } from "./sealing.js";

/** @import { Command, PanelEvent, Role, Team } from "./messages.js" */
/** @typedef {{ get(key: string): string | undefined, set(key: string, text: string): unknown, delete(key: string): unknown, keys(): Iterable<string> }} Store A Map will do. */
/** @typedef {{ secret: string, name: string, role: Role }} Identity */

export class Memory {
  #store;
  #prefix;

  /**
   * @param {Store} store
   * @param {Uint8Array} room Its public key.
   */
  constructor(store, room) {
    this.#store = store;
    this.#prefix = `tall-grass-room/${idOf(room)}/`;
  }

  /** @param {string} name */
  #read(name) {
    try {
      return JSON.parse(this.#store.get(this.#prefix + name) ?? "null");
    } catch {
      return null;
    }
  }

  /**
   * @template Value
   * @param {string} name
   * @param {Value} value
   */
  #write(name, value) {
    this.#store.set(this.#prefix + name, JSON.stringify(value));
    return value;
  }

  #numbers() {
    const start = `${this.#prefix}command/`;
    const keys = [...this.#store.keys()].filter((key) => key.startsWith(start));
    return keys.map((key) => Number(key.slice(start.length))).sort((a, b) => a - b);
  }

  /** @returns {Identity | null} */
  get identity() {
    return this.#read("identity");
  }

  /**
   * Become a new device, with a key of its own.
   * @param {string} name
   * @param {Role} role
   */
  begin(name, role) {
    this.leave();
    return this.#write("identity", { secret: randomHex(KEY_BYTES), name, role });
  }

  /** The team is kept. */
  leave() {
    this.dropAll();
    this.#store.delete(`${this.#prefix}identity`);
  }

  /** @returns {Team | null} */
  get team() {
    return this.#read("team");
  }

  set team(team) {
    this.#write("team", team);
  }

  /**
   * A number above any that this device has sent. The time keeps it so, even if storage has failed.
   * @param {number} now
   */
  stamp(now) {
    return this.#write("stamp", Math.max(this.#read("stamp") + 1, Math.floor(now)));
  }

  get waiting() {
    return this.#numbers().length;
  }

  /** @returns {Generator<Command>} Oldest first. */
  *commands() {
    for (const number of this.#numbers()) {
      const event = this.#read(`command/${number}`);
      if (event) yield { number, event };
    }
  }

  /** @param {PanelEvent} event */
  add(event) {
    const number = this.#write("number", Math.max(this.#read("number"), ...this.#numbers()) + 1);
    this.#write(`command/${number}`, event);
    return number;
  }

  /** @param {number} number */
  drop(number) {
    this.#store.delete(`${this.#prefix}command/${number}`);
  }

  dropAll() {
    for (const number of this.#numbers()) this.drop(number);
  }

  /** @param {number} done */
  acknowledge(done) {
    if (done > this.#read("number")) this.#write("number", done);
    for (const number of this.#numbers()) if (number <= done) this.drop(number);
  }
}
