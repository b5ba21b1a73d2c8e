// Times a search from file://, from the key that opens it to full-text results.

import { statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { launchChromium } from "./browser.js";
import { inTurns, requirePages } from "./measure.js";
import { printSize, printTime } from "./report.js";

/** @param {import("./workshop.js").Workshop} shop */
export async function search(shop) {
  const ourSite = shop.fresh();
  shop.buildOurs(ourSite);
  const book = shop.game.writeForMdBook(shop.fresh());
  shop.run(["mdbook", "build", book]);
  requirePages(join(book, "book"), shop.game.pages);

  const browser = await launchChromium();
  /**
   * @param {string} site
   * @param {string} hit what selects a highlighted word in a result
   */
  const lookUp = async (site, hit) => {
    const tab = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    await tab.goto(pathToFileURL(join(site, shop.game.pages[1].path.replace(/md$/, "html"))).href);
    await tab.waitForTimeout(1000);
    let bytes = 0;
    tab.on("request", (request) => {
      if (request.url().startsWith("file:")) bytes += statSync(fileURLToPath(request.url())).size;
    });
    const shown = tab.evaluate(timeUntilShown, { hit, word: shop.game.searchWord });
    await tab.keyboard.press("/");
    // mdBook takes no keys until its index has loaded.
    await tab.locator("input:focus").waitFor({ timeout: 120_000 });
    await tab.keyboard.type(shop.game.searchWord);
    const seconds = (await shown) / 1000;
    await tab.close();
    return { seconds, megabytes: bytes / 2 ** 20 };
  };
  try {
    const { ours, mdBook } = await inTurns(shop.runs, {
      ours: () => lookUp(ourSite, ".result mark"),
      mdBook: () => lookUp(join(book, "book"), ".teaser em"),
    });
    printTime("search from `file://`", ours, "mdBook", mdBook, 0.04);
    printSize("what it reads", ours.megabytes, "the bound", 1, 1);
  } finally {
    await browser.close();
  }
}

/**
 * Runs in the page, so that driving the browser is not counted.
 *
 * @param {{hit: string, word: string}} wanted
 * @returns {Promise<number>}
 */
function timeUntilShown({ hit, word }) {
  return new Promise((resolve, reject) => {
    let start = 0;
    addEventListener(
      "keydown",
      () => {
        start ||= performance.now();
      },
      true,
    );
    new MutationObserver(() => {
      const hits = [...document.querySelectorAll(hit)];
      const typed =
        document.activeElement instanceof HTMLInputElement && document.activeElement.value;
      if (typed === word && hits.some((one) => one.textContent?.toLowerCase().includes(word)))
        resolve(performance.now() - start);
    }).observe(document.body, { childList: true, subtree: true });
    setTimeout(() => reject(new Error(`No result for ${word}`)), 120_000);
  });
}
