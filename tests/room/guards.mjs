// What a listener, a stranger and a seated cheat cannot do.
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { test } from "node:test";
import { inflateRawSync } from "node:zlib";
import { Club, CODE, INVITATION } from "./club.mjs";
import { readCode, relayAddress, writeCode } from "./room/code.js";
import { readDown, writeDown, writeUp } from "./room/messages.js";
import { channels, headingOf, pairOf } from "./room/sealing.js";

function seated() {
  const club = new Club();
  const tabs = ["Adalovelace", "Benjamin"].map((name) => club.join(name));
  club.clock.pass(3000);
  return [club, ...tabs];
}

/** A phone that has been changed to send whatever it likes, with its own true key. */
function cheat(club, tab) {
  const own = pairOf(tab.memory.identity.secret);
  const { up, down } = channels(own.secret, { room: CODE.room, device: own.key }, "room");
  const { ticket } = readDown(down.open(club.carried.findLast(({ topic }) => topic === down.topic).packet));
  const packet = (more) => {
    const message = { stamp: tab.memory.stamp(club.clock.now()), ticket, name: "", role: "player", view: "", team: "", commands: [], ...more };
    return Buffer.concat([headingOf(own.key, INVITATION), up.seal(writeUp(message))]);
  };
  tab.close();
  return { up, down, ticket, packet, send: (more) => club.deliver(up.topic, packet(more)) };
}

const press = (number, text = "cheat") => ({ number, event: { press: text } });
const count = (club, kind) => club.told.filter((each) => each.kind === kind).length;

test("a listener reads no name, command, view or secret", () => {
  const [club, ada] = seated();
  ada.send({ press: "Thunderbolt" });
  club.clock.pass(1000);
  assert.match(ada.views.at(-1).html, /^1 deeds. The hand/);
  const heard = Buffer.concat(club.carried.flatMap(({ topic, packet }) => [Buffer.from(topic), packet]));
  for (const secret of ["Adalovelace", "Thunderbolt", "The hand", "player", INVITATION, Buffer.from(INVITATION, "hex"), CODE.room]) {
    assert.ok(!heard.includes(secret), `${secret} was heard`);
  }
  const unpacks = (bytes) => {
    try {
      return inflateRawSync(bytes).includes("standing");
    } catch {
      return false;
    }
  };
  const isOnlyCompressed = (packet) => Array.from({ length: 64 }, (_, from) => packet.subarray(from)).some(unpacks);
  assert.ok(isOnlyCompressed(writeDown({ standing: "in" })));
  assert.ok(!club.carried.some(({ packet }) => isOnlyCompressed(packet)));
});

test("a seat that holds the link cannot open another's view, act for them or draw for them", () => {
  const [club, ada, ben] = seated();
  const bens = cheat(club, ben);
  const forAda = club.carried.filter(({ topic }) => topic.endsWith(ada.id));
  const adasKey = forAda[0].packet.subarray(0, 32);
  const guessed = channels(pairOf(ben.memory.identity.secret).secret, { room: CODE.room, device: adasKey }, "room");
  for (const channel of [bens.up, bens.down, guessed.up, guessed.down]) {
    assert.ok(forAda.every(({ packet }) => !channel.open(packet) && !channel.open(packet.subarray(48))));
  }
  const [views, order] = [ada.views.length, bens.packet({ commands: [press(1)] })];
  club.deliver(guessed.up.topic, order);
  club.deliver(guessed.up.topic, Buffer.concat([headingOf(adasKey, INVITATION), order.subarray(48)]));
  const forged = { ticket: bens.ticket, serial: 1e9, echo: 1e15, standing: "out", view: { mark: "x", html: "", done: 9 } };
  for (const { down } of [bens, guessed]) club.deliver(guessed.down.topic, down.seal(writeDown(forged)));
  assert.deepEqual([ada.views.length, ada.state.standing], [views, "in"]);
  bens.send({ device: ada.id, commands: [{ number: 1, device: ada.id, event: { press: "own", device: ada.id } }] });
  club.clock.pass(1000);
  assert.deepEqual(club.deeds, [{ device: ben.id, press: "own" }]);
});

