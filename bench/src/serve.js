// Times a dev server from a save to the new text being served.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { inTurns } from "./measure.js";
import { printTime } from "./report.js";
import { LAUNCHER } from "./workshop.js";

/** @param {import("./workshop.js").Workshop} shop */
export async function serve(shop) {
  const page = shop.game.pages[1234];
  const files = {
    ours: join(shop.ourSource, "wiki", page.path),
    hugo: join(shop.hugoSource, page.path),
  };
  const servers = [
    spawn(LAUNCHER, ["serve", shop.ourSource, "--port", "0"]),
    spawn("hugo", ["server", ...shop.hugoFlags, "--renderToMemory"]),
  ];
  try {
    const [ourRoot, hugoRoot] = await Promise.all(servers.map(addressOf));
    const save = (/** @type {string} */ file, /** @type {string} */ root) =>
      timeSave(file, (mark) => `${page.text}\n${mark}\n`, root + page.path.replace(/md$/, "html"));
    const { ours, hugo } = await inTurns(shop.runs * 3, {
      ours: () => save(files.ours, ourRoot),
      hugo: () => save(files.hugo, hugoRoot),
    });
    printTime("save to served", ours, "`hugo server`", hugo, 0.5);
  } finally {
    await Promise.all(servers.map((server) => server.kill() && once(server, "exit")));
    for (const file of Object.values(files)) writeFileSync(file, page.text);
  }
}

let saves = 0;

/**
 * Saves a file with a new mark in it, and waits until a page shows that mark.
 *
 * @param {string} file
 * @param {(mark: string) => string} textWith
 * @param {string} url
 */
export async function timeSave(file, textWith, url) {
  // Time for the servers to come to rest, as between a writer's saves.
  await sleep(1000 + ((saves * 137) % 500));
  const mark = `Revision ${++saves} ends here.`;
  const start = performance.now();
  writeFileSync(file, textWith(mark));
  while (!(await (await fetch(url)).text()).includes(mark)) {
    if (performance.now() - start > 60_000) throw new Error(`${url} never showed the save`);
    await sleep(10);
  }
  return { seconds: (performance.now() - start) / 1000, megabytes: 0 };
}

/**
 * @param {import("node:child_process").ChildProcessWithoutNullStreams} server
 * @returns {Promise<string>}
 */
export function addressOf(server) {
  return new Promise((resolve, reject) => {
    let said = "";
    const hear = (/** @type {Buffer} */ chunk) => {
      said += chunk;
      const port = /\/\/(?:localhost|127\.0\.0\.1):(\d+)\//.exec(said)?.[1];
      if (port) resolve(`http://127.0.0.1:${port}/`);
    };
    server.stdout.on("data", hear);
    server.stderr.on("data", hear);
    server.on("exit", () => reject(new Error(`${server.spawnfile} ended:\n${said}`)));
  });
}
