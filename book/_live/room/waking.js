/**
 * Call `renew` whenever the page may have been asleep, or on another network.
 * @param {() => void} renew
 * @param {AbortSignal} signal
 */
export function onWaking(renew, signal) {
  document.addEventListener("visibilitychange", () => document.hidden || renew(), { signal });
  addEventListener("online", renew, { signal });
}

/**
 * Keep a screen that nobody touches from going to sleep, until `signal` aborts. Plain http cannot.
 * @param {AbortSignal} signal
 */
export function stayAwake(signal) {
  async function ask() {
    const lock = await navigator.wakeLock?.request().catch(() => undefined);
    if (signal.aborted) await lock?.release();
    else signal.addEventListener("abort", () => lock?.release());
  }
  onWaking(ask, signal); // a hidden page loses its lock
  ask();
}