test("a packet cannot be turned round", () => {
  const [club, ada] = seated();
  const { up, down } = cheat(club, ada);
  const sealed = up.seal(Uint8Array.of(1));
  assert.deepEqual([up.open(sealed), down.open(sealed)], [Uint8Array.of(1), null]);
});

test("a recording of an evening does nothing, even to a new page that has forgotten the seats", () => {
  const [club, ada, ben] = seated();
  ada.send({ press: "once" });
  club.clock.pass(3000);
  const recording = [...club.carried];
  const play = () => {
    for (const { topic, packet } of recording) club.deliver(topic, packet);
    club.clock.pass(1000);
  };
  for (const tab of [ada, ben]) tab.close();
  club.clock.pass(8000);
  club.told = [];
  play();
  club.seats = { [ada.id]: { state: "in", done: 0 } };
  club.openPage();
  club.clock.pass(1000);
  play();
  assert.deepEqual(club.told.filter(({ kind }) => kind !== "status"), []);

  club.host.pause();
  const reloaded = club.join("", { store: ada.store });
  play();
  assert.deepEqual([reloaded.views, reloaded.state.contact], [[], "connecting"]);
});

test("a message that was held back for ten seconds is stale", () => {
  const [club, ada] = seated();
  const adas = cheat(club, ada);
  const held = adas.packet({ commands: [press(1)] });
  club.clock.pass(10_000);
  club.deliver(adas.up.topic, held);
  club.clock.pass(1000);
  assert.deepEqual([club.deeds, club.present.includes(ada.id)], [[], false]);
});

test("a removed device is told, and its key does nothing more", () => {
  const [club, ada] = seated();
  club.seats[ada.id].state = "out";
  club.answer();
  club.clock.pass(100);
  assert.equal(ada.state.standing, "out");
  const adas = cheat(club, ada);
  club.carried = [];
  adas.send({ commands: [press(1)] });
  club.host.update({ views: { [ada.id]: { html: "late", done: 0 } } });
  club.clock.pass(1000);
  assert.deepEqual(club.deeds, []);
  const said = club.carried.filter(({ topic }) => topic === adas.down.topic).map(({ packet }) => readDown(adas.down.open(packet)));
  assert.deepEqual(said.map(({ standing, view }) => [standing, view]), [["out", undefined]]);
  club.openPage();
  const reloaded = club.join("", { store: ada.store });
  club.clock.pass(2000);
  assert.deepEqual([reloaded.state.standing, reloaded.views], ["out", []]);
  club.seats[ada.id].state = "in";
  club.answer();
  club.clock.pass(3000);
  assert.deepEqual([reloaded.state.standing, reloaded.views.length > 0], ["in", true], "until it is let back in");
});

test("a device that waits to be let in can do nothing", () => {
  const club = new Club();
  club.letsIn = false;
  const ada = club.join("Ada");
  club.clock.pass(3000);
  cheat(club, ada).send({ commands: [press(1)] });
  club.seats[ada.id].state = "in";
  club.answer();
  club.clock.pass(1000);
  assert.deepEqual([ada.state.standing, ada.views, count(club, "event")], ["waiting", [], 0]);
});

test("a new invitation stops old links, and leaves seats alone", () => {
  const [club, ada] = seated();
  club.openPage();
  club.host.update({ invitation: "99".repeat(16) });
  const late = club.join("Late");
  ada.send({ press: "still here" });
  club.clock.pass(5000);
  assert.deepEqual([late.state.contact, count(club, "knock"), club.pressesOf(ada)], ["no host", 2, ["still here"]]);
});

