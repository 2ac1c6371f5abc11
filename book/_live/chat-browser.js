// A chat app opens links in a browser of its own, whose storage is not that of the reader's usual one.
import { copyText, sharedCode } from "../../rules_lib/widgets/front/share.js";
import { BOOK } from "./book.js";

// Many apps do not say who they are. On an iPhone, most of those leave out "Safari".
const IN_AN_APP = /Discord|Instagram|FBAN|FBAV|FB_IAB|WhatsApp|Snapchat|MicroMessenger|\bLine\/|; wv\)|(iPhone|iPad)(?!.*Safari)/;
const KEPT = `${BOOK} hand-over ${location.pathname}`;
const ADVICE = "To play in your usual browser, copy the link. Open this table there, and paste it under “Bring something in”.";

/**
 * @param {string} tag
 * @param {Record<string, unknown>} parts
 */
const element = (tag, parts) => Object.assign(document.createElement(tag), parts);

/**
 * @param {string} textContent
 * @param {(click: MouseEvent) => void} onclick
 */
const button = (textContent, onclick) => element("button", { type: "button", textContent, onclick });

/**
 * The link leaves the address once it is answered, so the tab keeps it. Storage may be blocked.
 * @param {string | null} link
 */
function keep(link) {
  try {
    link ? sessionStorage.setItem(KEPT, link) : sessionStorage.removeItem(KEPT);
  } catch {}
}

function kept() {
  try {
    return sessionStorage.getItem(KEPT);
  } catch {}
}

/**
 * @param {Element} slot
 * @param {string} link
 * @param {boolean} inAnApp
 */
function offer(slot, link, inAnApp) {
  const why = inAnApp
    ? "You are in a chat app's own browser. Games that you save here stay here."
    : "Did a chat app open this? Games that you save in its browser stay there.";
  const status = element("span", { role: "status" });
  status.dataset.copied = "";
  const note = element("div", { className: "chat-browser" });
  note.append(
    element("p", { textContent: `${why} ${ADVICE}` }),
    button("Copy the link", ({ target }) => copyText(target, link, "Link copied.")),
    button("Stay here", () => {
      keep(null);
      note.remove();
    }),
    status,
  );
  slot.before(note);
  keep(link);
  return note;
}

/** Offers a hand-over's link to copy, if it may have been opened in the wrong browser. */
export function offerUsualBrowser() {
  const slot = document.querySelector(".live-slot:has(.rules-tabletop)");
  if (!slot) return;
  const inAnApp = !("standalone" in navigator && navigator.standalone) && IN_AN_APP.test(navigator.userAgent);
  if (sharedCode() === null) {
    const earlier = kept();
    return earlier && offer(slot, earlier, inAnApp);
  }

  keep(null);
  const link = location.href;
  let note = inAnApp && offer(slot, link, inAnApp);
  new MutationObserver((_, observer) => {
    const { live } = document.body.dataset;
    if (live === "starting" || (live === "ready" && !slot.querySelector(".rules-arrival"))) return;
    observer.disconnect();
    const hasCampaign = slot.querySelector("[data-name=campaign-name]");
    if (!hasCampaign) note ||= offer(slot, link, inAnApp);
    if (note) note.scrollIntoView(); // the page has just gone to the table, which is below it
  }).observe(document.body, { attributeFilter: ["data-live"], childList: true, subtree: true });
}
