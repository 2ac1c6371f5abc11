// Acts out a fight's latest events. The page already shows how they ended, so each animation only
// plays the way there, and to skip them is to finish them.

const BEAT_MS = 650;
const LONGEST_MS = 3200;
const HEALTH = [[0.25, "--rules-very-low"], [0.5, "--rules-low"], [1, "--rules-well"]];

const reduced = matchMedia("(prefers-reduced-motion: reduce)");

export function skip(form) {
  for (const each of form.querySelector(".rules-stage")?.getAnimations({ subtree: true }) ?? []) each.finish();
}

function centre(node) {
  const { x, y, width, height } = node.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

function towards(from, to, share) {
  const [[x, y], [toX, toY]] = [centre(from), centre(to)];
  return `${(toX - x) * share}px ${(toY - y) * share}px`;
}

export function actOut(stage) {
  const entries = [...stage.querySelectorAll(".rules-event")];
  if (reduced.matches || !entries.length) return;
  const beat = Math.min(BEAT_MS, LONGEST_MS / entries.length);
  const fighter = (id) => [...stage.querySelectorAll(".rules-fighter")].find((each) => each.dataset.key === id);
  const figure = (id) => fighter(id)?.querySelector(".rules-token");
  const play = (node, frames, delay, duration, fill = "none") => node?.animate(frames, { delay, duration, fill, easing: "ease-out" });
  const blows = new Map(); // for each fighter, when its meter moves and how far
  let time = 0;

  for (const entry of entries) {
    const events = JSON.parse(entry.dataset.events);
    const landing = time + beat * 0.45;
    play(entry, { opacity: [0, 1], maxHeight: ["0px", `${entry.offsetHeight}px`] }, time, 160, "backwards");
    for (const die of entry.querySelectorAll(".rules-said svg")) play(die, { rotate: ["-160deg", "0deg"], translate: ["0 -12px", "0 0"] }, time, 320);
    for (const [kind, actor, target, amount] of events) {
      const [from, to] = [figure(actor), figure(target)];
      if (!to) continue;
      if (kind === "attack" && from) play(from, { translate: ["0 0", towards(from, to, 0.45), "0 0"] }, time + 60, beat * 0.7);
      else if (kind === "miss" && !events.some(([each]) => each === "throw")) play(to, { translate: ["0 0", "16px 0", "0 0"] }, landing, 260);
      else if (kind === "status") play(to, { scale: [1, 1.2, 1] }, landing, 300);
      else if (kind === "out") play(to, { filter: ["none", "grayscale(1)"], opacity: [1, 0.45] }, landing, 400, "backwards");
      else if (kind === "throw") {
        throwBall(from ?? to, to, time, play);
        time += 900;
      } else if (kind === "damage" || kind === "heal") {
        if (kind === "damage") play(to, { translate: ["0 0", "-6px 0", "6px 0", "-3px 0", "0 0"] }, landing, 260);
        blows.set(target, [...(blows.get(target) ?? []), [landing, kind === "heal" ? amount : -amount]]);
      }
    }
    time += beat;
  }
  for (const [id, moves] of blows) {
    drain(fighter(id).querySelector(".rules-health"), moves, time + 300);
    play(fighter(id).querySelector(".rules-pop"), { opacity: [0, 1], translate: ["0 14px", "0 0"] }, moves.at(-1)[0], 240, "backwards");
  }
}

function drain(meter, moves, duration) {
  const full = Number(meter.dataset.full);
  let left = Number(meter.dataset.left) - moves.reduce((sum, [, change]) => sum + change, 0);
  const frame = (at) => {
    const [, colour] = HEALTH.find(([most]) => left / full <= most) ?? HEALTH.at(-1);
    return { offset: Math.min(1, at / duration), width: `${(100 * left) / full}%`, background: `var(${colour})` };
  };
  const frames = [frame(0)];
  let done = 0;
  for (const [at, change] of moves) {
    frames.push(frame((done = Math.max(done, at))));
    left += change;
    frames.push(frame((done += 250)));
  }
  meter.firstElementChild.animate([...frames, frame(duration)], { duration });
}

/** The ball is a mark on the target's figure that only an animation ever shows. */
function throwBall(from, to, time, play) {
  const frames = [
    { opacity: 1, translate: towards(to, from, 1), rotate: "-360deg" },
    ...[0, -25, 25, -25, 25, 0].map((tilt) => ({ opacity: 1, translate: "0 0", rotate: `${tilt}deg` })),
  ];
  frames[1].offset = 0.3;
  to.parentElement.animate(frames, { delay: time, duration: 1200, pseudoElement: "::after" });
  play(to, { scale: [1, 0, 0, 0, 0, 1] }, time + 330, 1000);
}
