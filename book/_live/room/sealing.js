// Keys, topics and sealed packets. It needs no `crypto.subtle`, which a page on plain http lacks.
import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";
import { equalBytes } from "@noble/ciphers/utils.js";
import { x25519 } from "@noble/curves/ed25519.js";
import { hkdf } from "@noble/hashes/hkdf.js";
import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, concatBytes, hexToBytes, randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";

/** @typedef {{ secret: Uint8Array, key: Uint8Array, id: string }} Pair `key` is the public half. */
/** @typedef {"up" | "down"} Way Up is from a device to the host. */
/** @typedef {{ topic: string, seal(plain: Uint8Array): Uint8Array, open(sealed: Uint8Array): Uint8Array | null }} Channel */

export const KEY_BYTES = 32;
const PASS_BYTES = 16;
const NONCE_BYTES = 24;

/** @param {number} bytes */
export const randomHex = (bytes) => bytesToHex(randomBytes(bytes));

/** @param {Uint8Array} bytes */
export const idOf = (bytes) => bytesToHex(sha256(bytes).subarray(0, 16));

/**
 * @param {string} secret In hex.
 * @returns {Pair}
 */
export function pairOf(secret) {
  const key = x25519.getPublicKey(hexToBytes(secret));
  return { secret: hexToBytes(secret), key, id: idOf(key) };
}

/**
 * @param {string} room
 * @param {Way} way
 * @param {string} device
 */
export const topicOf = (room, way, device) => `tallgrass/${room}/${way}/${device}`;

/**
 * Both ways between one device and its host. Only those two can work out the keys.
 * @param {Uint8Array} secret One's own, which is the other half of `room` or of `device`.
 * @param {{ room: Uint8Array, device: Uint8Array }} keys
 * @param {"room" | "device"} other
 */
export function channels(secret, keys, other) {
  const shared = x25519.getSharedSecret(secret, keys[other]);
  /** @type {(way: Way) => Channel} */
  const channel = (way) => {
    const topic = topicOf(idOf(keys.room), way, idOf(keys.device));
    const key = hkdf(sha256, shared, concatBytes(keys.room, keys.device), utf8ToBytes(`tall-grass room 1 ${way}`), KEY_BYTES);
    /** @param {Uint8Array} nonce */
    const cipher = (nonce) => xchacha20poly1305(key, nonce, utf8ToBytes(topic));
    return {
      topic,
      seal(plain) {
        const nonce = randomBytes(NONCE_BYTES);
        return concatBytes(nonce, cipher(nonce).encrypt(plain));
      },
      open(sealed) {
        try {
          return cipher(sealed.subarray(0, NONCE_BYTES)).decrypt(sealed.subarray(NONCE_BYTES));
        } catch {
          return null;
        }
      },
    };
  };
  return { up: channel("up"), down: channel("down") };
}

/**
 * What a device puts before each sealed message: its public key, and a pass to show that it has the link.
 * @param {Uint8Array} key
 * @param {string} invitation In hex.
 */
export const headingOf = (key, invitation) => concatBytes(key, hmac(sha256, hexToBytes(invitation), key).subarray(0, PASS_BYTES));

/** @param {Uint8Array} packet */
export function partsOf(packet) {
  const [key, heading] = [KEY_BYTES, KEY_BYTES + PASS_BYTES].map((end) => packet.subarray(0, end));
  /** @param {string} invitation */
  const isInvited = (invitation) => equalBytes(heading, headingOf(key, invitation));
  return { key, isInvited, sealed: packet.subarray(heading.length) };
}
