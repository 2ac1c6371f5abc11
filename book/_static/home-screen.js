// On an iPhone or iPad, Safari and a book on the home screen each have storage of their own.
// Only those have `navigator.standalone` and a touch screen.
(async () => {
  if (!("standalone" in navigator && navigator.maxTouchPoints)) return;
  const saves = new URL("../book/reference/saves.html#on-an-iphone-or-ipad", document.currentScript.src);
  const place = document.querySelector(".live-slot:has(.rules-tabletop, .rules-prepare, [data-panel$='.saves'])");
  const playing = await tallGrassSettings.has("v3/campaigns/");

  const [words, way] = navigator.standalone
    ? ["Did you play in Safari? The book on your home screen cannot see those games.", "Bring them across"]
    : ["Safari forgets your games, and the offline book, after a week away. The home screen does not.", "Move your games there"];
  if (place && navigator.standalone !== playing) {
    const note = Object.assign(document.createElement("p"), { className: "home-screen" });
    note.append(`${words} `, Object.assign(document.createElement("a"), { href: saves, textContent: way }));
    place[navigator.standalone ? "before" : "after"](note);
  }
})();
