// The parts that time whole builds.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { Game } from "./game.js";
import { inTurns, megabytesIn, requirePages } from "./measure.js";
import { printSize, printTime } from "./report.js";
import { CHECKOUT } from "./workshop.js";

/** @typedef {import("./workshop.js").Workshop} Workshop */

/** @param {Workshop} shop */
export async function clean(shop) {
  const [ourSite, hugoSite] = [shop.fresh(), shop.fresh()];
  const figures = await inTurns(shop.runs, {
    ours: () => shop.buildOurs(),
    hugo: () => shop.buildHugo(),
    oursAgain: () => shop.buildOurs(ourSite),
    hugoAgain: () => shop.buildHugo(hugoSite),
  });
  printTime("clean build", figures.ours, "Hugo", figures.hugo, 1);
  printSize("its peak memory", figures.ours.megabytes, "Hugo", figures.hugo.megabytes, 1);
  printTime("nothing changed", figures.oursAgain, "Hugo", figures.hugoAgain, 0.15);
}

/** Publishes every kind, so that both editions have the same entries. @param {Workshop} shop */
export async function players(shop) {
  const source = shop.game.writeForUs(shop.fresh());
  const { kinds } = JSON.parse(readFileSync(join(source, "registries/wiki.json"), "utf8"));
  const lines = kinds.map(
    (/** @type {{name: string}} */ { name }) => `  ${name}: { audience: players }\n`,
  );
  writeFileSync(join(source, "wiki.yml"), `audience: players\nkinds:\n${lines.join("")}`);
  const figures = await inTurns(shop.runs, {
    // Its addresses are others, so the pages are counted.
    players: () => {
      const site = shop.fresh();
      const sample = shop.buildOurs(site, source, []);
      const { entries } = JSON.parse(readFileSync(join(site, "wiki.json"), "utf8"));
      if (entries.length < shop.game.entries.length) throw new Error("Entries were left out");
      return sample;
    },
    developers: () => shop.buildOurs(),
  });
  printTime("the players' edition", figures.players, "the developers'", figures.developers, 1.15);
}

/** @param {Workshop} shop */
export async function indexed(shop) {
  const { ours, both } = await inTurns(shop.runs, {
    ours: () => shop.buildOurs(),
    both: () => {
      const site = shop.fresh();
      const hugo = shop.buildHugo(site, { HUGO_PARAMS_SEARCH: "true" });
      const pagefind = shop.run(["pagefind", "--silent", "--site", site]);
      const index = JSON.parse(readFileSync(join(site, "pagefind/pagefind-entry.json"), "utf8"));
      if (index.languages.en.page_count < shop.game.pages.length)
        throw new Error("Pagefind left pages out");
      return { ...pagefind, seconds: hugo.seconds + pagefind.seconds };
    },
  });
  printTime("clean build", ours, "Hugo, then Pagefind", both, 0.3);
}

/** @param {Workshop} shop */
export async function maven(shop) {
  const game = new Game(500);
  const pom = join(game.writeForUs(shop.fresh()), "pom.xml");
  const sample = readFileSync(join(CHECKOUT, "samples/lanternfall/pom.xml"), "utf8");
  writeFileSync(pom, sample.replace(/<dependencies>.*<\/dependencies>/s, ""));
  // Online once, for what this Maven adds to a plugin's class path.
  shop.run(["mvn", "-q", "-f", pom, "spawnite:help"]);
  const mvn = ["mvn", "-o", "-q", "-f", pom];
  /** @param {string[]} options */
  const build = (...options) => {
    const site = shop.fresh();
    const result = shop.run([...mvn, "spawnite:wiki", `-Dspawnite.out=${site}`, ...options]);
    requirePages(site, game.pages);
    return result;
  };
  const { wiki, inMaven, validate } = await inTurns(shop.runs, {
    wiki: () => build(),
    inMaven: () => build("-Dspawnite.fork=false"),
    validate: () => shop.run([...mvn, "validate"]),
  });
  printTime("`mvn -o spawnite:wiki`, 500 pages", wiki, "`mvn -o validate`", validate, 2.5);
  printTime("the same, in Maven's own JVM", inMaven, "`mvn -o validate`", validate, 2.5);
}

/** @param {Workshop} shop */
export async function large(shop) {
  const game = new Game(50_000);
  const source = game.writeForUs(shop.fresh());
  const heap = { JAVA_OPTS: "-Xmx1500m" };
  const sites = { small: "", large: "" };
  const figures = await inTurns(Math.min(shop.runs, 3), {
    small: () => {
      sites.small = shop.fresh();
      return shop.buildOurs(sites.small);
    },
    large: () => {
      sites.large = shop.fresh();
      return shop.buildOurs(sites.large, source, game.pages, heap);
    },
  });
  printTime("50,000 pages, 1.5 GB heap", figures.large, "5,000", figures.small, 11);
  printSize("their output", megabytesIn(sites.large), "5,000", megabytesIn(sites.small), 11);
}

/** @param {Workshop} shop */
export async function awkward(shop) {
  const broken = new Game(5000, true);
  const source = broken.writeForUs(shop.fresh());
  /** @type {Record<string, () => import("./measure.js").Sample>} */
  const games = { "every link broken": () => shop.buildOurs(shop.fresh(), source, broken.pages) };
  for (const folder of shop.otherGames) {
    games[basename(folder)] = () => {
      const site = shop.fresh();
      const sample = shop.buildOurs(site, folder, []);
      for (const { url } of JSON.parse(readFileSync(join(site, "wiki.json"), "utf8")).entries) {
        if (!existsSync(join(site, url))) throw new Error(`${url} was not written`);
      }
      return sample;
    };
  }
  const figures = await inTurns(shop.runs, { ...games, plain: () => shop.buildOurs() });
  for (const [name, figure] of Object.entries(figures)) {
    if (name in games) printTime(name, figure, "our clean build", figures.plain, 1.5);
  }
}
