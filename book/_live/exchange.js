// Talks to one Python, a message at a time, and commits what each changes before it is shown.
// The page does the writing, so that a worker which it has given up on can change nothing.
import { commit } from "./database.js";

/** @typedef {{ type: string } & Record<string, unknown>} Message */
/** @typedef {{ said: Message[], write: import("./database.js").Changes, held: import("./keeping.js").Held }} Reply */

const FULL = "This browser's storage is full or blocked.";
const MOST_TRIES = 50; // each one lost means that another tab has written

/**
 * @param {(message: Message) => void} post Sends to the worker.
 * @param {(reply: Reply) => void} show Takes a reply that is committed, or is known to be unsaved.
 */
export function exchange(post, show) {
  /** @type {Message[]} */
  const waiting = [];
  /** @type {Message[]} */
  const unshown = [];
  let [busy, ended, tries] = [false, false, 0];
  let dealing = Promise.resolve();

  function next() {
    const message = busy || ended ? undefined : waiting.shift();
    if (!message) return;
    busy = true;
    post(message);
  }

  /**
   * @param {Reply["write"]} changes
   * @param {string | null} over
   * @returns {Promise<Message>} What Python must hear next.
   */
  async function save(changes, over) {
    const at = await commit(changes, over).catch(() => undefined);
    if (at === null && ++tries < MOST_TRIES) return { type: "stored" };
    tries = 0;
    return at ? { type: "written", at, changes } : { type: "refused", cause: FULL };
  }

  /** @param {{ text: string, at: string | null }} answer */
  async function deal({ text, at }) {
    /** @type {Reply} */
    const reply = JSON.parse(text);
    unshown.push(...reply.said);
    const outcome = Object.keys(reply.write).length ? await save(reply.write, at) : null;
    if (outcome) waiting.unshift(outcome);
    busy = false;
    if (!outcome || outcome.type === "written") show({ ...reply, said: unshown.splice(0) });
    next();
  }

  return {
    /** @param {Message} message */
    send(message) {
      if (message.type !== "stored" || waiting.every(({ type }) => type !== "stored")) waiting.push(message);
      next();
    },
    /** @param {{ text: string, at: string | null }} answer */
    replied(answer) {
      dealing = deal(answer);
      return dealing;
    },
    /** Once this settles, every press has been either committed and shown, or neither. */
    async end() {
      ended = true;
      await dealing.catch(() => {});
      await new Promise((drawn) => setTimeout(drawn));
    },
  };
}
