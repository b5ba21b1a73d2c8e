// What old versions cost: four earlier releases beside the current one.
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { Game } from "./game.js";
import { inTurns, requirePages } from "./measure.js";
import { printTime } from "./report.js";

/** @param {import("./workshop.js").Workshop} shop */
export async function versions(shop) {
  const game = new Game(500);
  const [one, five] = [game.writeForUs(shop.fresh()), game.writeForUs(shop.fresh())];
  const earlier = [4, 3, 2, 1].map((n) => `  "${n}": ${game.writeForUs(shop.fresh())}\n`);
  appendFileSync(join(five, "wiki.yml"), `\nversions:\n${earlier.join("")}`);
  const figures = await inTurns(shop.runs, {
    one: () => shop.buildOurs(shop.fresh(), one, game.pages),
    five: () => {
      const site = shop.fresh();
      const sample = shop.buildOurs(site, five, game.pages);
      requirePages(join(site, "v/1"), game.pages);
      return sample;
    },
  });
  printTime("five versions, 500 pages", figures.five, "one version", figures.one, 4);
}
