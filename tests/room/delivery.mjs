// Nothing is lost and nothing is doubled, whatever the network does and whoever restarts.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Club, seeded } from "./club.mjs";

function seated(...names) {
  const club = new Club();
  const tabs = names.map((name) => club.join(name));
  club.clock.pass(3000);
  return [club, ...tabs];
}

for (const seed of [1, 2, 3, 4]) {
  test(`each command is done once and in order, with seed ${seed}`, () => {
    const random = seeded(seed);
    const pick = (things) => Math.floor(random() * things.length);
    const [club, ...tabs] = seated("Ada", "Ben", "Cy");
    tabs.push(club.join("Ada", { store: tabs[0].store }));
    const everyTab = [...tabs];
    const pressed = { Ada: [], Ben: [], Cy: [] };
    const delay = () => (random() < 0.1 ? random() * 20_000 : random() * 400);
    club.fate = () => Array.from({ length: [0, 1, 1, 2][pick("four")] }, delay);

    for (let step = 0; step < 400; step++) {
      const [luck, place] = [random(), pick(tabs)];
      const tab = tabs[place];
      if (luck < 0.02) club.openPage();
      else if (luck < 0.05) club.restartPython();
      else if (luck < (club.isUp ? 0.07 : 0.25)) club.setRelay(!club.isUp);
      else if (luck > 0.95) {
        tab.close();
        tabs[place] = club.join(tab.name, { store: tab.store });
        everyTab.push(tabs[place]);
      } else if (luck > 0.85) {
        const { topic, packet } = club.carried[pick(club.carried)];
        club.deliver(topic, packet);
      } else {
        assert.equal(typeof tab.send({ press: `press ${step}` }), "number");
        pressed[tab.name].push(`press ${step}`);
      }
      club.clock.pass(Math.round(random() * 500));
    }
    assert.ok(club.deeds.length > 50, "play went on through the trouble");
    club.fate = () => [5];
    club.setRelay(true);
    club.clock.pass(30_000);

    for (const tab of tabs) {
      assert.deepEqual(club.pressesOf(tab), pressed[tab.name]);
      assert.deepEqual(tab.state, { contact: "in touch", standing: "in", waiting: 0 });
      assert.equal(Number.parseInt(tab.views.at(-1).html, 10), club.deeds.length);
    }
    for (const { views } of everyTab) {
      const counts = views.map(({ html }) => Number.parseInt(html, 10));
      assert.deepEqual(counts, counts.toSorted((a, b) => a - b), "no view was older than the one before");
    }
    const events = club.told.filter(({ kind }) => kind === "event").map(({ python, device, number }) => `${python} ${device} ${number}`);
    assert.equal(new Set(events).size, events.length, "no Python was given a command twice");
  });
}

test("a device says why it is behind, and catches up", () => {
  const [club, ada] = seated("Ada");
  club.setRelay(false);
  ada.send({ press: "kept" });
  assert.deepEqual(ada.state, { contact: "no relay", standing: "in", waiting: 1 });
  club.fate = () => [];
  club.setRelay(true);
  club.clock.pass(4000);
  assert.equal(ada.state.contact, "no host");
  club.fate = () => [5];
  club.openPage();
  club.clock.pass(2000);
  assert.deepEqual([ada.state.contact, ada.state.waiting, club.pressesOf(ada)], ["in touch", 0, ["kept"]]);
  club.host.close();
  club.clock.pass(100);
  assert.equal(ada.state.standing, "closed");
});

test("presence follows the heartbeats", () => {
  const [club, ada, ben] = seated("Ada", "Ben");
  assert.deepEqual(club.present, [ada.id, ben.id].sort());
  ben.close();
  club.clock.pass(8000);
  assert.deepEqual(club.present, [ada.id]);
});

test("a long note typed with no wifi waits as one command", () => {
  const [club, ada] = seated("Ada");
  club.setRelay(false);
  let last;
  for (let letters = 1; letters <= 500; letters++) last = ada.send({ name: "note", value: "a".repeat(letters) }, last);
  club.setRelay(true);
  club.clock.pass(3000);
  assert.deepEqual(club.deeds, [{ device: ada.id, name: "note", value: "a".repeat(500) }]);
});

test("a file and a team arrive though their first packets are lost", () => {
  const [club, ada] = seated("Ada");
  const number = ada.send({ press: "save" });
  club.clock.pass(200);
  club.fate = () => [];
  club.answer({ messages: [{ copy: "text" }], team: { name: "Ada's team", code: "abc", file: "{}" } });
  club.answer();
  club.clock.pass(200);
  club.fate = () => [5];
  club.clock.pass(3000);
  assert.deepEqual(ada.views.at(-1).answers, [{ number, message: { copy: "text" } }]);
  assert.equal(ada.memory.team.code, "abc");
});

test("a command that Python never answers is not acknowledged, and holds up the next only for a while", () => {
  const [club, ada] = seated("Ada");
  ada.send({ press: "never answered" });
  club.clock.pass(20_000);
  assert.equal(ada.state.waiting, 1);
  ada.send({ press: "next" });
  club.clock.pass(1000);
  assert.deepEqual([club.pressesOf(ada), ada.state.waiting], [["next"], 0]);
});

test("a command that keeps stopping Python can be left out", () => {
  const [club, ada] = seated("Ada");
  ada.send({ press: "never answered" });
  for (const forget of [false, true]) {
    club.clock.pass(3000);
    club.restartPython({ forget });
  }
  club.clock.pass(3000);
  assert.equal(club.told.filter(({ kind }) => kind === "event").length, 2);
});
