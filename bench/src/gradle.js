// Times the Gradle plugin in a warm daemon, less what an empty task takes there.
import { inTurns, requirePages } from "./measure.js";
import { printTime } from "./report.js";
import { writeFiles } from "./shapes.js";

const WARM_UPS = 6;

/** @param {import("./workshop.js").Workshop} shop */
export async function gradle(shop) {
  const project = writeFiles(shop.smallGame.writeForUs(shop.fresh()), {
    "settings.gradle": "pluginManagement { repositories { mavenLocal() } }",
    "build.gradle": "plugins { id 'com.spawnite.wiki' version '0.1.0' }\ntasks.register('empty')",
  });
  const content = shop.smallGame.writeForHugo(shop.fresh());
  const site = shop.fresh();
  const home = { GRADLE_USER_HOME: shop.fresh() };
  const flags = ["-q", "--offline", "--configuration-cache", `-Pspawnite.out=${site}`];
  /** @param {string} task */
  const run = (task) => shop.run(["gradle", "-p", project, ...flags, task], home);
  const clean = () => {
    shop.run(["rm", "-rf", site]);
    const sample = run("spawniteWiki");
    requirePages(site, shop.smallGame.pages);
    return sample;
  };
  try {
    for (let i = 0; i < WARM_UPS; i++) clean();
    const { ours, again, empty, hugo } = await inTurns(shop.runs * 2 + 1, {
      ours: clean,
      again: () => run("spawniteWiki"),
      empty: () => run("empty"),
      hugo: () => shop.buildHugo(shop.fresh(), {}, shop.smallGame, content),
    });
    const [seconds, least, most] = [ours.seconds, ours.least, ours.most].map(
      (time) => time - empty.seconds,
    );
    printTime(
      "500 pages in Gradle, less an empty task",
      { ...ours, seconds, least, most },
      "Hugo",
      hugo,
      1,
    );
    printTime("the same with nothing changed", again, "an empty task", empty, 1.5);
  } finally {
    shop.run(["gradle", "--stop"], home);
  }
}
