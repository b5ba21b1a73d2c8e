// Times a large table with five expressions against the same values, written in the table.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { inTurns } from "./measure.js";
import { printTime } from "./report.js";

const RECORDS = 50_000;
const SET = `    set:
      dps: "{{ (damage / reload) | round(1) }}"
      price: "{{ cost | default(entry('tier', tier).cost) }}"
      label: "{{ text(name) }}"
      size: "{{ pack | split('/') | last | number }}"
      rank: "{{ dps > 20 ? 'strong' : 'weak' }}"
`;

/**
 * @param {string} folder
 * @param {boolean} computed whether expressions make the last five values
 */
function writeGame(folder, computed) {
  const guns = [];
  const texts = [];
  for (let i = 0; i < RECORDS; i++) {
    const [damage, reload, tier, size] = [i % 97, 2 ** (i % 2), i % 5, i % 30];
    const gun = { name: `gun${i}`, damage, reload, tier: `t${tier}`, pack: `shell/${size}` };
    const dps = damage / reload;
    const rank = dps > 20 ? "strong" : "weak";
    guns.push(computed ? gun : { ...gun, dps, price: tier * 10, label: `Gun ${i}`, size, rank });
    texts.push(`gun${i}=Gun ${i}\n`);
  }
  const tiers = [0, 1, 2, 3, 4].map((tier) => ({ name: `t${tier}`, cost: tier * 10 }));
  const kinds = "kinds:\n  tier:\n    from: tiers.json\n  gun:\n    from: guns.json\n";
  const settings = computed ? `texts: { en: en.properties }\n${kinds}${SET}` : kinds;
  mkdirSync(folder);
  writeFileSync(join(folder, "guns.json"), JSON.stringify(guns));
  writeFileSync(join(folder, "tiers.json"), JSON.stringify(tiers));
  writeFileSync(join(folder, "en.properties"), texts.join(""));
  writeFileSync(join(folder, "wiki.yml"), `title: Guns\n${settings}`);
  return folder;
}

/** @param {Pick<import("./workshop.js").Workshop, "runs" | "fresh" | "buildOurs">} shop */
export async function expressions(shop) {
  const listed = new Set();
  /** @param {boolean} isComputed */
  const builder = (isComputed) => {
    const source = writeGame(shop.fresh(), isComputed);
    return () => {
      const site = shop.fresh();
      const sample = shop.buildOurs(site, source, [], { JAVA_OPTS: "-Xmx1500m" });
      const { entries } = JSON.parse(readFileSync(join(site, "wiki.json"), "utf8"));
      listed.add(JSON.stringify(entries));
      if (entries.length < RECORDS || listed.size > 1) throw new Error("The entries differ");
      return sample;
    };
  };
  const { computed, written } = await inTurns(Math.min(shop.runs, 3), {
    computed: builder(true),
    written: builder(false),
  });
  printTime(
    "50,000 records, five expressions each",
    computed,
    "their values written",
    written,
    1.3,
  );
}
