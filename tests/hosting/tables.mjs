// Plays tables through real relays with the real protocol, and prints what happened as JSON.
// Its one argument is the plan, from tables.py.
import { readFileSync } from "node:fs";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import { joinRoom } from "./room/device.js";
import { hostRoom } from "./room/host.js";
import { Memory } from "./room/memory.js";
import { pairOf, randomHex } from "./room/sealing.js";
import { overMqtt } from "./room/transport.js";

const plan = JSON.parse(process.argv[2]);
const [SEATING_MS, SETTLING_MS] = [40_000, 25_000];
const VIEW = Array.from({ length: 160 }, () => `<button data-press="${randomHex(4)}">Use a move</button>`).join("\n");
const commands = [];
const outages = [];
const connections = new Set();

// As behind one name with several addresses: each try goes to any node, even one that has stopped.
const anyNode = () => plan.relays[Math.floor(Math.random() * plan.relays.length)];
const direct = overMqtt(anyNode, { ca: readFileSync(plan.certificate) });

function transport(listener) {
  const own = { connected: false, lostAt: 0 };
  connections.add(own);
  function onConnected(connected) {
    if (own.connected && !connected) own.lostAt = performance.now();
    if (!own.connected && connected && own.lostAt) outages.push(performance.now() - own.lostAt);
    own.connected = connected;
    listener.onConnected(connected);
  }
  return direct({ ...listener, onConnected });
}

/** It stands in for Python, and carries out every event, so that a repeat would be counted. */
function openTable() {
  const [secret, invitation] = [randomHex(32), randomHex(16)];
  const [devices, deeds] = [{}, []];
  let present = [];
  const host = hostRoom({ secret, invitation, transport, tell: (report) => setImmediate(hear, report) });
  host.update({ devices });

  function hear({ kind, device, number, event, devices: here }) {
    if (kind === "status") return;
    if (kind === "knock") devices[device] ??= { state: "in", done: 0 };
    if (kind === "present") present = here;
    if (kind === "event") {
      devices[device].done = number;
      deeds.push(event.press);
    }
    const view = (id) => [id, { html: `${deeds.length} ${VIEW}`, done: devices[id].done }];
    host.update({ devices, views: Object.fromEntries(present.map(view)) });
  }

  const code = { room: pairOf(secret).key, invitation };
  return { deeds, phones: Array.from({ length: plan.players }, () => openPhone(code)) };
}

function openPhone(code) {
  const memory = new Memory(new Map(), code.room);
  memory.begin("Nia", "player");
  const phone = { sent: [], deedsShown: null };
  function onView({ html, done }) {
    phone.deedsShown = Number.parseInt(html, 10);
    for (const command of phone.sent) if (command.number <= done) command.delay ??= performance.now() - command.at;
  }
  return Object.assign(phone, joinRoom({ code, memory, transport, onView }));
}

async function play({ phones, deeds }, end) {
  await sleep(Math.random() * plan.pressEveryMs);
  for (let turn = 0; performance.now() < end; turn++) {
    const phone = phones[turn % phones.length];
    const command = { press: `command ${commands.length}`, at: performance.now(), deeds };
    commands.push(command);
    phone.sent.push(command);
    command.number = phone.send({ press: command.press });
    await sleep(plan.pressEveryMs);
  }
}

async function until(isSo, ms) {
  const end = performance.now() + ms;
  while (!isSo() && performance.now() < end) await sleep(100);
  return isSo();
}

const tables = [];
const behind = () => tables.flatMap(({ phones, deeds }) => phones.filter(({ deedsShown }) => deedsShown !== deeds.length));
const adrift = () => [...connections].filter(({ connected }) => !connected);
while (tables.length < plan.tables) {
  tables.push(openTable());
  await sleep(20);
}
if (!(await until(() => !behind().length && !adrift().length, SEATING_MS))) throw new Error(`${behind().length} phones got no view.`);

outages.length = 0;
const lag = monitorEventLoopDelay();
lag.enable();
const [midway, end] = [500, 1000].map((ms) => performance.now() + ms * plan.seconds);
if (plan.stop) setTimeout(() => process.kill(plan.stop, "SIGKILL"), midway - performance.now());
await Promise.all(tables.map((table) => play(table, end)));
await until(() => commands.every(({ delay }) => delay !== undefined) && !behind().length && !adrift().length, SETTLING_MS);

const report = {
  commands: commands.map(({ press, at, delay = null, deeds }) => ({ sinceStop: at - midway, delay, times: deeds.filter((deed) => deed === press).length })),
  behind: behind().length,
  adrift: adrift().length,
  outages,
  lag: lag.percentile(99) / 1e6,
};
process.stdout.write(JSON.stringify(report), () => process.exit());
