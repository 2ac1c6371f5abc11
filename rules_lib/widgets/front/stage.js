// Acts out a fight's latest events. The page already shows how they ended, so each animation only
// plays the way there, and to skip them is to finish them. None of them may change the layout.

const BEAT_MS = 650;
const LONGEST_MS = 3200;
const HEALTH = [[0.25, "--rules-very-low"], [0.5, "--rules-low"], [1, "--rules-well"]];

const lastNews = new WeakMap(); // by stage
const seenNotes = new WeakSet();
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

/** Each entry's events. A turn that stopped for a question is told again from its start, but is acted out only once. */
function freshBeats(stage) {
  const { since, beats } = stage.querySelector(".rules-news").dataset;
  const last = lastNews.get(stage);
  const acted = last && last.since === since ? JSON.parse(last.beats) : [];
  lastNews.set(stage, { since, beats });
  return JSON.parse(beats).map((events, place) => events.filter((event, n) => `${event}` !== `${acted[place]?.[n]}`));
}

export function actOut(stage) {
  const beats = freshBeats(stage);
  const notes = [...stage.querySelectorAll(".rules-note")].filter((each) => !seenNotes.has(each));
  for (const each of notes) seenNotes.add(each);
  if (reduced.matches) return;
  const beat = Math.min(BEAT_MS, LONGEST_MS / beats.filter((events) => events.length).length);
  const fighter = (id) => [...stage.querySelectorAll(".rules-fighter")].find((each) => each.dataset.key === id);
  const figure = (id) => fighter(id)?.querySelector(".rules-token");
  const play = (node, frames, delay, duration, fill = "none") => node?.animate(frames, { delay, duration, fill, easing: "ease-out" });
  const appear = (node, delay) => play(node, { opacity: [0, 1] }, delay, 160, "backwards");
  const blows = new Map(); // for each fighter, when its meter moves and how far
  const touched = new Map(); // and when the last thing happens to it
  let time = 0;

  beats.forEach((events, place) => {
    const entry = stage.querySelector(`[data-beat="${place}"]`);
    let landing = time + beat * 0.45;
    appear(entry, time);
    for (const die of entry?.querySelectorAll(".rules-said svg") ?? []) play(die, { rotate: ["-160deg", "0deg"], translate: ["0 -12px", "0 0"] }, time, 320);
    for (const [kind, actor, target, change, counted] of events) {
      const [from, to] = [figure(actor), figure(target)];
      if (!to) continue;
      if (kind === "attack" && from) play(from, { translate: ["0 0", towards(from, to, 0.45), "0 0"] }, time + 60, beat * 0.7);
      else if (kind === "miss" && !events.some(([each]) => each === "throw")) play(to, { translate: ["0 0", "16px 0", "0 0"] }, landing, 260);
      else if (kind === "status") play(to, { scale: [1, 1.2, 1] }, landing, 300);
      else if (kind === "out") play(to, { filter: ["none", "grayscale(1)"], opacity: [1, 0.6] }, landing, 400, "backwards");
      else if (kind === "throw") {
        throwBall(from ?? to, to, time, play);
        time += 900;
        landing += 900;
      } else if (kind === "damage" || kind === "heal") {
        if (kind === "damage") play(to, { translate: ["0 0", "-6px 0", "6px 0", "-3px 0", "0 0"] }, landing, 260);
        blows.set(target, [...(blows.get(target) ?? []), [landing, change, counted]]);
      }
      touched.set(target, landing);
    }
    if (events.length) time += beat;
  });
  for (const [id, moves] of blows) {
    drain(fighter(id).querySelector(".rules-health"), moves, time + 300);
    count(fighter(id).querySelector(".rules-left"), moves);
    play(fighter(id).querySelector(".rules-pop"), { opacity: [0, 1], translate: ["0 14px", "0 0"] }, moves.at(-1)[0], 240, "backwards");
  }
  for (const each of notes) appear(each, touched.get(each.closest(".rules-fighter").dataset.key) ?? 0);
  for (const each of stage.querySelectorAll(".rules-end, .rules-coach, .rules-news > .rules-fold")) appear(each, time);
}

/** Until each blow lands, the words show the figure from before it. A redraw would undo any change to the page itself. */
function count(words, moves) {
  let due = moves.reduce((sum, [, , counted]) => sum + counted, 0);
  let since = 0;
  for (const [at, , counted] of moves) {
    const frame = { visibility: "hidden", "--earlier": JSON.stringify(words.textContent.replace(/\d+/, (now) => now - due)) };
    words.animate([frame, frame], { delay: since, duration: at - since });
    [due, since] = [due - counted, at];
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
