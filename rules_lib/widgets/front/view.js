// Keeps what a press changes in view, and keeps a double tap from doing two things.
import { bodyOf } from "./shadow.js";

const DOUBLE_TAP_MS = 350;
const ECHO_MS = 4000;
// Pressing these twice means it twice.
const REPEATS = "[data-step], [data-press=roll], [data-press=batch], [data-copy], [data-print], [data-halt]";

/** A new button may appear under the finger, so for a moment nothing there can be pressed. */
export function shield(button, { detail, clientX, clientY }) {
  if (!detail || button.matches(REPEATS)) return; // `detail` is 0 for a key
  const cover = Object.assign(document.createElement("div"), { className: "rules-shield" });
  Object.assign(cover.style, { left: `${clientX}px`, top: `${clientY}px` });
  cover.onmousedown = (event) => event.preventDefault(); // or it would take the focus
  bodyOf(button).append(cover);
  setTimeout(() => cover.remove(), DOUBLE_TAP_MS);
}

let echoed;

/** Say something at the top of the screen, for a moment. */
export function announce(near, textContent) {
  echoed?.remove();
  const copy = (echoed = Object.assign(document.createElement("p"), { className: "rules-echo", role: "status", textContent }));
  setTimeout(() => copy.remove(), ECHO_MS);
  return bodyOf(near).appendChild(copy);
}

/** Repeat an answer that has changed out of sight. The answer itself tells a screen reader. */
export function echo(answer) {
  const { top, bottom, height } = answer.getBoundingClientRect();
  const covered = parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop) || 0;
  echoed?.remove();
  if (height && (top < covered / 2 || bottom > innerHeight)) announce(answer, answer.textContent).ariaHidden = "true";
}

/** Mark the answer as not the one for what the controls hold. The next redraw takes it off. */
export function flag(form, text) {
  const lead = form.querySelector(".rules-lead");
  const mark = lead.querySelector(".rules-flag") ?? lead.appendChild(document.createElement("p"));
  Object.assign(mark, { className: "rules-flag", textContent: text });
  form.classList.add("rules-stale");
}

export const reveal = (node) => node?.scrollIntoView({ block: "nearest", behavior: "instant" });

/** If it is taller than the screen, the choices matter most, and then the scene. */
export function revealStage(stage) {
  const choices = [...stage.querySelectorAll(".rules-hand, .rules-options")].filter((each) => !each.closest("details:not([open])"));
  [stage, stage.querySelector(".rules-arena"), choices.at(-1)].forEach(reveal);
}
