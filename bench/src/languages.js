// What each further language costs, in time and in heap.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Game } from "./game.js";
import { inTurns, requirePages } from "./measure.js";
import { printSize, printTime } from "./report.js";

const LANGUAGES = ["en", "de", "es", "fr", "ja", "ko", "pt-BR", "ru", "zh-CN", "de-AT"];
const HEAP_STEP = 4;

/** @param {import("./workshop.js").Workshop} shop */
export async function languages(shop) {
  const game = new Game(2000);
  const one = game.writeForUs(shop.fresh());
  const ten = writeTranslated(game, shop.fresh());
  /** @param {string} source */
  const build = (source, environment = {}) => {
    const site = shop.fresh();
    const sample = shop.buildOurs(site, source, game.pages, environment);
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
  printTime("each further language, 2,000 pages", further, "one language", figures.one, 0.7);

  /** @param {string} source */
  const heapOf = (source) =>
    leastHeap((megabytes) => build(source, { JAVA_OPTS: `-Xmx${megabytes}m` }));
  printSize("the least heap for ten languages", heapOf(ten), "for one", heapOf(one), 1.5);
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

/** @param {(megabytes: number) => unknown} build throws where the heap is too small */
function leastHeap(build) {
  let [fails, fits] = [0, 256];
  build(fits);
  while (fits - fails > HEAP_STEP) {
    const megabytes = (fails + fits) / 2;
    try {
      build(megabytes);
      fits = megabytes;
    } catch (error) {
      if (!/memory|heap/i.test(String(error))) throw error;
      fails = megabytes;
    }
  }
  return fits;
}
