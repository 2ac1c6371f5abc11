// The code in an invitation's link: a version, the room's public key, the invitation's secret, the relay and a check.
import { equalBytes } from "@noble/ciphers/utils.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, concatBytes, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { KEY_BYTES } from "./sealing.js";

/** @typedef {{ room: Uint8Array, invitation: string, relay: string }} Code `relay` may be a path under the book. */

const VERSION = 1;
const RELAY_AT = 1 + KEY_BYTES + 16;
const CHECK_BYTES = 4;
/** @param {Uint8Array} bytes */
const checkOf = (bytes) => sha256(bytes).subarray(0, CHECK_BYTES);

/** @param {Code} code */
export function writeCode({ room, invitation, relay }) {
  const body = concatBytes(Uint8Array.of(VERSION), room, hexToBytes(invitation), utf8ToBytes(relay));
  const text = btoa(String.fromCharCode(...body, ...checkOf(body)));
  return text.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/**
 * @param {string} text A chat may have left a full stop or a bracket on its end.
 * @returns {Code | "broken" | "another version"}
 */
export function readCode(text) {
  const letters = text.match(/^[\w-]*/)?.[0] ?? "";
  if (letters.length % 4 === 1) return "broken";
  const bytes = Uint8Array.from(atob(letters.replaceAll("-", "+").replaceAll("_", "/")), (each) => each.charCodeAt(0));
  const body = bytes.subarray(0, -CHECK_BYTES);
  if (body.length <= RELAY_AT || !equalBytes(checkOf(body), bytes.subarray(-CHECK_BYTES))) return "broken";
  if (body[0] !== VERSION) return "another version";
  return {
    room: body.slice(1, 1 + KEY_BYTES),
    invitation: bytesToHex(body.subarray(1 + KEY_BYTES, RELAY_AT)),
    relay: new TextDecoder().decode(body.subarray(RELAY_AT)),
  };
}

/**
 * A relay's whole address, or "" if it is none.
 * @param {string} relay
 * @param {string} book
 */
export function relayAddress(relay, book) {
  try {
    const address = new URL(relay, book).href.replace(/^http/, "ws");
    return relay && /^wss?:/.test(address) ? address : "";
  } catch {
    return "";
  }
}
