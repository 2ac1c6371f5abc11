// The host's side of a room. It stands between the relay and the table's Python, and keeps nothing that matters:
// Python has the seats and each one's `done`, and each device has the commands that are not done.
import { utf8ToBytes } from "@noble/hashes/utils.js";
import { ABSENT_MS, deviceAllowances, MOST_WAITING, PACKET_BYTES, REAL_TIME, REPEAT_MS, STALE_MS, since, strangerAllowances, TICK_MS } from "./limits.js";
import { readUp, writeDown } from "./messages.js";
import { channels, idOf, pairOf, partsOf, randomHex, topicOf } from "./sealing.js";

/** @import { Command, Down, Standing, Team, Up, View } from "./messages.js" */
/** @typedef {{ state: "waiting" | "in" | "out", done: number }} Seat */
/** @typedef {{ html: string, done: number, messages?: Record<string, unknown>[], team?: Omit<Team, "mark"> | null }} Drawn */
/** @typedef {{ invitation?: string, devices?: Record<string, Seat>, views?: Record<string, Drawn> }} News */
/** @typedef {{ kind: string } & Record<string, unknown>} Report */

const MOST_STRANGERS = 2 * MOST_WAITING;
const MOST_ANSWERS = 4;
// Longer than a stuck Python lasts. After it, a command that was never answered holds up no others.
const ANSWER_MS = 15_000;

/** A device that has been heard from. */
class Peer {
  stamp = 0; // the highest that it has sent
  heardAt = Number.NEGATIVE_INFINITY;
  knockedAt = Number.NEGATIVE_INFINITY;
  shownAt = Number.NEGATIVE_INFINITY;
  /** @type {Command[]} */
  commands = [];
  passed = 0; // the highest number that Python has been given
  /** @type {number | null} When that was, until Python answers. */
  passedAt = null;
  /** @type {View | null} */
  view = null;
  /** @type {Team | null} */
  team = null;

  /**
   * @param {string} id
   * @param {ReturnType<typeof channels>} ways
   * @param {import("./limits.js").Clock} clock
   */
  constructor(id, ways, clock) {
    this.id = id;
    this.ways = ways;
    this.may = deviceAllowances(clock);
  }
}

/**
 * It answers nobody until `update` has given it the devices.
 * @param {object} room
 * @param {string} room.secret
 * @param {string} room.invitation
 * @param {import("./transport.js").Transport} room.transport
 * @param {(report: Report) => void} room.tell Takes each `status`, `knock`, `present` and `event`, for Python.
 * @param {import("./limits.js").Clock} [room.clock]
 */
