// Puts the book's answers in order for what a player has typed. It touches no page.
import MiniSearch from "minisearch";
import { stemmer } from "stemmer";
import { speller } from "./spelling.js";

const FILLER = new Set(`a about am an and any are at be being by can could did do does for from get got happen happens have how
  i if im in is it its me mean means my of on or should so someone something stuff that the there this to use was we what whats
  when where which will with work works you your just really please want wanna them they their he she him her his but u ur our us
  has had been were would like some very thing things`.split(/\s+/));

// A rule is the usual answer. Rulings and pages come up when they fit much better.
const WEIGHTS = { rule: 1, tool: 1, word: 0.8, ruling: 0.4, page: 0.7 };
// The Pokédex's entries answer only to their names. A move's is often an everyday word.
const NAMED = { species: 1.5, type: 1.1, move: 0.6 };
const [FILLER_WEIGHT, MENDED_WEIGHT] = [0.2, 0.9];
// A score is for the likest phrase, for the words by BM25, and for how much of the question the entry covers.
const SHARES = { phrase: 0.4, words: 0.25, cover: 0.5 };
const COVERS = { keywords: 0.5, answer: 0.8, words: 1, name: 1 }; // by where a word is found
const [NEARBY, ELSEWHERE] = [0.8, 0.27]; // beside the open page's game, or beside no game's
const [REPEATED, ALIKE] = [0.75, 0.85]; // for each better result that is much the same, or of the same kind
const MOST = 12;

