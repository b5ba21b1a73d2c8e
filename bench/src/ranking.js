// Counts how often a name or a title, as written and mistyped, puts its own page first.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { basename, join } from "node:path";
import { launchChromium } from "./browser.js";
import { Prose } from "./prose.js";
import { queriesOf } from "./queries.js";
import { LAUNCHER } from "./workshop.js";

/** @typedef {import("./queries.js").Query} Query */

/** How many queries of each sort Pagefind is given for one site. */
const SAMPLE = 300;
/** What a page says of other pages would only mislead Pagefind. */
const NOT_ITS_OWN =
  'nav, .map, [id="sw:used-by"], [id="sw:mentions"], [id="sw:entries"], [id="sw:comparison"]';

/** @param {import("./workshop.js").Workshop} shop */
export async function ranking(shop) {
  console.log(
    "\n| Site | Queries | Ours, all | Ours, sample | Pagefind, sample |\n| --- | --- | --- | --- | --- |",
  );
  const misses = [];
  const browser = await launchChromium();
  try {
    for (const game of shop.otherGames) {
      const site = shop.fresh();
      shop.run([LAUNCHER, "build", game, "--out", site]);
      shop.run([
        "pagefind",
        "--silent",
        "--site",
        site,
        "--root-selector",
        "main",
        "--exclude-selectors",
        NOT_ITS_OWN,
      ]);
      const server = await host(site);
      try {
        const tab = await browser.newPage();
        const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
        await tab.goto(`http://127.0.0.1:${port}/index.html`);
        const random = new Prose();
        const below = (/** @type {number} */ bound) => Math.floor(random.fraction() * bound);
        for (const [sort, queries] of Object.entries(queriesOf(site, below))) {
          const missed = await missesOf(tab, firstOfOurs, queries);
          const sample = sampleOf(queries, below);
          const cells = [
            share(queries, missed),
            share(
              sample,
              missed.filter((query) => sample.includes(query)),
            ),
            share(sample, await missesOf(tab, firstOfPagefind, sample)),
          ];
          console.log(`| ${basename(game)} | ${sort} | ${cells.join(" | ")} |`);
          misses.push(...missed.map(({ text, url }) => `${basename(game)}: "${text}" for ${url}`));
        }
        await tab.close();
      } finally {
        server.close();
      }
    }
  } finally {
    await browser.close();
  }
  for (const miss of misses) console.error(`Missed in ${miss}`);
}

/**
 * @param {import("playwright-core").Page} tab
 * @param {(texts: string[]) => Promise<string[]>} engine runs in the page, for each first address
 * @param {Query[]} queries
 */
async function missesOf(tab, engine, queries) {
  const firsts = await tab.evaluate(
    engine,
    queries.map(({ text }) => text),
  );
  const pageOf = (/** @type {string} */ url) =>
    decodeURIComponent(url.split("#")[0]).replace(/^\/|(?<![^/])index\.html$/g, "");
  return queries.filter(({ url }, i) => !firsts[i] || pageOf(firsts[i]) !== pageOf(url));
}

/** @param {string[]} texts */
async function firstOfOurs(texts) {
  const script = Object.assign(document.createElement("script"), { src: "search/engine.js" });
  await new Promise((resolve) =>
    document.head.appendChild(script).addEventListener("load", resolve),
  );
  const firsts = [];
  for (const text of texts) {
    const { results } = await Reflect.get(window, "spawniteSearch").query(text, { limit: 1 });
    firsts.push(results[0]?.url ?? "");
  }
  return firsts;
}

/** @param {string[]} texts */
async function firstOfPagefind(texts) {
  const pagefind = await import(`${location.origin}/pagefind/pagefind.js`);
  const firsts = [];
  for (const text of texts) {
    const { results } = await pagefind.search(text);
    firsts.push((await results[0]?.data())?.url ?? "");
  }
  return firsts;
}

/** Pagefind cannot run from file://. @param {string} site */
async function host(site) {
  /** @type {Record<string, string>} */
  const types = { html: "text/html", js: "text/javascript", css: "text/css" };
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url ?? "/", "http://127.0.0.1");
    const type = types[pathname.slice(pathname.lastIndexOf(".") + 1)] ?? "application/octet-stream";
    readFile(join(site, pathname)).then(
      (bytes) => response.writeHead(200, { "content-type": type }).end(bytes),
      () => response.writeHead(404).end(),
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server;
}

/** @param {Query[]} queries @param {(bound: number) => number} below */
function sampleOf(queries, below) {
  const rest = [...queries];
  return queries.slice(0, SAMPLE).flatMap(() => rest.splice(below(rest.length), 1));
}

/** @param {Query[]} all @param {Query[]} missed */
function share(all, missed) {
  const right = all.length - missed.length;
  return `${right} of ${all.length} (${((100 * right) / Math.max(1, all.length)).toFixed(1)}%)`;
}
