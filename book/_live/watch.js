// Notices that the page's worker has ended or is stuck.

// Seconds without a word. They are counted as ticks, which stop while a phone has the tab frozen.
const PATIENCE = 10;
const PATIENCE_TO_START = 40; // an old tablet starts Python in a few long steps, and a part may be slow to come

/** Calls `lost` at most once, with "ended", "stuck", or "unreached" and a part. Tell it of each message that goes or comes. */
export function watch(lost) {
  const over = new AbortController();
  let [owed, silence, greeted, started, fetching] = [0, 0, false, false, false];

  const ticking = setInterval(() => {
    silence = owed ? silence + 1 : 0;
    if (silence > (fetching || (greeted && !started) ? PATIENCE_TO_START : PATIENCE)) end("stuck");
  }, 1000);
  const stop = () => (clearInterval(ticking), over.abort());
  const end = (how, part) => over.signal.aborted || (stop(), lost(how, part));

  return {
    stop,
    sent: () => owed++,
    heard({ type, lock, blamed, unreached }) {
      silence = 0;
      fetching = type === "fetching";
      if (type === "reply") (started = true), owed--;
      if (type === "retired" && blamed && unreached) end("unreached", unreached);
      if (type === "retired") end(blamed ? "stuck" : "ended");
      if (type !== "hello") return;
      greeted = true;
      if (lock) navigator.locks?.request(lock, { mode: "shared", signal: over.signal }, () => end("ended")).catch(() => {});
    },
  };
}
