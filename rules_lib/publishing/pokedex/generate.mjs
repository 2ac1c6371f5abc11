// Prints the Pokédex as JSON, one record a line. rules_lib/pokedex/data.py describes the records.
import { Dex } from "@pkmn/dex";

const STATS = { hp: "hp", atk: "attack", def: "defense", spa: "special_attack", spd: "special_defense", spe: "speed" };
const STATUSES = { par: "paralysis", slp: "sleep", brn: "burn", psn: "poison", tox: "poison", frz: "freeze", confusion: "confusion", yawn: "sleep" };
const REGIONS = { Alola: "Alolan", Galar: "Galarian", Hisui: "Hisuian", Paldea: "Paldean" };
const TYPES = "Normal Fire Water Electric Grass Ice Fighting Poison Ground Flying Psychic Bug Rock Ghost Dragon Dark Steel Fairy".split(" ");
const QUARTERS = [4, 8, 2, 0]; // by Showdown's code for how a type takes a hit
const lower = (text) => text.toLowerCase();

// Species that the newest games leave out are marked nonstandard, so go by number alone.
// Pikachu's "Alola" is only a cap.
const isRegional = ({ forme, baseSpecies }) => /^(Alola|Galar|Hisui|Paldea(-\w+)?)$/.test(forme) && baseSpecies !== "Pikachu";
const kept = Dex.species.all().filter((each) => each.num > 0 && (!each.forme || isRegional(each)));
kept.sort((a, b) => a.num - b.num || (a.forme < b.forme ? -1 : 1));

function nameOf({ baseSpecies, forme }) {
  if (!forme) return { "Nidoran-F": "Nidoran♀", "Nidoran-M": "Nidoran♂" }[baseSpecies] ?? baseSpecies.normalize("NFC");
  const [region, breed] = forme.split("-");
  return `${REGIONS[region]} ${baseSpecies}${breed ? ` (${breed})` : ""}`;
}

// The 17 kinds of Hidden Power share one id, and the first is the plain one.
const moves = Dex.moves.all().filter((move, place, all) =>
  move.num > 0 && !move.isZ && !move.isMax && all.findIndex(({ id }) => id === move.id) === place);
moves.sort((a, b) => a.num - b.num);

function statusOf(move) {
  const effects = [move, ...(move.secondaries ?? [])].flatMap((each) => [each.status, each.volatileStatus]);
  return (move.target !== "self" && effects.map((effect) => STATUSES[effect]).find(Boolean)) || null;
}

/** What a status move raises in its user or lowers in a foe. One that costs its user's life is left out. */
function changesOf(move) {
  if (move.category !== "Status" || move.selfdestruct) return [];
  const own = ["self", "allies", "adjacentAllyOrSelf"].includes(move.target);
  const stages = Object.entries(move.boosts ?? {}).filter(([, by]) => by > 0 === own).map(([stat, by]) => [STATS[stat] ?? stat, by]);
  return own && move.flags.heal && !move.selfSwitch ? [...stages, ["hp", 1]] : stages;
}

/** Level and move number by turns, from the newest generation in which it learns any by level. */
async function levelUpMoves(species) {
  const { learnset } = await Dex.learnsets.get(species.id);
  const learnt = Object.entries(learnset).flatMap(([id, sources]) =>
    sources.filter((source) => source[1] === "L").map((source) => [Number(source[0]), Number(source.slice(2)), Dex.moves.get(id).num]));
  const newest = Math.max(...learnt.map(([generation]) => generation));
  const rows = learnt.filter(([generation]) => generation === newest).map((row) => row.slice(1));
  rows.sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  return rows.filter(([, move], place) => rows.findIndex((row) => row[1] === move) === place).flat();
}

// A form that we leave out hands its evolutions to its species, as Basculin's white stripe does.
function parentOf({ prevo }) {
  const parent = Dex.species.get(prevo);
  return kept.includes(parent) ? parent : Dex.species.get(parent.baseSpecies);
}
const evolutionsOf = (species) =>
  kept.filter((each) => each.prevo && parentOf(each) === species).map((each) => [nameOf(each), each.evoLevel ?? null, each.evoItem ?? null]);

const tables = {
  chart: TYPES.map((attacking) => [lower(attacking), TYPES.map((defending) => QUARTERS[Dex.types.get(defending).damageTaken[attacking]])]),
  natures: Dex.natures.all().map(({ name, plus, minus }) => [name, STATS[plus] ?? null, STATS[minus] ?? null]),
  moves: moves.map((move) => [move.name, move.num, lower(move.type), lower(move.category), move.basePower || null, statusOf(move), move.flags.contact ?? 0]),
  changes: moves.filter((move) => changesOf(move).length).map((move) => [move.name, Object.fromEntries(changesOf(move))]),
  species: await Promise.all(kept.map(async (each) => [
    nameOf(each),
    each.num,
    each.types.map(lower),
    Object.keys(STATS).map((stat) => each.baseStats[stat]),
    each.weightkg,
    ["0", "1", "H"].flatMap((slot) => each.abilities[slot] ?? []),
    evolutionsOf(each),
    await levelUpMoves(each),
  ])),
};
const parts = Object.entries(tables).map(([name, rows]) => `"${name}":[\n${rows.map((row) => JSON.stringify(row)).join(",\n")}\n]`);
console.log(`{${parts.join(",\n")}}`);
