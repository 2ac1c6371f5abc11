// Looks after the reader's play on the page's side: what is unsaved, and whether a browser may forget.
import { watchDatabase } from "./database.js";
import { tell } from "./notice.js";
import { forgetOld, oldEntries } from "./old-storage.js";

/** @typedef {{ cause: string } | null} Held Python's bookmark of the changes that are not saved. */

/** @param {(message: import("./exchange.js").Message) => void} send */
export function keeping(send) {
  /** @type {Held} */
  let held = null;
  /** @type {Record<string, string>} */
  let old = {};
  let askedToPersist = false;

  /** @param {Promise<boolean> | undefined} answer An address that is not secure cannot ask. */
  async function passOn(answer) {
    send({ type: "persisted", mayForget: !(await answer?.catch(() => false)) });
  }

  watchDatabase(() => send({ type: "stored" }));
  addEventListener("beforeunload", (event) => held && event.preventDefault());
  const persisted = navigator.storage?.persisted?.().catch(() => false);

  return {
    /** What a new Python has to be told, beside the database. */
    async opening() {
      if (!held) old = oldEntries();
      return { old, held, mayForget: !(await persisted) };
    },
    /** @param {import("./exchange.js").Reply} reply */
    follow({ write, held: now }) {
      const written = Object.keys(write);
      if (now && now.cause !== held?.cause) {
        tell(`Your play is not saved, and holds only on this page. ${now.cause}`, { "Keep a copy": () => send({ type: "export" }) });
      } else if (held && !now) tell("Everything is saved again.");
      held = now;
      if (!held && !written.length && Object.keys(old).length) {
        forgetOld(old);
        old = {};
      }
      if (!askedToPersist && written.some((key) => key.startsWith("v3/campaigns/"))) {
        askedToPersist = true;
        passOn(navigator.storage?.persist?.());
      }
    },
  };
}
