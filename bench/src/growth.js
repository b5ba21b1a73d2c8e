// Builds each shape at one and ten times its size, and fails if the work grows faster than that.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ENGINE_SHAPES } from "./engine-shapes.js";
import { megabytesIn } from "./measure.js";
import { printRow } from "./report.js";
import { SHAPES, SHEETS, SMALL_TABLES, sharedTable, writeFiles } from "./shapes.js";
import { LAUNCHER } from "./workshop.js";

/** @typedef {import("./workshop.js").Workshop} Workshop */
/** @typedef {import("./shapes.js").Files} Files */

/**
 * Is strict, since a game with a warning may have skipped the work that it is there for.
 *
 * @param {Workshop} shop
 * @param {Files} files
 */
function build(shop, files, launcher = [LAUNCHER], site = shop.fresh()) {
  const game = writeFiles(shop.fresh(), files);
  return shop.run([...launcher, "build", game, "--out", site, "--strict"]);
}

/** @param {Workshop} shop @param {Files} files */
function init(shop, files, launcher = [LAUNCHER]) {
  const game = writeFiles(shop.fresh(), files);
  const sample = shop.run([...launcher, "init", game]);
  const settings = readFileSync(join(game, "wiki.yml"), "utf8");
  // It keeps only so many kinds, and names the other tables in a comment.
  if (!/^ +from: data\//m.test(settings)) throw new Error("init found no table");
  return sample;
}

/**
 * @param {Workshop} shop
 * @param {string} what
 * @param {import("./shapes.js").Shape} shape
 * @param {number} target
 */
function grows(shop, what, { size, unit, files }, target, command = build) {
  const small = command(shop, files(size)).processorSeconds;
  // Quadratic work could run for hours, so it is stopped once it has missed the target.
  const limit = Math.ceil(small * (target + 1));
  let large = limit;
  try {
    const launcher = ["prlimit", `--cpu=${limit}`, LAUNCHER];
    large = command(shop, files(size * 10), launcher).processorSeconds;
  } catch (error) {
    console.error(`Failed, or was stopped after ${limit} s: ${error}`);
  }
  return printRow(
    what,
    `${(size * 10).toLocaleString("en")} ${unit}: ${large === limit ? "unfinished" : `${large.toFixed(1)} s`}`,
    `${size.toLocaleString("en")}: ${small.toFixed(1)} s`,
    large / small,
    target,
  );
}

/** Counts the files that hold one of a shared table's last rows. @param {Workshop} shop */
function shares(shop) {
  const [one, many] = [1, 300].map((pages) => {
    const site = shop.fresh();
    build(shop, sharedTable(pages), [LAUNCHER], site);
    const copies = readdirSync(site, { recursive: true, encoding: "utf8" })
      .filter((path) => /^(guides|lists\/tables\/guides)\/.*\.(html|js|md)$/.test(path))
      .filter((path) => readFileSync(join(site, path), "utf8").includes("item/i0.")).length;
    return { copies, text: `a row in ${copies} files, ${megabytesIn(site).toFixed(0)} MB in all` };
  });
  const what = "300 pages that show the same 3,000-row table";
  return printRow(what, many.text, `one page: ${one.text}`, many.copies / one.copies, 1);
}

/** @param {Workshop} shop */
export function growth(shop) {
  const met = [
    ...Object.entries({ ...SHAPES, ...ENGINE_SHAPES }).map(([name, shape]) =>
      grows(shop, `growth of ${name}`, shape, 12),
    ),
    grows(shop, "ten times the pages, each with a small `::entries` table", SMALL_TABLES, 11),
    grows(shop, "`init` on 300 tables against 30", SHEETS, 11, init),
    shares(shop),
  ];
  if (met.includes(false)) process.exitCode = 1;
}
