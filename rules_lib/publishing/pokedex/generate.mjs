// Prints the Pokédex's files, by name, with one record a line. rules_lib/pokedex/data.py describes the records.
import { Dex } from "@pkmn/dex";
import { entryOf, formWords, forms, nameOf, species, usualOf } from "./forms.mjs";
import { lookalikes, otherNames } from "./languages.mjs";
import { shorthand } from "./shorthand.mjs";

const STATS = { hp: "hp", atk: "attack", def: "defense", spa: "special_attack", spd: "special_defense", spe: "speed" };
const STATUSES = { par: "paralysis", slp: "sleep", brn: "burn", psn: "poison", tox: "poison", frz: "freeze", confusion: "confusion", yawn: "sleep" };
const TYPES = "Normal Fire Water Electric Grass Ice Fighting Poison Ground Flying Psychic Bug Rock Ghost Dragon Dark Steel Fairy".split(" ");
const QUARTERS = [4, 8, 2, 0]; // by Showdown's code for how a type takes a hit
const lower = (text) => text.toLowerCase();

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

/** What sets a move apart from one plain blow. Struggle is every game's last resort here, so its recoil is left out. */
function traitsOf(move) {
  const traits = {
    recoil: move.recoil ? Math.round(move.recoil[1] / move.recoil[0]) : move.mindBlownRecoil && 2,
    faints: Boolean(move.selfdestruct),
    charges: Boolean(move.flags.charge),
    recharges: Boolean(move.flags.recharge),
    hits: move.multihit && [move.multihit].flat(),
    knocks_out: Boolean(move.ohko),
    protects: Boolean(move.stallingMove) && move.target === "self",
    breaks_protection: Boolean(move.breaksProtect),
  };
  return Object.entries(traits).filter(([, value]) => value);
}

async function sourcesOf(entry) {
  const { learnset } = await Dex.learnsets.get(entry.id);
  return Object.entries(learnset ?? {}).flatMap(([id, sources]) => sources.map((source) => [source, Dex.moves.get(id).num]));
}

/** Level and move number by turns, from the newest generation in which it learns any by level. */
async function levelUpMoves(entry) {
  const learnt = (await sourcesOf(entry)).filter(([source]) => source[1] === "L").map(([source, move]) => [Number(source[0]), Number(source.slice(2)), move]);
  const newest = Math.max(...learnt.map(([generation]) => generation));
  const rows = learnt.filter(([generation]) => generation === newest).map((row) => row.slice(1));
  rows.sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  return rows.filter(([, move], place) => rows.findIndex((row) => row[1] === move) === place).flat();
}

/** A form with no list of its own has its species', after any move that comes with the form. */
async function formMoves(form) {
  const own = await levelUpMoves(form);
  if (own.length) return own;
  const special = new Set((await sourcesOf(form)).filter(([source]) => source[1] === "R").map(([, move]) => move));
  return special.size ? [...[...special].flatMap((move) => [1, move]), ...(await levelUpMoves(usualOf(form)))] : null;
}

// A form that only looks different hands its evolutions to its species, as Basculin's white stripe does.
const parentOf = ({ prevo }) => entryOf(Dex.species.get(prevo));
const step = (into) => [nameOf(into), into.evoLevel ?? null, into.evoItem ?? null];
const grown = [...species, ...forms].filter((each) => each.prevo);
const evolutionsOf = (entry) =>
  (forms.includes(entry) ? entry.evos.map((name) => Dex.species.get(name)) : grown.filter((each) => parentOf(each) === entry)).map(step);

const row = (entry, learnt) => [
  nameOf(entry),
  entry.num,
  entry.types.map(lower),
  Object.keys(STATS).map((stat) => entry.baseStats[stat]),
  entry.weightkg,
  ["0", "1", "H"].flatMap((slot) => entry.abilities[slot] ?? []),
  evolutionsOf(entry),
  learnt,
];

const tables = {
  chart: TYPES.map((attacking) => [lower(attacking), TYPES.map((defending) => QUARTERS[Dex.types.get(defending).damageTaken[attacking]])]),
  natures: Dex.natures.all().map(({ name, plus, minus }) => [name, STATS[plus] ?? null, STATS[minus] ?? null]),
  moves: moves.map((move) => [move.name, move.num, lower(move.type), lower(move.category), move.basePower || null, statusOf(move), move.flags.contact ?? 0]),
  changes: moves.filter((move) => changesOf(move).length).map((move) => [move.name, Object.fromEntries(changesOf(move))]),
  traits: moves.filter((move) => traitsOf(move).length).map((move) => [move.name, Object.fromEntries(traitsOf(move))]),
  species: await Promise.all(species.map(async (each) => row(each, await levelUpMoves(each)))),
  forms: await Promise.all(forms.map(async (each) => [...row(each, await formMoves(each)), nameOf(usualOf(each))])),
  words: formWords(),
  lookalikes: lookalikes([...species, ...forms].map(nameOf)),
};
const lines = (rows) => `[\n${rows.map((each) => JSON.stringify(each)).join(",\n")}\n]`;
const parts = Object.entries(tables).map(([name, rows]) => `"${name}":${lines(rows)}`);
console.log(JSON.stringify({ "pokedex.json": `{${parts.join(",\n")}}\n`, "languages.json": `${lines(otherNames)}\n`, ...shorthand(Dex, (form) => nameOf(entryOf(form))) }));
