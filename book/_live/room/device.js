// A device's side of a room. Every message that it sends is a heartbeat, a knock and its waiting commands in one,
// so any of them may be lost.
import { concatBytes } from "@noble/hashes/utils.js";
import { ABSENT_MS, COMMAND_BYTES, COMMANDS_IN_A_MESSAGE, COMMANDS_KEPT, HEARTBEAT_MS, PACKET_BYTES, REAL_TIME, REPEAT_MS, since, TICK_MS } from "./limits.js";
import { eventIn, readDown, sizeOf, writeUp } from "./messages.js";
import { channels, headingOf, pairOf } from "./sealing.js";

/** @import { Command, Down, Standing, Team, View } from "./messages.js" */
/**
 * @typedef {object} State
 * @property {"connecting" | "no relay" | "no host" | "in touch"} contact
 * @property {Standing} standing
 * @property {number} waiting Commands that no view has acknowledged.
 */

const FIRST_ANSWER_MS = 3000;

/**
 * @param {object} seat
 * @param {Pick<import("./code.js").Code, "room" | "invitation">} seat.code
 * @param {import("./memory.js").Memory} seat.memory It must have an identity.
 * @param {import("./transport.js").Transport} seat.transport
 * @param {(view: View) => void} seat.onView
 * @param {(state: State) => void} [seat.onState]
 * @param {(team: Team) => void} [seat.onTeam] The team is in `memory` by then.
 * @param {import("./limits.js").Clock} [seat.clock]
 */
export function joinRoom({ code, memory, transport, onView, onState, onTeam, clock = REAL_TIME }) {
  const { secret, name, role } = /** @type {import("./memory.js").Identity} */ (memory.identity);
  const own = pairOf(secret);
  const { up, down } = channels(own.secret, { room: code.room, device: own.key }, "room");
  const heading = headingOf(own.key, code.invitation);
  let ticket = { session: "", at: 0 };
  let [serial, stamp, shown, reported] = [0, 0, "", ""];
  // A host that is new to this page must echo a stamp at least this high, which no recording of an old one can.
  let floor = memory.stamp(clock.now());
  let [sentAt, giveUpAt] = [0, 0];
  /** @type {State["contact"]} */
  let contact = "connecting";
  /** @type {Standing} */
  let standing = "unknown";

  function report() {
    const state = { contact, standing, waiting: memory.waiting };
    if (JSON.stringify(state) === reported) return;
    reported = JSON.stringify(state);
    onState?.(state);
  }

  /** Always from the oldest, so that the host can never see a command without those before it. */
  function oldestCommands() {
    /** @type {Command[]} */
    const commands = [];
    let size = 0;
    for (const command of memory.commands()) {
      size += sizeOf(command.event);
      if (size > COMMAND_BYTES || commands.length === COMMANDS_IN_A_MESSAGE) break;
      commands.push(command);
    }
    return commands;
  }

  function speak() {
    if (memory.identity?.secret !== secret) return; // another tab may have left the seat
    [stamp, sentAt] = [memory.stamp(clock.now()), clock.now()];
    const commands = contact === "in touch" ? oldestCommands() : [];
    const message = { stamp, ticket, name, role, view: shown, team: memory.team?.mark ?? "", commands };
    connection.send(up.topic, concatBytes(heading, up.seal(writeUp(message))));
  }

  /** @param {Down} message */
  const isNew = (message) => (message.ticket.session === ticket.session ? message.serial > serial : message.echo >= floor);

  /**
   * @param {string} _topic
   * @param {Uint8Array} packet
   */
  function onPacket(_topic, packet) {
    const plain = packet.length <= PACKET_BYTES && down.open(packet);
    const message = plain && readDown(plain);
    if (!message || !isNew(message) || memory.identity?.secret !== secret) return;
    if (message.ticket.session !== ticket.session) floor = memory.stamp(clock.now());
    ({ ticket, serial, standing } = message);
    [contact, giveUpAt] = ["in touch", clock.now() + ABSENT_MS];
    if (standing === "out" || standing === "waiting") memory.dropAll();
    const { view, team, again, echo } = message;
    if (view && view.mark !== shown && Number.isSafeInteger(view.done)) {
      shown = view.mark;
      memory.acknowledge(view.done);
      onView(view);
    }
    if (team) {
      memory.team = team;
      onTeam?.(team);
    }
    if (again && echo === stamp) speak();
    report();
  }

  /** @param {boolean} connected */
  function onConnected(connected) {
    if (!connected) contact = "no relay";
    else if (contact === "no relay") contact = "connecting";
    giveUpAt = clock.now() + FIRST_ANSWER_MS;
    if (connected) speak();
    report();
  }

  function tick() {
    const isSettled = contact === "in touch" && !memory.waiting && (shown || standing !== "in");
    if (giveUpAt && clock.now() > giveUpAt && contact !== "no relay") contact = "no host";
    if (since(clock, sentAt) >= (isSettled ? HEARTBEAT_MS : REPEAT_MS)) speak();
    report();
  }

  const connection = transport({ topic: down.topic, onPacket, onConnected });
  const stopTicking = clock.every(TICK_MS, tick);

  return {
    id: own.id,
    /** After a sleep, the host gets a moment to answer before it is called gone. */
    renew() {
      giveUpAt = clock.now() + FIRST_ANSWER_MS;
      connection.renew();
    },
    /**
     * Keep a command until it is done.
     * @param {unknown} sent What panel.js sent.
     * @param {number} [replacing] An earlier command that this one makes needless, as each key typed in a box does.
     * @returns {number | "too big" | "too many"} Its number, or why it was not kept.
     */
    send(sent, replacing) {
      const event = eventIn(sent);
      if (!event) return "too big";
      if (!replacing && memory.waiting >= COMMANDS_KEPT) return "too many";
      const number = memory.add(event);
      if (replacing) memory.drop(replacing);
      speak();
      report();
      return number;
    },
    close() {
      stopTicking();
      connection.close();
    },
  };
}
