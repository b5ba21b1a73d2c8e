// Small games that each stress one feature, at any size.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** @typedef {Record<string, string | object>} Files by their paths; an object is written as JSON */
/** @typedef {{size: number, unit: string, files: (size: number) => Files}} Shape */

/**
 * @template T
 * @param {number} count
 * @param {(index: number) => T} make
 */
export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** @param {number} count @param {(index: number) => string} text */
const pages = (count, text) => Object.fromEntries(times(count, (i) => [`wiki/p${i}.md`, text(i)]));

/** @param {number} count @param {(index: number) => object} more */
const items = (count, more = () => ({})) =>
  times(count, (i) => ({ name: `i${i}`, price: (i * 7919) % count, set: i >> 2, ...more(i) }));

/** @param {object} item the kind's declaration @param {object} [others] */
const kinds = (item, others) => ({ kinds: { item: { from: "items.json", ...item }, ...others } });

/** @param {string} folder @param {Files} files */
export function writeFiles(folder, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(
      join(folder, path),
      typeof content === "string" || content instanceof Buffer ? content : JSON.stringify(content),
    );
  }
  return folder;
}

/** @type {Record<string, Shape>} */
export const SHAPES = {
  hubs: {
    size: 1000,
    unit: "entries and as many pages",
    files: (size) => ({
      "wiki.yml": kinds({
        links: [{ at: "needs", kind: "item", relation: "needs" }],
        columns: ["price", "needs"],
        template: "{% for link in links.needs %}Needs {{ link.title }}.{% endfor %}",
      }),
      "items.json": items(size, (i) => (i ? { needs: "i0" } : { sales: times(size, (n) => [n]) })),
      ...pages(size, () => "See :entry[item:i0], [[i0]] and [[p0]]."),
    }),
  },
  tables: {
    size: 2000,
    unit: "rows",
    files: (size) => ({
      "wiki.yml": kinds({}),
      "items.json": items(size),
      ...pages(size / 4, (i) => `::entries[item]{where="price>=${i},price<${i + 9}" sort=-set}`),
    }),
  },
  tags: {
    size: 2000,
    unit: "pages",
    files: (size) => pages(size, (i) => `---\ntags: [all, t${i >> 1}, u${i % 7}]\n---\nText.`),
  },
  embeds: {
    size: 2000,
    unit: "pages",
    files: (size) => ({
      "wiki/notes.md": times(size, (i) => `## Note ${i}\n\nWords. ^b${i}\n\n`).join(""),
      ...pages(size, (i) => `![[notes#Note ${i}]]\n\n![[notes#^b${i}]]\n\n![[p${(i + 1) % size}]]`),
    }),
  },
  includes: {
    size: 2000,
    unit: "pages",
    files: (size) => ({
      "code.js": times(size, (i) => `// #region r${i}\nrun(${i});\n// #endregion\n`).join(""),
      ...pages(
        size,
        (i) => `::include[code.js]{region=r${i}}\n\n::include[code.js]{lines=${i + 1}}`,
      ),
    }),
  },
  pictures: {
    size: 2000,
    unit: "pictures",
    files: (size) => ({
      "wiki.yml": kinds({ fields: { image: "art/**/*_{name}.svg" } }),
      "items.json": items(size),
      "wiki/gallery.md": times(size, (i) => `![](../art/${i >> 3}/${i}_i${i}.svg)\n\n`).join(""),
      ...Object.fromEntries(
        times(size, (i) => [`art/${i >> 3}/${i}_i${i}.svg`, `<svg><circle r="${i}"/></svg>`]),
      ),
    }),
  },
  "inheritance chains": {
    size: 2000,
    unit: "records",
    files: (size) => ({
      "wiki.yml": kinds({ inherit: "base" }),
      // One chain is as long as the table, and a short one is very wide.
      "items.json": [
        ...items(size, (i) => (i ? { base: `i${i - 1}` } : { stats: { speed: 1 } })),
        { name: "w0", ...Object.fromEntries(times(size * 2, (i) => [`k${i}`, { least: i }])) },
        ...times(4, (i) => ({ name: `w${i + 1}`, base: `w${i}` })),
      ],
    }),
  },
  expressions: {
    size: 2000,
    unit: "records",
    files: (size) => ({
      "wiki.yml": {
        texts: { en: "en.properties" },
        ...kinds({
          set: {
            label: "{{ text(name) }}",
            markup: "{{ price - entry('item', 'i' ~ set).price }}",
            rate: "{{ entry('item', 'i0').rates[name] }}",
          },
        }),
      },
      "items.json": items(size, (i) =>
        i ? {} : { rates: Object.fromEntries(times(size, (n) => [`i${n}`, n])) },
      ),
      "en.properties": times(size, (i) => `i${i}=Item ${i}\n`).join(""),
    }),
  },
  trees: {
    size: 1000,
    unit: "entries, each with its tree",
    files: (size) => ({
      "wiki.yml": kinds({
        links: [{ at: "needs", kind: "item", relation: "needs" }],
        template: "::tree[item]{relation=needs from={{ id }}}\n",
      }),
      "items.json": items(size, (i) => (i % 5 ? { needs: `i${i - 1}` } : {})),
    }),
  },
  navigation: {
    size: 2000,
    unit: "pages",
    files: (size) => ({
      // Half of the pages are in one list, and the others in groups of two.
      "wiki.yml": {
        nav: [
          ...times(size / 2, (i) => `p${i}.md`),
          ...times(size / 4, (i) => ({
            [`Part ${i}`]: [1, 2].map((n) => `p${size - 2 * i - n}.md`),
          })),
        ],
      },
      ...pages(size, () => "Text."),
    }),
  },
};

/** @type {Shape} */
export const SMALL_TABLES = {
  size: 1000,
  unit: "pages",
  files: (size) => ({
    "wiki.yml": kinds({}),
    "items.json": items(size * 2),
    ...pages(size, (i) => `::entries[item]{where="set=${i >> 1}" sort=price}`),
  }),
};

/** Sheets that each point at the one before. @type {Shape} */
export const SHEETS = {
  size: 30,
  unit: "tables",
  files: (size) =>
    Object.fromEntries(
      times(size, (sheet) => {
        const before = Math.max(0, sheet - 1);
        const rows = times(300, (i) => `${i},k${sheet}_${i},Name ${i},${i % 97},k${before}_${i}\n`);
        return [`data/sheet${sheet}.csv`, `id,identifier,name,price,needs\n${rows.join("")}`];
      }),
    ),
};

/** Pages that all show one table of 3,000 rows. @param {number} count */
export const sharedTable = (count) => ({
  "wiki.yml": kinds({}),
  "items.json": items(3000),
  ...pages(count, () => "::entries[item]{sort=-set}"),
});