test("what is oversized or misshapen never reaches Python", () => {
  const [club, ada, ben] = seated();
  assert.equal(ben.send({ name: "file", value: { size: 1, data: "a".repeat(500_000) } }), "too big");
  const adas = cheat(club, ada);
  const events = [{ press: "a".repeat(500_000) }, { press: 1 }, { name: "a", value: [[]] }, { name: "a", value: { size: {}, data: "" } }, null];
  for (const event of events) adas.send({ commands: [{ number: 1, event }] });
  for (const commands of [[press(2), press(1)], [press(1.5)], [press("1")], [null], "a", Array.from({ length: 51 }, (_, n) => press(n + 1))]) adas.send({ commands });
  adas.send({ commands: [press(1)], name: "a".repeat(1_000_000) });
  club.clock.pass(1000);
  assert.equal(count(club, "event"), 0);
  ben.send({ name: "file", value: { size: 1, data: "a".repeat(490_000) } });
  adas.send({ commands: [press(1, "half \ud83d")] });
  club.clock.pass(1000);
  assert.deepEqual([club.pressesOf(ada), club.deeds.length], [["half \ufffd"], 2]);
});

test("a device keeps 200 commands and refuses more", () => {
  const [club, ada] = seated();
  club.setRelay(false);
  const numbers = Array.from({ length: 201 }, (_, n) => ada.send({ press: `${n}` }));
  assert.deepEqual(numbers.slice(-2), [200, "too many"]);
});

test("one seat's flood is held to its limits, and another's press goes straight through", () => {
  const [club, ada, ben] = seated();
  const bens = cheat(club, ben);
  club.carried = [];
  for (let n = 0; n < 1000; n++) {
    bens.send({ commands: Array.from({ length: 10 }, (_, more) => press(n * 10 + more + 1)) });
    if (n === 900) ada.send({ press: "mine" });
    club.clock.pass(1);
  }
  assert.deepEqual([club.pressesOf(ada), ada.state.waiting], [["mine"], 0]);
  assert.ok(club.pressesOf(ben).length <= 60);
  assert.ok(club.carried.filter(({ topic }) => topic === bens.down.topic).length <= 200);
});

test("forgeries and replays on a seat's topic use up none of its allowance, and get no answer", () => {
  const [club, ada] = seated();
  const { topic, packet } = club.carried.findLast((each) => each.topic.endsWith(`up/${ada.id}`));
  club.carried = [];
  for (let n = 0; n < 500; n++) {
    for (const junk of [packet, randomBytes(n)]) club.deliver(topic, junk);
    club.deliver(topic.replace(ada.id, `stranger${n}`), randomBytes(300));
  }
  assert.deepEqual(club.carried, []);
  ada.send({ press: "mine" });
  club.clock.pass(100);
  assert.deepEqual(club.pressesOf(ada), ["mine"]);
});

test("a crowd that holds the link fills the lobby only so far", () => {
  const [club, ada] = seated();
  club.letsIn = false;
  const crowd = Array.from({ length: 60 }, (_, n) => club.join(`Stranger ${n}`));
  club.clock.pass(500);
  assert.equal(crowd.filter(({ state }) => state.contact === "in touch").length, 20);
  club.clock.pass(5000);
  ada.send({ press: "mine" });
  club.clock.pass(100);
  assert.equal(count(club, "knock"), 2 + 20);
  assert.ok(crowd.some(({ state }) => state.standing === "full"));
  assert.deepEqual(club.pressesOf(ada), ["mine"]);
});

test("a link's code is short, and any cut or slip in it is noticed", () => {
  const code = { ...CODE, relay: "wss://relay.example.org/mqtt" };
  const text = writeCode(code);
  assert.ok(text.length < 120);
  for (const ending of ["", ").", "%20"]) assert.deepEqual(readCode(text + ending), code);
  for (let place = 0; place < text.length - 1; place++) {
    assert.equal(readCode(text.slice(0, place)), "broken");
    assert.equal(readCode(text.slice(0, place) + (text[place] === "A" ? "B" : "A") + text.slice(place + 1)), "broken");
  }
  const relays = ["relay", "wss://a.example/", "javascript:1", ""].map((each) => relayAddress(each, "http://laptop.test:8151/"));
  assert.deepEqual(relays, ["ws://laptop.test:8151/relay", "wss://a.example/", "", ""]);
});
