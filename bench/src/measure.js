// Runs contenders in turns, and reports their medians.
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";

/**
 * @typedef {{seconds: number, megabytes: number}} Sample
 * @typedef {Sample & {least: number, most: number}} Figure
 */

/**
 * Runs a command to its end, for its wall time, processor time and peak resident memory.
 *
 * @param {string} scratch a folder for the note of its memory
 * @param {string[]} command
 * @param {Record<string, string>} environment
 * @returns {Sample & {processorSeconds: number}}
 */
export function timed(scratch, command, environment = {}) {
  const note = join(scratch, "peak");
  // One tool's unwritten files must not slow the next.
  spawnSync("sync");
  const start = performance.now();
  const run = spawnSync("/usr/bin/time", ["-f", "%M %U %S", "-o", note, ...command], {
    env: { ...process.env, ...environment },
    maxBuffer: 1 << 30,
  });
  const seconds = (performance.now() - start) / 1000;
  if (run.status !== 0) throw new Error(`${command.join(" ")} failed:\n${run.stdout}${run.stderr}`);
  const [kilobytes, user, system] = readFileSync(note, "utf8").split(" ").map(Number);
  return { seconds, megabytes: kilobytes / 1024, processorSeconds: user + system };
}

/**
 * Runs each contender once to fill the system's caches, then all in turns.
 *
 * @template {string} Name
 * @param {number} runs
 * @param {Record<Name, () => Sample | Promise<Sample>>} contenders
 */
export async function inTurns(runs, contenders) {
  const names = /** @type {Name[]} */ (Object.keys(contenders));
  /** @type {Sample[][]} */
  const samples = names.map(() => []);
  for (let run = -1; run < runs; run++) {
    for (const [index, name] of names.entries()) {
      const sample = await contenders[name]();
      if (run >= 0) samples[index].push(sample);
    }
  }
  const figures = /** @type {Record<Name, Figure>} */ ({});
  for (const [index, name] of names.entries()) {
    const seconds = samples[index].map((sample) => sample.seconds);
    figures[name] = {
      seconds: median(seconds),
      least: Math.min(...seconds),
      most: Math.max(...seconds),
      megabytes: median(samples[index].map((sample) => sample.megabytes)),
    };
  }
  return figures;
}

/** @param {number[]} values */
function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/**
 * Fails unless a site has each of these pages, with the last words of its prose.
 *
 * @param {string} site
 * @param {import("./game.js").Page[]} pages
 */
export function requirePages(site, pages) {
  for (const { path, text } of pages) {
    const lastItem = /^- (.*)\n\n/m.exec(text)?.[1];
    const file = join(site, path.replace(/md$/, "html"));
    if (!lastItem || !readFileSync(file, "utf8").includes(lastItem))
      throw new Error(`${file} is not whole`);
  }
}

/** @param {string} folder */
export function megabytesIn(folder) {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" });
  const files = names.map((name) => statSync(join(folder, name))).filter((file) => file.isFile());
  return files.reduce((sum, file) => sum + file.size, 0) / 2 ** 20;
}
