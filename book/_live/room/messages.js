// What is inside a sealed packet, each way. docs/live-table.md says what each field is for.
import { deflateSync, inflateSync } from "fflate";
import { COMMAND_BYTES, COMMANDS_IN_A_MESSAGE, NAME_LETTERS, VIEW_BYTES } from "./limits.js";

/** @typedef {{ press: string } | { name: string, value: unknown }} PanelEvent */
/** @typedef {{ number: number, event: PanelEvent }} Command */
/** @typedef {"player" | "screen"} Role */
/** @typedef {{ session: string, at: number }} Ticket */
/** @typedef {{ stamp: number, ticket: Ticket, name: string, role: Role, view: string, team: string, commands: Command[] }} Up */

/** @typedef {"unknown" | "full" | "waiting" | "in" | "out" | "closed"} Standing */
/** @typedef {{ number: number, message: Record<string, unknown> }} Answer A one-off, for the command of that number. */
/** @typedef {{ mark: string, html: string, done: number, answers: Answer[] }} View */
/** @typedef {{ mark: string, name: string, game: string, code: string, file: unknown }} Team */
/** @typedef {{ ticket: Ticket, serial: number, echo: number, standing: Standing, again?: boolean, view?: View, team?: Team }} Down */

const BLOCK = 256; // lengths are rounded up to this, so that they say little of a name or a choice
const SIZE_BYTES = 4;
const SPACE = 32;
const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

/** @param {unknown} value */
const encoded = (value) => encoder.encode(JSON.stringify(value));
/** @param {unknown} value */
export const sizeOf = (value) => encoded(value).length;

/**
 * @param {Uint8Array} bytes
 * @param {number} before Bytes to leave free at the start.
 */
function padded(bytes, before = 0) {
  const whole = new Uint8Array(Math.ceil((before + bytes.length) / BLOCK) * BLOCK).fill(SPACE);
  whole.set(bytes, before);
  return whole;
}

/** @param {unknown} value */
const isPlain = (value) => ["string", "boolean", "number"].includes(typeof value);

/**
 * Only the shapes that panel.js sends, so that nothing deep or huge reaches Python.
 * @param {unknown} event
 * @returns {PanelEvent | null}
 */
export function eventIn(event) {
  const { press, name, value } = Object(event);
  const { size, type, data } = Object(value);
  const isFile = [size, type ?? "", data].every(isPlain);
  /** @type {PanelEvent | null} */
  let found = null;
  if (typeof press === "string") found = { press };
  else if (typeof name === "string" && isPlain(value)) found = { name, value };
  else if (typeof name === "string" && isFile) found = { name, value: { size, data, ...(type === undefined ? {} : { type }) } };
  return found && sizeOf(found) <= COMMAND_BYTES ? found : null;
}

/**
 * It is not compressed, so the host never unpacks what a device sends.
 * @param {Up} message
 */
export const writeUp = (message) => padded(encoded(message));

/**
 * Half of an emoji cannot be stored as UTF-8.
 * @param {string} _key
 * @param {unknown} value
 */
const wellFormed = (_key, value) => (typeof value === "string" ? decoder.decode(encoder.encode(value)) : value);

/**
 * A device may send anything.
 * @param {Uint8Array} bytes
 * @returns {Up | null}
 */
export function readUp(bytes) {
  try {
    const { stamp, ticket, name, role, view, team, commands } = JSON.parse(decoder.decode(bytes), wellFormed);
    if (![name, view, team, ticket.session].every((each) => typeof each === "string")) return null;
    if (![stamp, ticket.at].every(Number.isSafeInteger) || !["player", "screen"].includes(role)) return null;
    if (!Array.isArray(commands) || commands.length > COMMANDS_IN_A_MESSAGE) return null;
    /** @type {Command[]} */
    const checked = [];
    for (const { number, event: sent } of commands) {
      const event = eventIn(sent);
      if (!event || !Number.isSafeInteger(number) || number <= (checked.at(-1)?.number ?? 0)) return null;
      checked.push({ number, event });
    }
    const short = [...name.slice(0, 2 * NAME_LETTERS)].slice(0, NAME_LETTERS).join("");
    return { stamp, ticket, name: short, role, view, team, commands: checked };
  } catch {
    return null;
  }
}

/** @param {Down} message */
export function writeDown(message) {
  const plain = encoded(message);
  const bytes = padded(deflateSync(plain, { level: 3 }), SIZE_BYTES);
  new DataView(bytes.buffer).setUint32(0, plain.length);
  return bytes;
}

/**
 * @param {Uint8Array} bytes
 * @returns {Down | null}
 */
export function readDown(bytes) {
  try {
    const size = new DataView(bytes.buffer, bytes.byteOffset).getUint32(0);
    if (size > VIEW_BYTES) return null;
    const message = JSON.parse(decoder.decode(inflateSync(bytes.subarray(SIZE_BYTES), { out: new Uint8Array(size) })));
    return typeof message.ticket.session === "string" ? message : null;
  } catch {
    return null;
  }
}
