// The parts that time whole builds.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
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
  printTime("clean build", figures.ours, "Hugo", figures.hugo, 0.65);
  printSize("its peak memory", figures.ours.megabytes, "Hugo", figures.hugo.megabytes, 0.5);
  printTime("nothing changed", figures.oursAgain, "Hugo", figures.hugoAgain, 0.15);
}

/** Most games have a few hundred pages, where the JVM's start counts most. @param {Workshop} shop */
export async function small(shop) {
  const content = shop.smallGame.writeForHugo(shop.fresh());
  const figures = await inTurns(shop.runs * 2 + 1, {
    ours: () => shop.buildSmall(),
    first: () => shop.buildSmall({ SPAWNITE_CACHE: shop.fresh() }),
    both: () => withPagefind(shop, shop.smallGame, content),
  });
  printTime("clean build, 500 pages", figures.ours, "Hugo, then Pagefind", figures.both, 0.75);
  printTime("the same, as a machine's first build", figures.first, "the same", figures.both, 1);
}

/** A site with search needs both. @param {import("./workshop.js").Workshop} shop @param {Game} game @param {string} content */
function withPagefind(shop, game, content) {
  const site = shop.fresh();
  const hugo = shop.buildHugo(site, { HUGO_PARAMS_SEARCH: "true" }, game, content);
  const pagefind = shop.run(["pagefind", "--silent", "--site", site]);
  const index = JSON.parse(readFileSync(join(site, "pagefind/pagefind-entry.json"), "utf8"));
  if (index.languages.en.page_count < game.pages.length) throw new Error("Pagefind left pages out");
  return { ...pagefind, seconds: hugo.seconds + pagefind.seconds };
}

/** Builds the games that `--game` names. @param {Workshop} shop */
export async function games(shop) {
  for (const folder of shop.otherGames) {
    const { game, small } = await inTurns(shop.runs * 2 + 1, {
      game: () => {
        const site = shop.fresh();
        const sample = shop.buildOurs(site, folder, []);
        for (const { url } of JSON.parse(readFileSync(join(site, "wiki.json"), "utf8")).entries) {
          if (!existsSync(join(site, url))) throw new Error(`${url} was not written`);
        }
        return sample;
      },
      small: () => shop.buildSmall(),
    });
    printTime(basename(folder), game, "our 500 pages", small, 3);
  }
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
    both: () => withPagefind(shop, shop.game, shop.hugoSource),
  });
  printTime("clean build", ours, "Hugo, then Pagefind", both, 0.3);
}

/** @param {Workshop} shop */
export async function maven(shop) {
  const sample = readFileSync(join(CHECKOUT, "samples/lanternfall/pom.xml"), "utf8");
  const [plain, withKinds] = [shop.fresh(), shop.fresh()].map((folder) => {
    const pom = join(shop.smallGame.writeForUs(folder), "pom.xml");
    writeFileSync(pom, sample.replace(/<dependencies>.*<\/dependencies>/s, ""));
    return pom;
  });
  addJavaKind(shop, dirname(withKinds));
  // Online once, for what this Maven adds to a plugin's class path.
  shop.run(["mvn", "-q", "-f", plain, "spawnite:help"]);
  /**
   * @param {string} pom
   * @param {string[]} options
   */
  const build = (pom, ...options) => {
    const site = shop.fresh();
    const goal = ["spawnite:wiki", `-Dspawnite.out=${site}`, ...options];
    const result = shop.run(["mvn", "-o", "-q", "-f", pom, ...goal]);
    requirePages(site, shop.smallGame.pages);
    if (pom === withKinds && !existsSync(join(site, "spell/fire.html")))
      throw new Error("The Java kind was not listed");
    return result;
  };
  // The fork archives its classes before its second build, which is the warm-up round.
  build(plain);
  const { wiki, kinds, validate } = await inTurns(shop.runs * 2 + 1, {
    wiki: () => build(plain),
    kinds: () => build(withKinds),
    validate: () => shop.run(["mvn", "-o", "-q", "-f", plain, "validate"]),
  });
  printTime("`mvn -o spawnite:wiki`, 500 pages", wiki, "`mvn -o validate`", validate, 2);
  printTime("the same, with a Java kind", kinds, "`mvn -o validate`", validate, 2);
}

/**
 * @param {Workshop} shop
 * @param {string} folder
 */
function addJavaKind(shop, folder) {
  const classes = join(folder, "target/classes");
  mkdirSync(join(classes, "META-INF/services"), { recursive: true });
  writeFileSync(join(classes, "META-INF/services/com.spawnite.wiki.api.WikiKind"), "Spells\n");
  const source = join(folder, "Spells.java");
  writeFileSync(
    source,
    `import com.spawnite.wiki.api.*;
    public class Spells implements WikiKind {
      public String name() { return "spell"; }
      public java.util.List<Entry> list(World world) {
        return java.util.List.of(Entry.builder("spell", "fire").build());
      }
    }`,
  );
  shop.run(["javac", "-cp", join(CHECKOUT, "api/target/classes"), "-d", classes, source]);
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
  const figures = await inTurns(shop.runs, {
    broken: () => shop.buildOurs(shop.fresh(), source, broken.pages),
    plain: () => shop.buildOurs(),
  });
  printTime("every link broken", figures.broken, "our clean build", figures.plain, 1.5);
}
