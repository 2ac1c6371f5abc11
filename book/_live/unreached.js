// When Python asked for a part of itself, and none came.
import { tell } from "./notice.js";
import { downloadParts } from "./parts.js";

const AGAIN_MS = 3000;

/**
 * Says so, and tries until that part can be had. A reload is the cure if the host has a newer edition.
 * @param {string} part
 */
export async function untilReached(part) {
  const unsay = tell("Part of the book did not arrive. Check your connection. Trying again…", {
    Reload: () => location.reload(),
  });
  do await new Promise((rested) => setTimeout(rested, AGAIN_MS));
  while (!(await downloadParts([part]).catch(() => null)));
  unsay();
}
