// Runs the parts that are named, or all. Start it through bench/run, which installs the peers.
import { availableParallelism, cpus, totalmem } from "node:os";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { api } from "./api.js";
import { authoring } from "./authoring.js";
import { awkward, clean, games, indexed, large, maven, players, small } from "./builds.js";
import { expressions } from "./expressions.js";
import { gradle } from "./gradle.js";
import { growth } from "./growth.js";
import { languages } from "./languages.js";
import { ranking } from "./ranking.js";
import { printHead } from "./report.js";
import { search } from "./search.js";
import { serve } from "./serve.js";
import { versions } from "./versions.js";
import { Workshop } from "./workshop.js";

const PARTS = new Map(
  Object.entries({
    small,
    clean,
    indexed,
    maven,
    gradle,
    serve,
    api,
    search,
    awkward,
    games,
    authoring,
    large,
    players,
    languages,
    versions,
    expressions,
    growth,
    ranking,
  }),
);

const { values, positionals } = parseArgs({
  options: {
    runs: { type: "string", default: "5" },
    game: { type: "string", multiple: true, default: [] },
  },
  allowPositionals: true,
});
const runs = Number(values.runs);
const names = positionals.length > 0 ? positionals : [...PARTS.keys()];
if (!(runs >= 1) || !names.every((name) => PARTS.has(name))) {
  console.error(`Usage: bench/run [--runs N] [--game DIR]... [${[...PARTS.keys()].join("|")}]...`);
  process.exit(2);
}

console.log(
  `${availableParallelism()} cores of ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GB; medians of ${runs}, with the range\n`,
);
const shop = new Workshop(
  runs,
  values.game.map((folder) => resolve(folder)),
);
try {
  // The ranking has a table of its own.
  if (names[0] !== "ranking") printHead();
  for (const name of names) await PARTS.get(name)?.(shop);
} finally {
  shop.close();
}
