// A room with a made-up clock, relay and Python around the real protocol.
import { joinRoom } from "./room/device.js";
import { hostRoom } from "./room/host.js";
import { Memory } from "./room/memory.js";
import { pairOf } from "./room/sealing.js";

export const [SECRET, INVITATION] = ["5e".repeat(32), "17".repeat(16)];
export const CODE = { room: pairOf(SECRET).key, invitation: INVITATION };

/** Park and Miller's generator. */
export function seeded(seed) {
  let state = seed * 7919 + 1;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

class Time {
  #now = 1_800_000_000_000;
  #due = [];
  now = () => this.#now;

  after(ms, act) {
    const at = this.#now + Math.round(ms);
    this.#due.splice(this.#due.findLastIndex((each) => each.at <= at) + 1, 0, { at, act });
  }

  every(ms, act) {
    let stopped = false;
    const again = () => {
      if (stopped) return;
      this.after(ms, again);
      act();
    };
    this.after(ms, again);
    return () => {
      stopped = true;
    };
  }

  pass(ms) {
    const end = this.#now + ms;
    while (this.#due[0]?.at <= end) {
      const { at, act } = this.#due.shift();
      this.#now = at;
      act();
    }
    this.#now = end;
  }
}

export class Club {
  clock = new Time();
  /** The delay of each copy of a packet that arrives. */
  fate = () => [5];
  /** All that the relay has carried, and all that Python has been told and has done. */
  carried = [];
  told = [];
  deeds = [];
  /** What Python has stored. */
  seats = {};
  present = [];
  isUp = true;
  letsIn = true;
  #listeners = new Set();
  #python = 0;

  constructor() {
    this.openPage();
  }

  transport = (listener) => {
    this.#listeners.add(listener);
    this.clock.after(1, () => this.#listeners.has(listener) && listener.onConnected(this.isUp));
    const send = (topic, packet) => this.#listeners.has(listener) && this.publish(topic, packet);
    return { send, renew() {}, close: () => this.#listeners.delete(listener) };
  };

  publish(topic, packet) {
    if (!this.isUp) return;
    this.carried.push({ topic, packet });
    for (const delay of this.fate(topic)) this.clock.after(delay, () => this.deliver(topic, packet));
  }

  deliver(topic, packet) {
    for (const each of this.#listeners) if (topic.startsWith(each.topic.replace("+", ""))) each.onPacket(topic, packet);
  }

  setRelay(isUp) {
    this.isUp = isUp;
    for (const each of this.#listeners) each.onConnected(isUp);
  }

  /** The game master's page, which says no goodbye when it is reloaded. */
  openPage() {
    const wasUp = this.isUp;
    this.isUp = false;
    this.host?.close();
    this.isUp = wasUp;
    this.host = hostRoom({ secret: SECRET, invitation: INVITATION, transport: this.transport, clock: this.clock, tell: (report) => this.#tell(report) });
    this.restartPython();
  }

  restartPython(options) {
    this.#python++;
    this.present = [];
    this.host.pause(options);
    this.#later(300, () => this.answer());
  }

  #later(ms, act) {
    const python = this.#python;
    this.clock.after(ms, () => python === this.#python && act());
  }

  /** Python may be lost before it has stored a change, or after that and before the page hears. */
  #tell(report) {
    const { kind, device, number, event } = report;
    this.told.push({ ...report, python: this.#python });
    this.#later(20, () => {
      if (kind === "knock") this.seats[device] ??= { state: this.letsIn ? "in" : "waiting", done: 0 };
      if (kind === "present") this.present = report.devices;
      if (kind === "event" && event.press === "never answered") return;
      if (kind === "event" && number > this.seats[device].done) {
        this.seats[device].done = number;
        this.deeds.push({ device, ...event });
      }
      this.answer();
    });
  }

  answer(more = {}) {
    const devices = structuredClone(this.seats);
    const view = (id) => [id, { html: `${this.deeds.length} deeds. The hand of ${id} is secret.`, done: devices[id].done, ...more }];
    const views = Object.fromEntries(this.present.filter((id) => devices[id].state === "in").map(view));
    this.#later(20, () => this.host.update({ devices, views }));
  }

  /** A tab. Give it another's `store` for a second tab, or a reload. */
  join(name, { store = new Map(), code = CODE } = {}) {
    const memory = new Memory(store, code.room);
    if (!memory.identity) memory.begin(name, "player");
    const tab = { name, store, memory, views: [], state: {} };
    const onState = (state) => Object.assign(tab.state, state);
    return Object.assign(tab, joinRoom({ code, memory, transport: this.transport, clock: this.clock, onView: (view) => tab.views.push(view), onState }));
  }

  pressesOf({ id }) {
    return this.deeds.filter(({ device }) => device === id).map(({ press }) => press);
  }
}
