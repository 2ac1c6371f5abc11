// Saves the book for offline use, once this page no longer needs the network for itself.
"use strict"; // or the functions in this block would be globals
{
  const script = new URL("../sw.js", document.currentScript.src);
  const say = (text) => (document.getElementById("offline").textContent = text);

  async function save() {
    const registration = await navigator.serviceWorker.register(script, { updateViaCache: "none" });
    if (!registration) return;
    await registration.update().catch(() => {}); // with no network, the saved edition stands
    const { installing } = registration;
    const report = () => {
      if (installing && !["activated", "redundant"].includes(installing.state)) say("Saving the book for offline use…");
      else say(registration.active ? "The whole book is saved for offline use." : "The book could not be saved for offline use.");
    };
    installing?.addEventListener("statechange", report);
    report();
  }

  function whenLive() {
    if (document.body.dataset.live === "starting") return setTimeout(whenLive, 250);
    if (document.body.dataset.live !== "failed") save().catch(() => say("The book could not be saved for offline use."));
  }

  if (isSecureContext && location.protocol !== "file:" && navigator.serviceWorker) addEventListener("load", whenLive);
}
