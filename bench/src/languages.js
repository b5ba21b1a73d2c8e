// What each further language costs, in time and in heap.
import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Game } from "./game.js";
import { inTurns, requirePages } from "./measure.js";
import { printSize, printTime } from "./report.js";
import { LAUNCHER } from "./workshop.js";

const LANGUAGES = ["en", "de", "es", "fr", "ja", "ko", "pt-BR", "ru", "zh-CN", "de-AT"];
const HEAP_STEP = 4;
const SLOWEST = 3;

/** @param {import("./workshop.js").Workshop} shop */
export async function languages(shop) {
  const game = new Game(2000);
  const one = game.writeForUs(shop.fresh());
  const ten = writeTranslated(game, shop.fresh());
  /** @param {string} source */
  const build = (source) => {
    const site = shop.fresh();
    const sample = shop.buildOurs(site, source, game.pages);
    if (source === ten) requirePages(join(site, LANGUAGES[9]), game.pages);
    return sample;
  };
  const figures = await inTurns(Math.min(shop.runs, 3), {
    one: () => build(one),
    ten: () => build(ten),
  });
  /** @param {number} seconds */
  const each = (seconds) => (seconds - figures.one.seconds) / (LANGUAGES.length - 1);
  const { seconds, least, most } = figures.ten;
  const further = { ...figures.ten, seconds: each(seconds), least: each(least), most: each(most) };
  printTime("each further language, 2,000 pages", further, "one language", figures.one, 0.4);

  const [forTen, forOne] = [
    leastHeap(shop, ten, seconds),
    leastHeap(shop, one, figures.one.seconds),
  ];
  printSize("the least heap for ten languages", forTen, "for one", forOne, 1.5);
}

/**
 * Every language translates each entry's title and description, and every second page.
 *
 * @param {Game} game
 * @param {string} folder
 */
function writeTranslated(game, folder) {
  game.writeForUs(folder);
  /** @type {Record<string, string>} */
  const files = { "wiki.yml": `languages: [${LANGUAGES.join(", ")}]\ntexts: lang/{lang}.json\n` };
  for (const language of LANGUAGES.slice(1)) {
    const texts = game.entries.flatMap(({ kind, name, description }) => [
      [`${kind}.${name}.title`, `${name} ${language}`],
      [`${kind}.${name}.description`, `${description} ${language}`],
    ]);
    files[`lang/${language}.json`] = JSON.stringify(Object.fromEntries(texts));
    for (const { path, text } of game.pages.filter((_, index) => index % 2 === 0)) {
      files[`wiki/${language}/${path}`] = text.replaceAll("\n## ", `\n## ${language} `);
    }
  }
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

/**
 * A heap that is nearly full is collected without end, so a build fits only if it is not much slower.
 *
 * @param {import("./workshop.js").Workshop} shop
 * @param {string} source
 * @param {number} seconds how long it takes with room to spare
 */
function leastHeap(shop, source, seconds) {
  let [fails, fits] = [32, 160];
  while (fits - fails > HEAP_STEP) {
    const megabytes = (fails + fits) / 2;
    const build = spawnSync(LAUNCHER, ["build", source, "--out", shop.fresh()], {
      env: { ...process.env, JAVA_OPTS: `-Xmx${megabytes}m` },
      timeout: Math.round(seconds * 1000 * SLOWEST),
      killSignal: "SIGKILL",
    });
    if (build.status === 0) fits = megabytes;
    else if (build.signal || /out of memory/.test(String(build.stderr))) fails = megabytes;
    else throw new Error(`The build failed:\n${build.stderr}`);
  }
  if (fits === 160) throw new Error("No heap that was tried is large enough");
  return fits;
}
