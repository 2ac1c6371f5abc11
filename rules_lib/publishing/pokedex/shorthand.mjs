// What a pasted team may hold besides the Pokédex's own names: Showdown's aliases, and its items.
import { Dex } from "@pkmn/dex";
import { entryOf, nameOf } from "./forms.mjs";

/**
 * Each name with its aliases, which have spaces between them.
 * @param {(name: string) => string | undefined} ours Our name for one of Showdown's, if we have it.
 * @returns {string[][]}
 */
function aliasesOf(ours) {
  /** @type {Map<string, string[]>} */
  const found = new Map();
  for (const [alias, full] of Object.entries(Dex.data.Aliases)) {
    const name = typeof full === "string" && ours(full);
    if (name) found.set(name, [...(found.get(name) ?? []), alias]);
  }
  return [...found].map(([name, aliases]) => [name, aliases.join(" ")]);
}

const species = aliasesOf((name) => {
  const form = Dex.species.get(name);
  return form.exists && form.num > 0 ? nameOf(entryOf(form)) : undefined;
});
const moves = aliasesOf((name) => {
  const move = Dex.moves.get(name);
  return move.exists && move.num > 0 && !move.isZ && !move.isMax ? name : undefined;
});
/** @param {string[][]} rows */
const lines = (rows) => `[\n${rows.map((each) => JSON.stringify(each)).join(",\n")}\n]`;

export const shorthand = {
  "aliases.json": `{"species":${lines(species)},\n"moves":${lines(moves)}}\n`,
  "items.json": `${JSON.stringify(Dex.items.all().map((item) => item.id).sort().join(" "))}\n`,
};
