import { excerptOf } from "./excerpt.js";

// Ranks sections by their words, as SectionSearch does in Java: in whole numbers, so both agree.

/** @typedef {{shards: string[], chunks: number[], sectionCounts: number[]}} Directory */
/** @typedef {{terms: string[], postings: string, lists?: string[]}} Shard */
/** @typedef {[url: string, title: string, sections: [string, string, string][]][]} Chunk */
/** @typedef {<T>(name: string) => Promise<T>} Load */
/**
 * @typedef {object} Ranking
 * @property {number[]} sections their numbers, the best first
 * @property {boolean} hasEveryWord whether one section, with its page's title, matches every word
 * @property {boolean} isWellSpelt whether it does, and the words are the wiki's own
 */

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
   * The best two sections of each page come before the rest.
   *
   * @param {import("./words.js").Word[]} words
   * @param {Promise<(page: number) => boolean>} filter
   * @returns {Promise<Ranking>}
   */
  async find(words, filter) {
    const beyondTitle = new Uint8Array(this.count);
    const [wanted, ...byWord] = await Promise.all([
      filter,
      ...words.map((word) => this.wordWeights(word, beyondTitle)),
    ]);
    const scores = new Int32Array(this.count);
    const wordsFound = new Uint8Array(this.count);
    for (const { weights } of byWord) {
      let sectionsWithWord = 0;
      for (let section = 0; section < this.count; section++)
        if (weights[section]) sectionsWithWord++;
      const rarity = 32 - Math.clz32(this.count / Math.max(1, sectionsWithWord));
      for (let section = 0; section < this.count; section++) {
        scores[section] += weights[section] * rarity;
        if (weights[section]) wordsFound[section]++;
      }
    }
    /** @type {{section: number, page: number}[]} */
    let found = [];
    let needed = (words.length >> 1) + 1;
    let hasEveryWord = false;
    for (let section = 0, page = 0; section < this.count; section++) {
      if (section === this.firstSections[page + 1]) page++;
      if (wordsFound[section] < needed || !wanted(page)) continue;
      hasEveryWord ||= wordsFound[section] === words.length;
      if (!beyondTitle[section]) continue;
      if (wordsFound[section] > needed) [needed, found] = [wordsFound[section], []];
      found.push({ section, page });
    }
    found.sort((a, b) => scores[b.section] - scores[a.section]);
    const taken = new Uint32Array(this.firstSections.length);
    /** @type {number[][]} */
    const [best, rest] = [[], []];
    for (const { section, page } of found)
      (taken[page]++ < SECTIONS_PER_PAGE ? best : rest).push(section);
    // The last word may be half typed.
    const areKnown = byWord.every((word, i) =>
      i === words.length - 1 ? word.isBegun : word.isTerm,
    );
    return { sections: best.concat(rest), hasEveryWord, isWellSpelt: hasEveryWord && areKnown };
  }

  /** A word is found whole, or else at half the weight by all its parts.
   * @param {import("./words.js").Word} word @param {Uint8Array} beyondTitle */
  async wordWeights(word, beyondTitle) {
    const [whole, ...parts] = await Promise.all([
      this.prefixWeights(word.whole, word.forms, beyondTitle),
      ...word.parts.map((part) => this.prefixWeights(part, [], beyondTitle)),
    ]);
    for (let i = 0; parts.length && i < this.count; i++) {
      const least = parts.reduce((low, part) => Math.min(low, part.weights[i]), Infinity);
      whole.weights[i] = Math.max(whole.weights[i], least >> 1);
    }
    return whole;
  }

  /** @param {string} prefix @param {string[]} forms @param {Uint8Array} beyondTitle */
  async prefixWeights(prefix, forms, beyondTitle) {
    const firstTerms = this.directory.shards;
    const first = lastAtMost(firstTerms, prefix);
    const found = { weights: new Uint16Array(this.count), isBegun: false, isTerm: false };
    /** @type {(index: number, fits: (term: string) => boolean) => Promise<void>} */
    const add = async (index, fits) => {
      /** @type {Shard} */
      const shard = await this.load(`terms/${index}`);
      shard.lists ??= shard.postings.split(" ");
      const { terms, lists } = shard;
      terms.forEach((term, i) => {
        if (!fits(term)) return;
        found.isBegun = true;
        found.isTerm ||= term === prefix || forms.includes(term);
        const factor = term === prefix ? 3 : 2;
        const numbers = decode(lists[i]);
        for (let at = 0, section = 0; at < numbers.length; at += 2) {
          section += numbers[at];
          found.weights[section] = Math.max(found.weights[section], numbers[at + 1] * factor);
          if (numbers[at + 1] > TITLE_ONLY) beyondTitle[section] = 1;
        }
      });
    };
    const adding = forms.map((form) => add(lastAtMost(firstTerms, form), (term) => term === form));
    for (let i = first; i < Math.min(first + SHARDS_PER_WORD, firstTerms.length); i++) {
      if (i === first || firstTerms[i].startsWith(prefix)) {
        adding.push(add(i, (term) => term.startsWith(prefix)));
      }
    }
    await Promise.all(adding);
    return found;
  }

  /** @param {number} section @param {import("./words.js").Word[]} words */
  async describe(section, words) {
    const page = lastAtMost(this.firstSections, section);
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
