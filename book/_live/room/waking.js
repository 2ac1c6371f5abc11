/**
 * Call `renew` whenever the page may have been asleep, or on another network.
 * @param {() => void} renew
 * @param {AbortSignal} signal
 */
export function onWaking(renew, signal) {
  document.addEventListener("visibilitychange", () => document.hidden || renew(), { signal });
  addEventListener("online", renew, { signal });
}
