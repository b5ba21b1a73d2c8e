// The shapes that engines and mods bring: types, versions, tags, recipes, models and workbooks.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { times, writeFiles } from "./shapes.js";
import { CHECKOUT } from "./workshop.js";

/** @typedef {import("./shapes.js").Files} Files */

/** @param {number} count @param {(index: number) => [string, string | object]} file */
const each = (count, file) => Object.fromEntries(times(count, file));

/** @param {number} items @param {Files} files */
const mod = (items, files) => ({
  "wiki.yml": { preset: "minecraft", audience: "players" },
  "assets/m/lang/en_us.json": each(items, (i) => [`block.m.i${i}`, `Item ${i}`]),
  ...files,
});

/** @param {number} rows */
function workbook(rows) {
  const office = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet.main+xml";
  /** @param {string[]} cells @param {number} line */
  const row = (cells, line) =>
    `<row r="${line + 1}">${cells.map((text, i) => `<c r="${"AB"[i]}${line + 1}" t="str"><v>${text}</v></c>`).join("")}</row>`;
  const all = [["name", "price"], ...times(rows, (i) => [`i${i}`, `${i}`])];
  const folder = writeFiles(mkdtempSync(join(tmpdir(), "workbook-")), {
    "in/[Content_Types].xml": `<Types><Override PartName="/xl/workbook.xml" ContentType="${office}"/></Types>`,
    "in/xl/workbook.xml":
      '<workbook xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships"><sheets><sheet name="items" sheetId="1" r:id="a"/></sheets></workbook>',
    "in/xl/_rels/workbook.xml.rels":
      '<Relationships><Relationship Id="a" Target="a.xml"/></Relationships>',
    "in/xl/a.xml": `<worksheet><sheetData>${all.map(row).join("")}</sheetData></worksheet>`,
  });
  execFileSync("jar", ["cfM", "a.xlsx", "-C", "in", "."], { cwd: folder });
  const bytes = readFileSync(join(folder, "a.xlsx"));
  rmSync(folder, { recursive: true });
  return bytes;
}

/** @type {Record<string, import("./shapes.js").Shape>} */
export const ENGINE_SHAPES = {
  types: {
    size: 100,
    unit: "types, one with as many members",
    files: (size) => ({
      "wiki.yml": { api: true },
      "src/main/java/a/Hub.java": `package a; public class Hub { ${times(size, (i) => `/** Gives it. */ public T${i} get${i}() { return null; }`).join("\n")} }`,
      ...each(size, (i) => [
        `src/main/java/a/T${i}.java`,
        `package a; /** Part of {@link Hub}. */ public class T${i} { public void use(Hub hub) {} }`,
      ]),
    }),
  },
  versions: {
    size: 2,
    unit: "versions of 100 pages",
    files: (size) => ({
      "wiki.yml": { versions: each(size, (i) => [`v${i}`, { pages: `old/${i}` }]) },
      "wiki/index.md": "Today.",
      ...each(size * 100, (i) => [`old/${i % size}/p${Math.floor(i / size)}.md`, `Page ${i}.`]),
    }),
  },
  tags: {
    size: 300,
    unit: "items in a tag that as many recipes take",
    files: (size) =>
      mod(size, {
        "data/m/tags/item/all.json": { values: times(size, (i) => `m:i${i}`) },
        ...each(size, (i) => [
          `data/m/recipe/r${i}.json`,
          { ingredient: "#m:all", result: `m:i${i}` },
        ]),
      }),
  },
  "recipe chains": {
    size: 300,
    unit: "recipes",
    files: (size) =>
      mod(
        size + 2,
        each(size, (i) => [
          `data/m/recipe/r${i}.json`,
          { ingredients: [`m:i${i}`, `m:i${i + 1}`], result: `m:i${i + 2}` },
        ]),
      ),
  },
  models: {
    size: 200,
    unit: "blocks",
    files: (size) =>
      mod(size, {
        "assets/m/textures/a.png": readFileSync(join(CHECKOUT, "docs/images/players.png")),
        ...each(size, (i) => [
          `assets/m/models/item/i${i}.json`,
          {
            elements: [{ to: [16, 1 + (15 * i) / size, 16], faces: { up: { texture: "#a" } } }],
            textures: { a: "m:a" },
          },
        ]),
      }),
  },
  "workbook rows": {
    size: 10_000,
    unit: "rows",
    files: (size) => ({
      "wiki.yml": { kinds: { item: { from: "a.xlsx", where: "{{ price < 100 }}" } } },
      "a.xlsx": workbook(size),
    }),
  },
};
