// What an author of each game named by --game waits for: init, and a saved translation.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { inTurns } from "./measure.js";
import { printTime } from "./report.js";
import { addressOf, timeSave } from "./serve.js";
import { writeFiles } from "./shapes.js";
import { LAUNCHER } from "./workshop.js";

/** @param {import("./workshop.js").Workshop} shop */
export async function authoring(shop) {
  for (const original of shop.otherGames) {
    const game = shop.fresh();
    cpSync(original, game, { recursive: true });
    const site = shop.fresh();
    const { init, build } = await inTurns(shop.runs, {
      init: () => {
        for (const path of [join(game, "wiki.yml"), site])
          rmSync(path, { force: true, recursive: true });
        return shop.run([LAUNCHER, "init", game]);
      },
      build: () => shop.buildOurs(site, game, []),
    });
    printTime(`\`init\` on ${basename(original)}`, init, "its build", build, 2);
    await saves(shop, game, site);
  }
}

/** Renames an item in a Minecraft mod's English texts.
 * @param {import("./workshop.js").Workshop} shop @param {string} game @param {string} site */
async function saves(shop, game, site) {
  const texts = readdirSync(game, { recursive: true, encoding: "utf8" }).find((path) =>
    path.endsWith("lang/en_us.json"),
  );
  if (!texts) return;
  const words = JSON.parse(readFileSync(join(game, texts), "utf8"));
  const keyOf = (/** @type {string} */ name) => `item.${name.replace(":", ".")}`;
  const item = JSON.parse(readFileSync(join(site, "wiki.json"), "utf8")).entries.find(
    (/** @type {{name: string}} */ { name }) => keyOf(name) in words,
  );
  writeFiles(game, { "wiki/notes.md": "Notes." });
  const server = spawn(LAUNCHER, ["serve", game, "--port", "0"]);
  try {
    const root = await addressOf(server);
    const { text, page } = await inTurns(shop.runs * 2, {
      text: () =>
        timeSave(
          join(game, texts),
          (mark) => JSON.stringify({ ...words, [keyOf(item.name)]: mark }),
          root + item.url,
        ),
      page: () => timeSave(join(game, "wiki/notes.md"), (mark) => mark, `${root}guides/notes.html`),
    });
    printTime("a saved translation, to the served page", text, "a saved page", page, 3);
  } finally {
    server.kill();
    await once(server, "exit");
  }
}
