// What join.html says of a link, a seat and a connection.

/** @typedef {{ heading: string, text: string }} Words */

export const BAD_LINKS = {
  none: { heading: "Scan the game master's code", text: "Ask your game master to press Invite players. Then point your camera at the code on their screen." },
  broken: { heading: "This link is not whole", text: "Part of it is missing or mistyped. Scan the code again, or ask your game master for the whole link." },
  "another version": { heading: "This link is for another edition", text: "Reload this page, and ask your game master to reload theirs. Then scan the code again." },
  insecure: { heading: "This link cannot work here", text: "This page is on https, so it needs a relay whose address starts with wss://. Tell your game master." },
};

export const REFUSALS = {
  "too big": "That is too big to send to the table, which takes 370 kB from a phone. Your game master can bring it in.",
  "too many": "200 presses are waiting already, so that one was not kept.",
};

/**
 * Why this device is behind, in a line and at length, or null if it is not.
 * @param {import("../room/device.js").State} state
 * @param {boolean} onTheLaptop Whether the relay is the game master's own.
 * @returns {Words | null}
 */
export function trouble({ contact, standing }, onTheLaptop) {
  if (contact === "no host") {
    const old = standing === "unknown" ? " If it is open, this link may be an old one: scan the code again." : "";
    return { heading: "The game master's page is closed or asleep", text: `You will go in as soon as it answers.${old}` };
  }
  if (contact !== "no relay") return null;
  if (!navigator.onLine) return { heading: "There is no wifi", text: "You will go in as soon as it is back." };
  if (!onTheLaptop) return { heading: "The relay is not answering", text: "It passes messages between you and the game master. This page keeps trying." };
  return { heading: "The game master's laptop is out of reach", text: "Check that it is awake, and that you are on the same wifi. This page keeps trying." };
}

/** @param {number} presses */
export const meanwhile = (presses) => (presses ? `${presses === 1 ? "1 press is" : `${presses} presses are`} kept for later.` : "Trying again…");

/**
 * What a device with no view to show says in its place.
 * @param {import("../room/device.js").State} state
 * @param {Words | null} behind
 * @param {string} name
 * @returns {Words}
 */
export function doorstep({ standing }, behind, name) {
  if (standing === "out") return { heading: "You have no seat at this table", text: "The game master has said no, or has taken this device off the table." };
  if (standing === "closed") return { heading: "The room has closed", text: "Thanks for playing! Your seat will be here next time." };
  if (behind) return behind;
  if (standing === "full") return { heading: "There is a queue at the door", text: "Ask the game master to answer those who are waiting. You will be next." };
  if (standing === "waiting") return { heading: name ? `Hello, ${name}!` : "Hello!", text: "You are waiting to be let in. The game master can see that you are here." };
  return { heading: "Finding the table…", text: "" };
}
