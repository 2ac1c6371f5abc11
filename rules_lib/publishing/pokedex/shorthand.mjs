// What a pasted team may hold besides the Pokédex's own names: Showdown's aliases, and its items.

/** @typedef {{ id: string, exists: boolean, num: number, isZ?: unknown, isMax?: unknown }} Entry */
/** @typedef {{ get(name: string): Entry, all(): Entry[] }} Table */
/** @typedef {{ data: { Aliases: object }, species: Table, moves: Table, items: Table }} Dex */

/**
 * A line for each name, with its aliases, which have spaces between them.
 * @param {Dex} dex
 * @param {Table} table
 * @param {(entry: Entry, name: string) => string} ours Our name for one of Showdown's.
 */
function aliasesIn(dex, table, ours) {
  /** @type {Map<string, string[]>} */
  const found = new Map();
  for (const [alias, full] of Object.entries(dex.data.Aliases)) {
    const entry = typeof full === "string" ? table.get(full) : undefined;
    if (!entry?.exists || entry.num <= 0 || entry.isZ || entry.isMax) continue;
    const name = ours(entry, full);
    found.set(name, [...(found.get(name) ?? []), alias]);
  }
  const rows = [...found].map(([name, aliases]) => JSON.stringify([name, aliases.join(" ")]));
  return `[\n${rows.join(",\n")}\n]`;
}

/**
 * Each file's text, by its name.
 * @param {Dex} dex
 * @param {(form: Entry) => string} speciesName
 */
export function shorthand(dex, speciesName) {
  const species = aliasesIn(dex, dex.species, speciesName);
  const moves = aliasesIn(dex, dex.moves, (_, name) => name);
  const items = dex.items.all().map((item) => item.id);
  return {
    "aliases.json": `{"species":${species},\n"moves":${moves}}\n`,
    "items.json": `${JSON.stringify(items.sort().join(" "))}\n`,
  };
}
