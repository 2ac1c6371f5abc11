// Which of the book's words a typed one may stand for: it may be half typed, slipped or spelt by ear.
import { doubleMetaphone } from "double-metaphone";
import SearchableMap from "minisearch/SearchableMap";

/** @param {string} word */
const sounds = (word) => doubleMetaphone(word).filter(Boolean);
/** @param {string} word */
const undoubled = (word) => word.replace(/(.)\1/g, "$1");
/** @param {string} word */
const swaps = (word) => [...word.slice(1)].map((letter, at) => word.slice(0, at) + letter + word[at] + word.slice(at + 2));

/** @param {Iterable<string>} words every use of each, as a common word is the likelier one */
export function speller(words) {
  /** @type {SearchableMap<number>} */
  const uses = new SearchableMap();
  for (const word of words) uses.update(word, (count = 0) => count + 1);
  /** @type {Map<string, string[]>} */
  const bySound = new Map();
  for (const word of uses.keys()) for (const sound of sounds(word)) bySound.set(sound, [...(bySound.get(sound) ?? []), word]);

  /** @param {string} start */
  const begunBy = (start) => [...uses.atPrefix(start).keys()];

  /** How far each near word is, in slips. Those that children make most count for less. @param {string} typed */
  function distances(typed) {
    const alike = new Set(sounds(typed).flatMap((sound) => bySound.get(sound) ?? []));
    const swapped = swaps(typed);
    return [...uses.fuzzyGet(typed, typed.length > 4 ? 3 : 2)].map(([word, [count, edits]]) => {
      const easy = swapped.includes(word) || undoubled(word) === undoubled(typed);
      const slips = easy ? 0.4 : edits / (alike.has(word) ? 2 : 1) + (word[0] === typed[0] ? 0 : 0.4);
      return { word, slips, doubt: slips - Math.log10(count) / 10 };
    });
  }

  /** The likeliest words for one that the book does not use. @param {string} typed */
  function mended(typed) {
    const allowed = typed.length > 6 ? 2 : typed.length > 4 ? 1.5 : 1;
    const near = distances(typed).filter(({ slips }) => slips <= allowed);
    const least = Math.min(...near.map(({ doubt }) => doubt));
    if (near.length) return near.filter(({ doubt }) => doubt < least + 0.15).map(({ word }) => word);
    const halves = [...typed].map((_, cut) => [typed.slice(0, cut), typed.slice(cut)]); // "masterball"
    return halves.findLast(([first, rest]) => first.length > 2 && rest.length > 2 && uses.has(first) && begunBy(rest).length) ?? [];
  }

  return { knows: (/** @type {string} */ word) => uses.has(word), begunBy, mended };
}
