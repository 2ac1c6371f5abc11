// Puts the book's answers in order for what a player has typed. It touches no page.
import MiniSearch from "minisearch";
import SearchableMap from "minisearch/SearchableMap";
import { stemmer } from "stemmer";

const FILLER = new Set(`a about am an and any are at be being by can could did do does for from get got happen happens have how
  i if im in is it its me mean means my of on or should so someone something stuff that the there this to use was we what whats
  when where which will with work works you your`.split(/\s+/));

// The book's word, and then what players also call it.
const SAME = [
  "armour armor", "bag inventory backpack", "catch caught capture", "critical crit", "damage dmg", "defence defense def",
  "die dice", "evolve evolution evo", "faint ko knockout", "foe enemy enemies opponent", "gm dm narrator", "gummi gummy",
  "level lvl", "manoeuvre maneuver manuever", "natural nat", "paralysis paralysed paralyzed paralyze paralyse", "attack atk",
  "sleep asleep", "swap switch", "xp exp experience", "fight battle combat", "no dont without", "maximum max", "tie tied",
];
const BOOK_WORD = new Map(SAME.flatMap((line) => line.split(" ").map((word, _, [first]) => [stemmer(word), stemmer(first)])));

// A rule is the usual answer. Rulings and pages come up when they fit much better.
const WEIGHTS = { rule: 1, tool: 1, word: 0.6, ruling: 0.5, page: 0.4 };
const MOST = 12;

const plain = (text) => text.normalize("NFD").replace(/[\p{M}'’]/gu, "").toLowerCase();
const tokenize = (text) => plain(text).replace(/\bhit ?points?\b/g, "hp").match(/[a-z0-9]+/g) ?? [];

function processTerm(word) {
  if (FILLER.has(word)) return null;
  const stem = stemmer(word);
  return BOOK_WORD.get(stem) ?? stem;
}

/** Gives a function from what was typed, and the open page's game, to the best entries. */
export function ranker(entries, nicknames = {}) {
  const spelt = (names) => new RegExp(`\\b(?:${names.map((name) => tokenize(name).join("\\W?")).filter(Boolean).join("|") || "(?!)"})\\b`);
  const gameNames = Object.fromEntries(Object.entries(nicknames).map(([slug, names]) => [slug, spelt(names)]));
  const index = new MiniSearch({ fields: ["name", "words", "answer"], tokenize, processTerm });
  index.addAll(entries.map((entry, id) => ({ ...entry, id })));
  // Slips and half-typed words are looked up as they are spelt, because their stems are nonsense.
  const known = new Set([...SAME, ...entries.map(({ name, words = "", answer = "" }) => `${name} ${words} ${answer}`)].flatMap(tokenize));
  const spellings = SearchableMap.from([...known].map((word) => [word, true]));
  const begunBy = (start) => [...spellings.atPrefix(start).keys()];

  function mended(word) {
    const near = [...spellings.fuzzyGet(word, word.length > 5 ? 2 : 1)];
    const least = Math.min(...near.map(([, [, slips]]) => slips));
    if (near.length) return near.filter(([, [, slips]]) => slips === least).map(([each]) => each);
    const halves = [...word].map((_, cut) => [word.slice(0, cut), word.slice(cut)]); // "masterball"
    return halves.findLast(([first, rest]) => first.length > 2 && known.has(first) && begunBy(rest).length) ?? [];
  }

  /** The book's words that a typed word may stand for, each with how likely that is. */
  function meant(word, place, all) {
    const sure = (...words) => words.map((each) => [each, 1]);
    if (place && known.has(all[place - 1] + word)) return sure(all[place - 1] + word, word); // "face down"
    if (FILLER.has(word) || /\d/.test(word)) return sure(word);
    const unfinished = place === all.length - 1 && (word.length > 1 || !place);
    const begun = unfinished ? begunBy(word).map((each) => [each, (known.has(word) ? 0.3 : 1) * (word.length / each.length)]) : [];
    return [...begun, ...sure(word, ...(known.has(word) || begun.length || word.length < 4 ? [] : mended(word)))];
  }

  return (typed, here) => {
    let text = plain(typed.slice(0, 200));
    const named = Object.keys(gameNames).find((slug) => gameNames[slug].test(text));
    if (named) text = text.replace(gameNames[named], " ");
    if (named && !text.trim()) return entries.filter(({ kind, game }) => kind === "page" && game === named).slice(0, MOST);
    const game = named ?? here;
    const isElsewhere = (id) => Boolean(game && entries[id].game && entries[id].game !== game);
    const likeliestLast = tokenize(text).flatMap(meant).sort(([, a], [, b]) => a - b);
    const terms = new Map(likeliestLast.map(([word, weight]) => [processTerm(word), weight]));
    const found = index.search(text, {
      boost: { name: 3, words: 2 },
      tokenize: () => [...terms.keys()].filter(Boolean),
      boostTerm: (term) => terms.get(term),
      processTerm: String,
      boostDocument: (id) => WEIGHTS[entries[id].kind] * (isElsewhere(id) ? 0.3 : 1),
    });
    // This game comes first, unless all that it has is a poor match.
    const leads = ({ id, score }) => !isElsewhere(id) && score > found[0].score / 3;
    const fair = found.filter(({ score }) => score > found[0].score / 12);
    return fair.sort((a, b) => leads(b) - leads(a)).slice(0, MOST).map(({ id }) => entries[id]);
  };
}
