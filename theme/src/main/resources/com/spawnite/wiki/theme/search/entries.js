import { fold, squeeze } from "./words.js";

// Finds entries by name, kind and description, as EntrySearch does in Java.

/**
 * @typedef {object} EntryColumns
 * @property {[name: string, title: string, folder: string, count: number][]} kinds
 * @property {string[]} names
 * @property {string[]} titles
 * @property {string[]} descriptions
 * @property {string[]} files
 * @property {string} tiers
 */
/**
 * @typedef {object} IndexedEntry
 * @property {{kind: string, kindTitle: string, name: string, title: string, description: string,
 *   url: string, tier: number}} shown
 * @property {string} name
 * @property {string} title
 * @property {string} description
 */
/**
 * @typedef {object} IndexedKind
 * @property {string} name
 * @property {string} title
 * @property {string} names
 * @property {number} first the number of its first entry
 * @property {IndexedEntry[]} entries
 */

const Match = {
  AS_TYPED: 1,
  NAME: 2,
  START_OF_NAME: 3,
  PART_OF_NAME: 4,
  KIND: 5,
  DESCRIPTION: 6,
  EVERY_WORD: 7,
  TYPO: 8,
};
const SHORTEST_WITH_TYPO = 4;

/** @param {EntryColumns} columns @returns {IndexedKind[]} */
export function readKinds({ kinds, names, titles, descriptions, files, tiers }) {
  let next = 0;
  return kinds.map(([kind, kindTitle, folder, count]) => {
    const first = next;
    next += count;
    const entries = names.slice(first, next).map((name, offset) => {
      const i = first + offset;
      const title =
        titles[i] || name.replaceAll("-", " ").replace(/(?<![^ ])[a-z]/g, (c) => c.toUpperCase());
      const url = folder + (files[i] || `${name}.html`);
      const description = descriptions[i];
      const key = squeeze(name);
      return {
        shown: { kind, kindTitle, name, title, description, url, tier: Number(tiers[i]) },
        name: key,
        title: titles[i] ? squeeze(title) : key,
        description: fold(description),
      };
    });
    const both = fold(`${kind} ${kindTitle}`);
    return { name: squeeze(kind), title: squeeze(kindTitle), names: both, first, entries };
  });
}

/** Returns the kinds that `kind:…` names, else those that it begins.
 * @param {IndexedKind[]} kinds @param {string} wanted */
export function narrowKinds(kinds, wanted) {
  const named = kinds.filter(({ name, title }) => wanted && (name === wanted || title === wanted));
  return named.length ? named : kinds.filter(({ name }) => name.startsWith(wanted));
}

/** @param {IndexedKind[]} kinds @param {import("./words.js").Query} query @param {number} limit */
export function findEntries(kinds, query, limit) {
  const matchOf = matcher(query);
  let found = [];
  for (const kind of kinds) {
    for (const entry of kind.entries) {
      const match = matchOf(entry, kind);
      if (match) found.push({ match, entry: entry.shown });
    }
  }
  if (found.some(({ match }) => match <= Match.PART_OF_NAME)) {
    found = found.filter(({ match }) => match !== Match.TYPO);
  }
  found.sort((a, b) => a.match - b.match || a.entry.tier - b.entry.tier);
  const best = found.slice(0, limit).map(({ entry }) => entry);
  const order = [...new Set(best.map(({ kind }) => kind))];
  best.sort((a, b) => order.indexOf(a.kind) - order.indexOf(b.kind));
  return { entries: best, entryCount: found.length };
}

/** @param {import("./words.js").Query} query
 * @returns {(entry: IndexedEntry, kind: IndexedKind) => number} how it matches, or zero */
function matcher(query) {
  const folded = fold(query.text);
  const squeezed = squeeze(query.text);
  return ({ shown, name, title, description }, kind) => {
    if (!folded) return query.kind ? Match.KIND : 0;
    if (shown.name === query.text) return Match.AS_TYPED;
    if (squeezed) {
      if (name === squeezed || title === squeezed || kind.name + name === squeezed) {
        return Match.NAME;
      }
      if (name.startsWith(squeezed) || title.startsWith(squeezed)) return Match.START_OF_NAME;
      if (name.includes(squeezed) || title.includes(squeezed)) return Match.PART_OF_NAME;
    } else if (fold(`${shown.name} ${shown.title}`).includes(folded)) {
      return Match.PART_OF_NAME;
    }
    if (kind.names.includes(folded)) return Match.KIND;
    if (description.includes(folded)) return Match.DESCRIPTION;
    if (query.words.length > 1) {
      const all = `${name} ${title} ${kind.names} ${description}`;
      if (query.words.every(({ whole }) => all.includes(whole))) return Match.EVERY_WORD;
    }
    const misspelt =
      squeezed.length >= SHORTEST_WITH_TYPO &&
      [name, title, ...fold(shown.title).split(" ")].some((word) => isOneEdit(word, squeezed));
    return misspelt ? Match.TYPO : 0;
  };
}

/** Allows one letter added, dropped or changed, or two neighbours swapped.
 * @param {string} name @param {string} typed */
function isOneEdit(name, typed) {
  let a = name.length;
  let b = typed.length;
  let start = 0;
  while (start < a && start < b && name[start] === typed[start]) start++;
  while (a > start && b > start && name[a - 1] === typed[b - 1]) {
    a--;
    b--;
  }
  if (a - start <= 1 && b - start <= 1) return true;
  const swapped = name[start] === typed[start + 1] && name[start + 1] === typed[start];
  return a - start === 2 && a === b && swapped;
}
