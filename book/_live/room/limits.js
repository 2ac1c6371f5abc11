// How much, and how often. docs/limits.md states these.

export const PACKET_BYTES = 1_000_000; // a relay takes 1 MB, with its topic
export const COMMAND_BYTES = 500_000;
export const VIEW_BYTES = 8_000_000; // before it is compressed
export const COMMANDS_IN_A_MESSAGE = 50;
export const COMMANDS_KEPT = 200;
export const NAME_LETTERS = 40;
export const MOST_WAITING = 12; // as in play/rooms.py

export const TICK_MS = 250;
export const HEARTBEAT_MS = 2000;
export const REPEAT_MS = 1000;
export const ABSENT_MS = 7000;
export const STALE_MS = 10_000;

/** @typedef {{ now(): number, every(ms: number, act: () => void): () => void }} Clock */

/** @type {Clock} */
export const REAL_TIME = {
  now: Date.now,
  every(ms, act) {
    const timer = setInterval(act, ms);
    return () => clearInterval(timer);
  },
};

/**
 * A clock that is put back must not make anything wait for it.
 * @param {Clock} clock
 * @param {number} then
 */
export const since = (clock, then) => Math.abs(clock.now() - then);

/**
 * Gives a function that spends from an allowance, or says that it cannot. Two seconds' worth can be saved up.
 * @param {Clock} clock
 * @param {number} perSecond
 */
function allowance(clock, perSecond) {
  let [left, at] = [2 * perSecond, clock.now()];
  return (cost = 1) => {
    left = Math.min(2 * perSecond, left + (since(clock, at) * perSecond) / 1000);
    at = clock.now();
    if (cost > left) return false;
    left -= cost;
    return true;
  };
}

/** @param {Clock} clock */
export const deviceAllowances = (clock) => ({
  messages: allowance(clock, 40),
  bytes: allowance(clock, 1_000_000),
  commands: allowance(clock, 20),
});

/** @param {Clock} clock */
export const strangerAllowances = (clock) => ({ keys: allowance(clock, 10), knocks: allowance(clock, 10) });