const plain = (text) => text.normalize("NFD").replace(/[\p{M}'’]/gu, "").toLowerCase();
const tokenize = (text) => plain(text).replace(/\bhit ?points?\b/g, "hp").replace(/\bbad ?guys?\b/g, "foe").match(/[a-z0-9]+/g) ?? [];
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

const byScore = (a, b) => b.score - a.score;

/** Best first, but results of one sort, such as five games' copies of a page, do not crowd out the rest. */
function varied(scored, game) {
  const seen = new Map();
  const damping = (family, each) => {
    const before = seen.get(family) ?? 0;
    seen.set(family, before + 1);
    return each ** Math.min(before, 2);
  };
  const damped = scored.sort(byScore).map(({ entry, score }) => {
    const { kind, address } = entry;
    const copies = kind === "ruling" ? kind : kind in NAMED ? entry : address.replace(entry.game ?? "", "");
    const own = game && entry.game === game;
    return { entry, score: score * damping(copies, REPEATED) * (own ? 1 : damping(`any ${kind}`, ALIKE)) };
  });
  return damped.sort(byScore);
}

/** Gives a function from what was typed, and the open page's game, to the best entries. */
export function ranker({ entries, nicknames = {}, same = [] }) {
  const bookWord = new Map(same.flatMap((words) => words.map((word) => [stemmer(word), stemmer(words[0])])));
  const termOf = (word) => (FILLER.has(word) ? word : (bookWord.get(stemmer(word)) ?? stemmer(word)));
  const spelt = (names) => new RegExp(`\\b(?:${names.map((name) => tokenize(name).join("\\W?")).filter(Boolean).join("|") || "(?!)"})\\b`);
  const gameNames = Object.fromEntries(Object.entries(nicknames).map(([slug, names]) => [slug, spelt(names)]));

  const texts = entries.map(({ kind, name, words = "", answer = "", keywords = "" }, id) => ({ id, name, words, keywords, answer: kind in NAMED ? "" : answer }));
  const index = new MiniSearch({ fields: ["name", "words", "answer", "keywords"], tokenize, processTerm: (word) => (FILLER.has(word) ? null : termOf(word)) });
  index.addAll(texts.filter(({ id }) => !(entries[id].kind in NAMED)));
  // Slips and half-typed words are looked up as they are spelt, because their stems are nonsense.
  const spelling = speller([...FILLER, ...same.flat(), ...texts.flatMap(({ name, words, answer, keywords }) => tokenize(`${name} ${words} ${answer} ${keywords}`))]);

  // Each entry's name, and each way of asking for it, is also matched as a whole.
  const phrases = texts.map(({ name, words }) => [name, ...words.split(",")].map((each) => [...new Set(tokenize(each).map(termOf))]));
  const usedBy = new Map();
  for (const own of phrases) for (const term of new Set(own.flat())) usedBy.set(term, (usedBy.get(term) ?? 0) + 1);
  const covered = texts.map((text) => new Map(Object.entries(COVERS).flatMap(([field, weight]) => tokenize(text[field]).map((word) => [termOf(word), weight]))));
  const inBook = new Set(covered.flatMap((own) => [...own.keys()]));
  const rarity = (term) => Math.log(index.documentCount / (2 + (usedBy.get(term) ?? 0))) * (FILLER.has(term) ? FILLER_WEIGHT : 1);

  const species = new Set(entries.filter(({ kind }) => kind === "species").map(({ name }) => plain(name)));

  /** The terms that a typed word may stand for, each with how likely that is. */
  function meant(word, place, all) {
    const found = [[word, 1]];
    const known = spelling.knows(word);
    if (place && spelling.knows(all[place - 1] + word)) found.push([all[place - 1] + word, 1]); // "face down"
    if (all.length > 2 && species.has(word)) found.push(["pokemon", 1]); // "can i be eevee"
    if (!FILLER.has(word) && !/\d/.test(word)) {
      const unfinished = place === all.length - 1 && (word.length > 1 || !place);
      const begun = unfinished ? spelling.begunBy(word) : [];
      found.push(...begun.map((each) => [each, (known ? 0.3 : 1) * Math.sqrt(word.length / each.length)]));
      const slipped = !known && !usedBy.has(termOf(word)) && word.length > 2;
      const likely = begun.length && word.length > 3 ? MENDED_WEIGHT / 2 : MENDED_WEIGHT;
      if (slipped) found.push(...spelling.mended(word).map((each) => [each, likely]));
    }
    return new Map(found.sort(([, a], [, b]) => a - b).map(([each, weight]) => [termOf(each), weight]));
  }

  return (typed, here) => {
    let text = plain(typed.slice(0, 200));
    const named = Object.keys(gameNames).find((slug) => gameNames[slug].test(text));
    if (named) text = text.replace(gameNames[named], " ");
    if (named && !text.trim()) return entries.filter(({ kind, game }) => kind === "page" && game === named).slice(0, MOST);
    const game = named ?? here;
    const words = tokenize(text).map(meant);
    const terms = new Map(words.flatMap((each) => [...each]).sort(([, a], [, b]) => a - b));

    const found = index.search(text, {
      boost: { name: 3, words: 2, keywords: 0.5 },
      bm25: { k: 1.2, b: 0.3, d: 0.5 },
      tokenize: () => [...terms.keys()].filter((term) => !FILLER.has(term)),
      boostTerm: (term) => terms.get(term),
      processTerm: String,
    });
    const byWords = new Map(found.map(({ id, score }) => [id, score / found[0].score]));

    const worth = (word, share) => Math.max(0, ...[...word].map(([term, weight]) => share(term) * weight * rarity(term)));
    const asked = sum(words.map((word) => worth(word, (term) => inBook.has(term))));
    /** How much of the phrase was typed, and how much of what was typed is in it. Each is from 0 to 1. */
    function overlap(phrase) {
      const typedPart = sum(phrase.map((term) => (terms.get(term) ?? 0) * rarity(term)));
      if (!typedPart) return [0, 0];
      return [typedPart / sum(phrase.map(rarity)), sum(words.map((word) => worth(word, (term) => phrase.includes(term)))) / asked];
    }
    function scoreOf({ kind }, id) {
      if (kind in NAMED) {
        if (overlap(phrases[id][0])[0] < 0.4) return 0;
        return NAMED[kind] * Math.max(...phrases[id].map(overlap).map(([ofPhrase, ofTyped]) => ofPhrase * ofTyped)) ** 1.5;
      }
      const [name, ...others] = phrases[id].map(overlap).map(([ofPhrase, ofTyped]) => Math.sqrt(ofPhrase) * ofTyped);
      const weight = kind === "word" && name > 0.75 ? 1 : WEIGHTS[kind]; // a word that is all that was asked about
      const whole = Math.max(name * weight, ...others.map((each) => each * 0.95));
      if (!whole && !byWords.has(id)) return 0;
      const cover = sum(words.map((word) => worth(word, (term) => covered[id].get(term) ?? 0))) / asked;
      return SHARES.phrase * whole + weight * (SHARES.words * (byWords.get(id) ?? 0) + SHARES.cover * cover);
    }

    const nearness = (entry) => (entry.game === game ? 1 : entry.game && game ? ELSEWHERE : NEARBY);
    const scored = entries.map((entry, id) => ({ entry, score: scoreOf(entry, id) * nearness(entry) }));
    const best = varied(scored.filter(({ score }) => score > 0), game).slice(0, MOST);
    return best.filter(({ score }) => score > best[0].score / 6).map(({ entry }) => entry);
  };
}
