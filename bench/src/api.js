// Times libGDX's API reference against javadoc, and a saved comment until it is served.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { inTurns } from "./measure.js";
import { printRow, printSize, printTime } from "./report.js";
import { addressOf, timeSave } from "./serve.js";
import { CHECKOUT, LAUNCHER } from "./workshop.js";

const PAGE = "com/badlogic/gdx/graphics/g2d/SpriteBatch";

/** @param {import("./workshop.js").Workshop} shop */
export async function api(shop) {
  const project = shop.fresh();
  const sources = join(project, "src/main/java");
  mkdirSync(sources, { recursive: true });
  for (const artifact of ["gdx:1.13.1:jar:sources", "gdx-jnigen-loader:2.5.2"]) {
    const flags = [`-Dartifact=com.badlogicgames.gdx:${artifact}`, `-DoutputDirectory=${project}`];
    execFileSync(join(CHECKOUT, "mvnw"), ["-q", "-N", "dependency:copy", ...flags], {
      cwd: CHECKOUT,
    });
  }
  execFileSync("jar", ["xf", join(project, "gdx-1.13.1-sources.jar")], { cwd: sources });
  writeFileSync(join(project, "wiki.yml"), "api: true\n");
  const classpath = join(project, "gdx-jnigen-loader-2.5.2.jar");

  /** @param {(out: string) => string[]} command @param {string} folder */
  const build = (command, folder) => {
    const out = shop.fresh();
    const sample = shop.run(command(out));
    if (!existsSync(join(out, folder, `${PAGE}.html`))) throw new Error(`${out} is not whole`);
    return sample;
  };
  const flags =
    "-quiet -Xdoclint:none --ignore-source-errors -encoding UTF-8 -subpackages com".split(" ");
  const { ours, javadoc } = await inTurns(shop.runs, {
    ours: () =>
      build((out) => [LAUNCHER, "build", project, "--classpath", classpath, "--out", out], "api"),
    javadoc: () =>
      build(
        (out) => ["javadoc", ...flags, "-sourcepath", sources, "-cp", classpath, "-d", out],
        "",
      ),
  });
  printTime("libGDX's API reference", ours, "`javadoc`", javadoc, 0.4);
  printSize("its peak memory", ours.megabytes, "`javadoc`", javadoc.megabytes, 1);

  const server = spawn(LAUNCHER, ["serve", project, "--classpath", classpath, "--port", "0"]);
  try {
    const url = `${await addressOf(server)}api/${PAGE}.html`;
    const file = join(sources, `${PAGE}.java`);
    const text = readFileSync(file, "utf8");
    const { saved } = await inTurns(shop.runs * 2, {
      // The whole load that follows a save takes longer than the usual pause.
      saved: () =>
        sleep(2000).then(() =>
          timeSave(file, (mark) => text.replace("Draws batched", `${mark} Draws batched`), url),
        ),
    });
    printRow(
      "a saved comment, until it is served",
      `${saved.seconds.toFixed(2)} s`,
      "a second",
      saved.seconds,
      1,
    );
  } finally {
    await (server.kill() && once(server, "exit"));
  }
}
