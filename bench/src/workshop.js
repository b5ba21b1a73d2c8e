// What every part of the benchmark shares: the games, fresh folders, and the tools' commands.
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Game } from "./game.js";
import { requirePages, timed } from "./measure.js";

export const CHECKOUT = fileURLToPath(new URL("../..", import.meta.url));
export const LAUNCHER = join(CHECKOUT, "cli/target/spawnite-wiki");

export class Workshop {
  #root = mkdtempSync(join(tmpdir(), "spawnite-bench-"));
  #folders = 0;

  /**
   * @param {number} runs
   * @param {string[]} otherGames
   */
  constructor(runs, otherGames) {
    this.runs = runs;
    this.otherGames = otherGames;
    process.env.SPAWNITE_CACHE = this.fresh();
    /** @type {Game} */
    this.game = new Game(5000);
    /** @type {string} */
    this.ourSource = this.game.writeForUs(this.fresh());
    this.hugoSource = this.game.writeForHugo(this.fresh());
    // Hugo writes into its site's folder, so it gets a copy.
    const hugoSite = this.fresh();
    cpSync(join(CHECKOUT, "bench/hugo"), hugoSite, { recursive: true });
    this.hugoFlags = ["-s", hugoSite, "--contentDir", this.hugoSource, "--noBuildLock"];
    /** @type {Game} */
    this.smallGame = new Game(500);
    /** @type {string} */
    this.smallSource = this.smallGame.writeForUs(this.fresh());
    // The launcher archives its classes before its second build.
    this.buildSmall();
    this.buildSmall();
  }

  buildSmall(environment = {}) {
    return this.buildOurs(this.fresh(), this.smallSource, this.smallGame.pages, environment);
  }

  /** A path not used before: ext4 is slow to make files where many have just been deleted. */
  fresh() {
    return join(this.#root, String(this.#folders++));
  }

  /**
   * @param {string[]} command
   * @param {Record<string, string>} [environment]
   */
  run(command, environment) {
    return timed(this.#root, command, environment);
  }

  buildOurs(
    out = this.fresh(),
    source = this.ourSource,
    pages = this.game.pages,
    environment = {},
  ) {
    const sample = this.run([LAUNCHER, "build", source, "--out", out], environment);
    requirePages(out, pages);
    return sample;
  }

  buildHugo(out = this.fresh(), environment = {}, game = this.game, content = this.hugoSource) {
    const flags = [...this.hugoFlags, "--contentDir", content, "-d", out];
    const sample = this.run(["hugo", "--quiet", ...flags], environment);
    requirePages(out, game.pages);
    return sample;
  }

  close() {
    rmSync(this.#root, { recursive: true });
  }
}
