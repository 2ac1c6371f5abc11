// The game master's page: joins the table's Python to the host's side of the room. front/room.js loads it.
import { relayAddress, writeCode } from "./room/code.js";
import { hostRoom } from "./room/host.js";
import { pairOf } from "./room/sealing.js";
import { overMqtt } from "./room/transport.js";
import { onWaking, stayAwake } from "./room/waking.js";

/** @import { News, Report } from "./room/host.js" */
/** @typedef {{ secret: string, invitation: string, relay: string, book: string }} Open */
/** @typedef {{ named: string, relay: string, books: string[] }} Found `named` is the relay as relay.json has it. */

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;
const PATIENCE_MS = 5000;

/**
 * @param {string} site
 * @returns {Promise<Found>}
 */
async function find(site) {
  const asking = fetch(new URL("relay.json", site), { cache: "no-store", signal: AbortSignal.timeout(PATIENCE_MS) });
  const { relay = "", books = [] } = Object(await asking.then((response) => response.json()).catch(() => null));
  const own = LOOPBACK.test(new URL(site).hostname) ? [] : [site];
  return { named: relay, relay: relayAddress(relay, site), books: [...new Set([...own, ...books])] };
}

/**
 * Run `act` once no other tab hosts this room, and keep them out until `signal` aborts.
 * @param {string} name
 * @param {{ signal: AbortSignal, onWait(): void }} options
 * @param {() => void} act
 */
async function alone(name, { signal, onWait }, act) {
  if (!navigator.locks) return act(); // on plain http, away from loopback
  const ended = new Promise((resolve) => signal.addEventListener("abort", resolve));
  const hold = () => {
    if (!signal.aborted) act();
    return ended;
  };
  const wasFree = await navigator.locks.request(name, { ifAvailable: true }, (lock) => lock && hold());
  if (wasFree || signal.aborted) return;
  onWait();
  await navigator.locks.request(name, { signal }, hold).catch((error) => signal.aborted || Promise.reject(error));
}

/**
 * @param {string} site
 * @param {(report: Report) => void} tell Sends to Python.
 * @returns {import("../../rules_lib/widgets/front/room.js").Hosting}
 */
export function hostTable(site, tell) {
  /** @type {Found} */
  let found = { named: "", relay: "", books: [] };
  /** @type {ReturnType<typeof hostRoom> | undefined} */
  let host;
  /** @type {Open | null} */
  let open = null;
  /** @type {News["devices"]} */
  let devices;
  let ending = new AbortController();
  let [state, key, said, connection] = ["", "", "", 0];
  /** @type {Uint8Array} */
  let room;

  function sayStatus(now = state) {
    state = now;
    if (!open) return;
    // The laptop's own relay is at whichever address a phone finds the laptop.
    const relay = open.relay === found.relay ? found.named : open.relay;
    const link = `${new URL("join.html", open.book)}#${writeCode({ room, invitation: open.invitation, relay })}`;
    if (said !== state + link) tell({ kind: "status", state, link });
    said = state + link;
  }

  function stop() {
    host?.close();
    ending.abort();
    [host, ending] = [undefined, new AbortController()];
  }

  /** @param {Open} wanted */
  function start({ secret, invitation, relay }) {
    const [{ signal }, pair] = [ending, pairOf(secret)];
    [room, state] = [pair.key, "connecting"];
    alone(`tall-grass room ${pair.id}`, { signal, onWait: () => sayStatus("elsewhere") }, () => {
      sayStatus("connecting");
      /** @param {Report} report */
      const hear = (report) => (report.kind === "status" ? sayStatus(String(report.state)) : tell(report));
      host = hostRoom({ secret, invitation, transport: overMqtt(relay), tell: hear });
      host.update({ invitation: open?.invitation, devices });
      onWaking(host.renew, signal);
      stayAwake(signal);
    });
  }

  /** @param {Open | null} wanted */
  function follow(wanted) {
    const relay = wanted?.relay || found.relay;
    open = wanted && relay ? { ...wanted, relay, book: wanted.book || found.books[0] || site } : null;
    const newKey = open ? `${open.secret} ${relay}` : "";
    if (newKey !== key) {
      [key, said] = [newKey, ""];
      stop();
      if (open) start(open);
    }
    sayStatus();
  }

  return {
    async connect() {
      const own = ++connection;
      const latest = await find(site);
      if (own !== connection) return;
      // A room that is open must not end because its laptop's server was away just then.
      if (latest.relay || !open) found = latest;
      said = "";
      tell({ kind: "start", found: { relay: found.relay, books: found.books } });
    },
    /** @param {{ open?: Open | null } & News} news */
    hear(news) {
      devices = news.devices ?? devices;
      if (news.open !== undefined) follow(news.open);
      host?.update({ invitation: open?.invitation, devices: news.devices, views: news.views });
    },
    disconnect(how) {
      [connection, devices] = [connection + 1, undefined];
      host?.pause(how);
    },
    close() {
      connection++;
      follow(null);
    },
  };
}