export function hostRoom({ secret, invitation, transport, tell, clock = REAL_TIME }) {
  const room = pairOf(secret);
  const session = randomHex(8);
  const strangersMay = strangerAllowances(clock);
  /** @type {Map<string, Peer>} */
  const peers = new Map();
  /** @type {Map<string, Seat>} */
  let seats = new Map();
  let [serial, ready, present] = [0, false, ""];

  const strangers = () => [...peers.keys()].filter((id) => !seats.has(id));
  /** @param {Peer} peer */
  const isPresent = (peer) => since(clock, peer.heardAt) < ABSENT_MS;

  /** @type {(peer: Peer) => Standing} */
  function standingOf({ id }) {
    const isFull = () => [...seats.values()].filter(({ state }) => state === "waiting").length >= MOST_WAITING;
    return seats.get(id)?.state ?? (isFull() ? "full" : "unknown");
  }

  /**
   * False if it is too big for a relay.
   * @param {Peer} peer
   * @param {Partial<Down>} more
   */
  function send(peer, more = {}) {
    const message = { ticket: { session, at: clock.now() }, serial: ++serial, echo: peer.stamp, standing: standingOf(peer), ...more };
    const packet = peer.ways.down.seal(writeDown(message));
    if (packet.length <= PACKET_BYTES) connection.send(peer.ways.down.topic, packet);
    return packet.length <= PACKET_BYTES;
  }

  /**
   * @param {Peer} peer
   * @param {{ view: boolean, team: boolean }} wanted
   */
  function show(peer, wanted) {
    const { view, team } = peer;
    peer.shownAt = clock.now();
    if (view && wanted.view && !send(peer, { view })) send(peer, { view: { ...view, answers: [] } });
    if (team && wanted.team && !send(peer, { team })) peer.team = null;
  }

  /**
   * Whoever may be speaking. The curve is slow, so only an invited stranger gets a key, and only so many.
   * @param {string} id
   * @param {ReturnType<typeof partsOf>} parts
   */
  function meet(id, { key, isInvited }) {
    if (idOf(key) !== id || !(seats.has(id) || (isInvited(invitation) && strangersMay.keys()))) return;
    try {
      peers.set(id, new Peer(id, channels(room.secret, { room: room.key, device: key }, "device"), clock));
    } catch {
      return; // it is no point on the curve
    }
    for (const oldest of strangers().slice(0, -MOST_STRANGERS)) peers.delete(oldest);
    return peers.get(id);
  }

  /**
   * Forgeries and replays are dropped before anything is counted, or they could use up a seat's allowance.
   * @param {string} topic
   * @param {Uint8Array} packet
   */
  function onPacket(topic, packet) {
    if (!ready || packet.length > PACKET_BYTES) return;
    const [id, parts] = [topic.slice(topic.lastIndexOf("/") + 1), partsOf(packet)];
    const peer = peers.get(id) ?? meet(id, parts);
    const plain = peer?.ways.up.open(parts.sealed);
    const message = plain && readUp(plain);
    if (!peer || !message || message.stamp <= peer.stamp) return;
    peer.stamp = message.stamp;
    if (!peer.may.messages() || !peer.may.bytes(packet.length)) return;
    if (message.ticket.session === session && since(clock, message.ticket.at) < STALE_MS) hear(peer, message);
    else send(peer, { again: true });
  }

  /**
   * @param {Peer} peer
   * @param {Up} message
   */
  function hear(peer, { name, role, view, team, commands }) {
    const standing = standingOf(peer);
    peer.heardAt = clock.now();
    if (standing === "unknown" && since(clock, peer.knockedAt) >= REPEAT_MS && strangersMay.knocks()) {
      peer.knockedAt = clock.now();
      tell({ kind: "knock", device: peer.id, name, role });
    }
    if (standing === "in") peer.commands = commands;
    if (peer.view?.mark === view) peer.view.answers = [];
    carryOn();
    send(peer);
    // What was sent a moment ago may still be on its way.
    const lacks = { view: Boolean(peer.view && peer.view.mark !== view), team: Boolean(peer.team && peer.team.mark !== team) };
    if ((lacks.view || lacks.team) && since(clock, peer.shownAt) >= REPEAT_MS / 2) show(peer, lacks);
  }

  /**
   * Python has one command of a seat at a time, so no seat can get far ahead of another.
   * @param {Peer} peer
   */
  function passOn(peer) {
    const seat = seats.get(peer.id);
    if (seat?.state !== "in") return;
    if (peer.passedAt !== null && seat.done < peer.passed && since(clock, peer.passedAt) < ANSWER_MS) return;
    peer.passedAt = null;
    const next = peer.commands.find(({ number }) => number > Math.max(seat.done, peer.passed));
    if (!next || !peer.may.commands()) return;
    [peer.passed, peer.passedAt] = [next.number, clock.now()];
    tell({ kind: "event", device: peer.id, ...next });
  }

  function carryOn() {
    if (!ready) return;
    const here = [...peers.values()].filter((peer) => isPresent(peer) && ["waiting", "in"].includes(standingOf(peer)));
    const devices = here.map(({ id }) => id).sort();
    if (devices.join() !== present) {
      present = devices.join();
      tell({ kind: "present", devices });
    }
    for (const peer of peers.values()) passOn(peer);
  }

  /** @param {Record<string, Seat>} devices */
  function seat(devices) {
    const before = seats;
    seats = new Map(Object.entries(devices).map(([id, each]) => [id, { ...each }]));
    ready = true;
    for (const peer of peers.values()) {
      const state = seats.get(peer.id)?.state;
      if (state === before.get(peer.id)?.state) continue;
      Object.assign(peer, { commands: [], view: null, team: null });
      if (isPresent(peer)) send(peer);
      if (!state) peers.delete(peer.id); // so that it needs today's invitation to knock
    }
  }

  /**
   * @param {string} id
   * @param {Drawn} drawn
   */
  function take(id, { html, done, messages = [], team }) {
    const [peer, seat] = [peers.get(id), seats.get(id)];
    if (!peer || seat?.state !== "in") return;
    seat.done = Math.max(seat.done, done);
    const answers = [...(peer.view?.answers ?? []), ...messages.map((message) => ({ number: done, message }))];
    peer.view = { mark: `${session} ${++serial}`, html, done, answers: answers.slice(-MOST_ANSWERS) };
    if (team) peer.team = { ...team, mark: idOf(utf8ToBytes(JSON.stringify(team))) };
    show(peer, { view: true, team: Boolean(team) });
  }

  const connection = transport({
    topic: topicOf(room.id, "up", "+"),
    onPacket,
    onConnected: (connected) => tell({ kind: "status", state: connected ? "connected" : "lost" }),
  });
  const stopTicking = clock.every(TICK_MS, carryOn);

  return {
    renew: connection.renew,
    /** @param {News} news What Python has said, once its write is committed. */
    update({ invitation: newest = invitation, devices, views = {} }) {
      if (newest !== invitation) for (const id of strangers()) peers.delete(id);
      invitation = newest;
      if (devices) seat(devices);
      for (const [id, drawn] of Object.entries(views)) take(id, drawn);
      carryOn();
    },
    /** Python is lost. The next is given what this one had not answered, unless that is to be forgotten. */
    pause({ forget = false } = {}) {
      [ready, present] = [false, ""];
      for (const peer of peers.values()) Object.assign(peer, { passedAt: null, passed: forget ? peer.passed : 0 });
    },
    close() {
      for (const peer of peers.values()) if (isPresent(peer) && standingOf(peer) !== "out") send(peer, { standing: "closed" });
      ready = false;
      stopTicking();
      connection.close();
    },
  };
}
