// One subscription on an MQTT relay, kept up for as long as it is wanted.
import mqtt from "mqtt";
import { randomHex } from "./sealing.js";

/** @typedef {{ topic: string, onPacket(topic: string, packet: Uint8Array): void, onConnected(connected: boolean): void }} Listener */
/** @typedef {{ send(topic: string, packet: Uint8Array): void, renew(): void, close(): void }} Connection */
/** @typedef {(listener: Listener) => Connection} Transport It may drop, repeat, delay and reorder packets. */

const FIRST_WAIT_MS = 250;
const LONGEST_WAIT_MS = 4000;
const PATIENCE_MS = 5000;
/** @type {import("mqtt").IClientOptions} */
const SETTINGS = { protocolVersion: 4, clean: true, keepalive: 10, reconnectPeriod: 0, queueQoSZero: false };

/**
 * Each try is a new client with a new id, since a relay may throw out a namesake.
 * @param {string | (() => string)} address A function is asked again for each try.
 * @param {import("mqtt").IClientOptions} options For MQTT.js.
 * @returns {Transport}
 */
export const overMqtt = (address, options = {}) => ({ topic, onPacket, onConnected }) => {
  /** @type {import("mqtt").MqttClient | undefined} */
  let client;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  let [wait, closed] = [FIRST_WAIT_MS, false];

  /** @param {boolean} atOnce */
  function hangUp(atOnce) {
    const old = client;
    client = undefined;
    clearTimeout(timer);
    old?.end(atOnce || !old.connected);
  }

  function failed() {
    hangUp(true);
    timer = setTimeout(dial, wait * (0.5 + Math.random() / 2)); // so that a whole club does not come back at once
    wait = Math.min(2 * wait, LONGEST_WAIT_MS);
    onConnected(false);
  }

  function dial() {
    hangUp(true);
    timer = setTimeout(failed, PATIENCE_MS);
    try {
      client = mqtt.connect(typeof address === "string" ? address : address(), { ...SETTINGS, clientId: randomHex(11), ...options });
    } catch {
      return failed(); // as when an https page is given a ws:// relay
    }
    const own = client;
    const lost = () => own === client && failed();
    own.on("error", lost).on("close", lost);
    own.on("message", (from, packet) => own === client && onPacket(from, packet));
    own.on("connect", () =>
      own.subscribe(topic, (error) => {
        if (error || own !== client) return lost();
        clearTimeout(timer);
        wait = FIRST_WAIT_MS;
        onConnected(true);
      }),
    );
  }

  timer = setTimeout(dial);
  return {
    send(to, packet) {
      // MQTT.js takes any bytes, though its types ask for a Buffer.
      if (client?.connected) client.publish(to, /** @type {never} */ (packet));
    },
    /** A socket that died while a phone was locked can still look open. */
    renew() {
      wait = FIRST_WAIT_MS;
      if (!closed) dial();
    },
    close() {
      closed = true;
      hangUp(false);
    },
  };
};
