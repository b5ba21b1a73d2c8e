// Writes a synthetic game, and the same pages as the peers want them.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Prose } from "./prose.js";

const PERCENT_BY_KIND = {
  item: 40,
  model: 20,
  behaviour: 10,
  trait: 10,
  system: 8,
  event: 5,
  scene: 4,
  quest: 3,
};
const KINDS = Object.entries(PERCENT_BY_KIND).flatMap(([kind, share]) => Array(share).fill(kind));
const RELATIONS = ["changes", "held by", "reads", "handles", undefined];

/**
 * @typedef {{kind: string, name: string}} Id
 * @typedef {Id & {description: string, properties: object, parent?: Id, usedBy?: string[], links?: Id[]}} Entry
 * @typedef {{path: string, title: string, text: string}} Page
 */

/** A dump of entries, and a page of about 4 KB for each. */
export class Game {
  #prose = new Prose();

  /**
   * @param {number} size
   * @param {boolean} brokenLinks whether each link in the pages has a typo
   */
  constructor(size, brokenLinks = false) {
    this.entries = this.#prose.times(size, (number) => this.#entry(number));
    this.#connect();
    this.overview = `---\ntitle: Overview\n---\n\n${this.#prose.paragraph()}\n`;
    this.pages = this.entries.map((entry, number) => this.#page(entry, number, brokenLinks));
    /** Neither rare nor on every page, like a word that a reader would look for. */
    this.searchWord = this.#prose.vocabulary.slice(500).find((word) => word.length >= 6) ?? "";
  }

  /** @param {string} folder */
  writeForUs(folder) {
    const kinds = Object.keys(PERCENT_BY_KIND).map((name) => ({ name }));
    write(
      join(folder, "registries/wiki.json"),
      JSON.stringify({ kinds, entries: this.entries }, null, 1),
    );
    this.#writePages(join(folder, "wiki"), "index.md");
    return folder;
  }

  /** @param {string} folder */
  writeForHugo(folder) {
    // Beside an index.md, Hugo takes every other file for that page's attachment.
    this.#writePages(folder, "_index.md");
    return folder;
  }

  /** @param {string} folder */
  writeForMdBook(folder) {
    this.#writePages(join(folder, "src"), "index.md");
    const chapters = this.pages.map(({ title, path }) => `- [${title}](${path})\n`);
    write(join(folder, "src/SUMMARY.md"), `[Overview](index.md)\n\n${chapters.join("")}`);
    write(join(folder, "book.toml"), '[book]\ntitle = "Game wiki"\n');
    return folder;
  }

  /**
   * @param {string} folder
   * @param {string} overviewName
   */
  #writePages(folder, overviewName) {
    write(join(folder, overviewName), this.overview);
    for (const page of this.pages) write(join(folder, page.path), page.text);
  }

  /**
   * @param {number} number
   * @returns {Entry}
   */
  #entry(number) {
    const prose = this.#prose;
    return {
      kind: prose.pick(KINDS),
      name: `${prose.words(1)}-${number}`,
      description: prose.sentence(),
      properties: {
        weight: prose.between(1, 99),
        label: prose.words(2),
        stackable: prose.fraction() < 0.5,
        use: { cooldownSeconds: prose.between(1, 9) },
      },
    };
  }

  #connect() {
    const prose = this.#prose;
    const behaviours = this.entries.filter(({ kind }) => kind === "behaviour");
    for (const trait of this.entries.filter(({ kind }) => kind === "trait")) {
      trait.parent = idOf(prose.pick(behaviours));
      trait.usedBy = [...new Set(prose.times(4, () => String(prose.between(1, 499))))];
    }
    for (const entry of this.entries) {
      entry.links = [...new Set(prose.times(3, () => prose.pick(this.entries)))]
        .filter(
          (to) => to !== entry && to.name !== entry.parent?.name && to.parent?.name !== entry.name,
        )
        .map((to) => ({ ...idOf(to), relation: prose.pick(RELATIONS) }));
    }
  }

  /**
   * @param {Entry} entry
   * @param {number} number
   * @param {boolean} brokenLinks
   * @returns {Page}
   */
  #page({ kind, name }, number, brokenLinks) {
    const prose = this.#prose;
    const section = (/** @type {number} */ index) => {
      const to = prose.pick(this.entries);
      const link = `[${to.name}](../${to.kind}/${brokenLinks ? "x" : ""}${to.name}.md)`;
      return `## ${prose.title(2)} ${index}\n\n${prose.paragraph()}\n\n${prose.sentence()} See ${link}.`;
    };
    const row = () => `| ${prose.words(1)} | ${prose.between(1, 99)} | ${prose.words(5)} |`;
    const blocks = [
      `---\ntitle: ${name}\n---`,
      prose.paragraph(),
      ...prose.times(5, section),
      ["| Field | Default | Meaning |", "| --- | ---: | --- |", ...prose.times(5, row)].join("\n"),
      prose.times(4, () => `- ${prose.sentence()}`).join("\n"),
      fence("ts", [
        `const entry${number} = register("${name}", {`,
        `  weight: ${prose.between(1, 99)}, // ${prose.words(3)}`,
        "  use: () => heal(player, 25),",
        "});",
      ]),
    ];
    if (number % 10 === 0) {
      const [a, b, c] = prose.times(3, () => prose.words(2));
      blocks.push(fence("mermaid", ["flowchart LR", `  a[${a}] --> b[${b}]`, `  b --> c[${c}]`]));
    }
    return { path: `${kind}/${name}.md`, title: name, text: `${blocks.join("\n\n")}\n` };
  }
}

/** @param {Id} entry */
const idOf = ({ kind, name }) => ({ kind, name });

/**
 * @param {string} language
 * @param {string[]} lines
 */
const fence = (language, lines) => [`\`\`\`${language}`, ...lines, "```"].join("\n");

/**
 * @param {string} file
 * @param {string} text
 */
function write(file, text) {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
}
