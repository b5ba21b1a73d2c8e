import { excerptOf } from "./excerpt.js";

// Ranks sections by their words, as SectionSearch does in Java: in whole numbers, so both agree.

/** @typedef {{shards: string[], chunks: number[], sectionCounts: number[]}} Directory */
/** @typedef {{terms: string[], postings: string}} Shard */
/** @typedef {[url: string, title: string, sections: [string, string, string][]][]} Chunk */
/** @typedef {<T>(name: string) => Promise<T>} Load */

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const SHARDS_PER_WORD = 3;
const SECTIONS_PER_PAGE = 2;
const TITLE_ONLY = 6;

export class SectionIndex {
  /** @param {Directory} directory @param {Load} load */
  constructor(directory, load) {
    this.directory = directory;
    this.load = load;
    this.firstSections = [0];
    this.count = 0;
    for (const sections of directory.sectionCounts) {
      this.count += sections;
      this.firstSections.push(this.count);
    }
  }

  /**
   * @param {import("./words.js").Word[]} words
   * @param {Promise<(document: number) => boolean>} filter
   * @param {number} limit
   */
  async find(words, filter, limit) {
    const beyondTitle = new Uint8Array(this.count);
    const [wanted, ...byWord] = await Promise.all([
      filter,
      ...words.map((word) => this.wordWeights(word, beyondTitle)),
    ]);
    const scores = new Int32Array(this.count);
    const wordsFound = new Uint8Array(this.count);
    for (const weights of byWord) {
      const sectionsWithWord = weights.reduce((sum, weight) => sum + (weight ? 1 : 0), 0);
      const rarity = 32 - Math.clz32(this.count / Math.max(1, sectionsWithWord));
      weights.forEach((weight, section) => {
        scores[section] += weight * rarity;
        if (weight) wordsFound[section]++;
      });
    }
    /** @type {{section: number, page: number}[]} */
    let found = [];
    let needed = (words.length >> 1) + 1;
    for (let section = 0, page = 0; section < this.count; section++) {
      if (section === this.firstSections[page + 1]) page++;
      if (wordsFound[section] >= needed && beyondTitle[section] && wanted(page)) {
        if (wordsFound[section] > needed) [needed, found] = [wordsFound[section], []];
        found.push({ section, page });
      }
    }
    found.sort((a, b) => scores[b.section] - scores[a.section]);
    const taken = new Uint32Array(this.firstSections.length);
    const best = found.filter(({ page }) => taken[page]++ < SECTIONS_PER_PAGE).slice(0, limit);
    return Promise.all(best.map(({ section, page }) => this.describe(section, page, words)));
  }

  /** A word is found whole, or else at half the weight by all its parts.
   * @param {import("./words.js").Word} word @param {Uint8Array} beyondTitle */
  async wordWeights(word, beyondTitle) {
    const [whole, ...parts] = await Promise.all(
      [word.whole, ...word.parts].map((prefix) => this.prefixWeights(prefix, beyondTitle)),
    );
    if (!parts.length) return whole;
    return whole.map((weight, i) => Math.max(weight, Math.min(...parts.map((p) => p[i])) >> 1));
  }

  /** @param {string} prefix @param {Uint8Array} beyondTitle */
  async prefixWeights(prefix, beyondTitle) {
    const firstTerms = this.directory.shards;
    const first = lastAtMost(firstTerms, prefix);
    /** @type {Promise<Shard>[]} */
    const loading = [];
    for (let i = first; i < Math.min(first + SHARDS_PER_WORD, firstTerms.length); i++) {
      if (i === first || firstTerms[i].startsWith(prefix)) loading.push(this.load(`terms/${i}`));
    }
    const weights = new Uint16Array(this.count);
    for (const shard of await Promise.all(loading)) {
      const postings = shard.postings.split(" ");
      shard.terms.forEach((term, i) => {
        if (!term.startsWith(prefix)) return;
        const factor = term === prefix ? 3 : 2;
        const numbers = decode(postings[i]);
        for (let at = 0, section = 0; at < numbers.length; at += 2) {
          section += numbers[at];
          weights[section] = Math.max(weights[section], numbers[at + 1] * factor);
          if (numbers[at + 1] > TITLE_ONLY) beyondTitle[section] = 1;
        }
      });
    }
    return weights;
  }

  /** @param {number} section @param {number} page @param {import("./words.js").Word[]} words */
  async describe(section, page, words) {
    const { chunks } = this.directory;
    const index = lastAtMost(chunks, page);
    /** @type {Chunk} */
    const chunk = await this.load(`text/${index}`);
    const [url, title, sections] = chunk[page - chunks[index]];
    const [anchor, heading, text] = sections[section - this.firstSections[page]];
    const [markedHeading, excerpt] = [heading, text].map((part) => excerptOf(part, words));
    return { url: anchor ? `${url}#${anchor}` : url, title, heading, markedHeading, excerpt };
  }
}

/** @template T @param {T[]} sorted @param {T} value */
function lastAtMost(sorted, value) {
  const last = sorted.findLastIndex((item) => item <= value);
  return Math.max(0, last);
}

/** Reads base-64 VLQs. @param {string} text */
function decode(text) {
  const numbers = [];
  for (let i = 0, number = 0, shift = 0; i < text.length; i++) {
    const digit = DIGITS.indexOf(text[i]);
    number |= (digit & 31) << shift;
    shift += 5;
    if (digit < 32) {
      numbers.push(number);
      number = 0;
      shift = 0;
    }
  }
  return numbers;
}
