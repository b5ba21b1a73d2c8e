import { fold, otherForms, squeeze } from "./words.js";

// Finds entries and pages by what they are called, and entries by their kind and description too,
// as NameSearch does in Java.

/**
 * @typedef {object} NameColumns
 * @property {[name: string, title: string, folder: string, count: number][]} kinds
 * @property {string[]} names
 * @property {string[]} titles of the entries, and then of the other pages
 * @property {string[]} descriptions
 * @property {string[]} files
 * @property {string} tiers
 * @property {Record<number, string[]>} aliases
 */
/** @typedef {{name: string, title: string, names: string}} IndexedKind */
/**
 * @typedef {object} Named
 * @property {number} page
 * @property {string} title
 * @property {number} tier
 * @property {string[]} keys its name, title and aliases in folded letters and digits
 * @property {{kind: IndexedKind, description: string, shown: Omit<FoundEntry, "guess">}} [entry]
 */
/** @typedef {{named: Named, match: number, length: number, guess?: boolean}} NameMatch */

export const Match = {
  AS_TYPED: 1,
  TITLE: 2,
  NAME: 3,
  OTHER_NUMBER: 4,
  START_OF_NAME: 5,
  PART_OF_NAME: 6,
  TYPO: 7,
  KIND: 8,
  DESCRIPTION: 9,
  EVERY_WORD: 10,
  TYPO_IN_WORD: 11,
  /** A name one edit from text that is right as it stands. */
  SIMILAR: 12,
};
const SHORTEST_WITH_TYPO = 4;

/** @param {NameColumns} columns */
export function readNames({ kinds, names, titles, descriptions, files, tiers, aliases }) {
  /** @type {Named[]} */
  const all = titles.map((written, page) => {
    const name = names[page] ?? written;
    const title =
      written || name.replaceAll("-", " ").replace(/(?<![^ ])[a-z]/g, (c) => c.toUpperCase());
    const keys = [squeeze(name)];
    if (written) keys.push(squeeze(title));
    if (aliases[page]) keys.push(...aliases[page].map(squeeze));
    return { page, title, tier: Number(tiers[page]), keys, entry: undefined };
  });
  let next = 0;
  const indexedKinds = kinds.map(([kind, kindTitle, folder, count]) => {
    const both = fold(`${kind} ${kindTitle}`);
    const indexed = { name: squeeze(kind), title: squeeze(kindTitle), names: both };
    for (const end = next + count; next < end; next++) {
      const { title, tier } = all[next];
      const name = names[next];
      const description = descriptions[next];
      const url = folder + (files[next] || `${name}.html`);
      const shown = { kind, kindTitle, name, title, description, url, tier };
      all[next].entry = { kind: indexed, description: fold(description), shown };
    }
    return indexed;
  });
  return { all, kinds: indexedKinds };
}

/** Returns the kinds that `kind:…` names, else those that it begins.
 * @param {IndexedKind[]} kinds @param {string} wanted */
export function narrowKinds(kinds, wanted) {
  const named = kinds.filter(({ name, title }) => wanted && (name === wanted || title === wanted));
  return named.length ? named : kinds.filter(({ name }) => name.startsWith(wanted));
}

/**
 * Returns every match, the best first.
 *
 * @param {Named[]} candidates
 * @param {import("./words.js").Query} query
 * @param {import("./sections.js").Ranking} text what the full text has tells whether to guess
 */
export function findNames(candidates, query, text) {
  const squeezed = squeeze(query.text);
  const matches = candidates.map(matcher(query));
  const best = matches.reduce((low, one) => Math.min(low, one?.match ?? low), Match.SIMILAR);
  const isExact = best <= Match.OTHER_NUMBER;
  const isRight = text.isWellSpelt || best <= Match.PART_OF_NAME;
  const isLost = best === Match.SIMILAR && !text.hasEveryWord && query.words.length > 0;
  /** @param {string} key */
  const isNear = (key) => isOneEdit(key, squeezed);
  /** @type {NameMatch[]} */
  const all = [];
  candidates.forEach((named, i) => {
    const found = matches[i];
    if (!isExact && !(found && isRight) && named.keys.some(isNear)) {
      all.push({ named, match: isRight ? Match.SIMILAR : Match.TYPO, length: 0, guess: true });
    } else if (found) {
      all.push(found);
    } else if (isLost && hasWordsWithTypos(named, query.words)) {
      all.push({ named, match: Match.TYPO_IN_WORD, length: named.keys[0].length, guess: true });
    }
  });
  return all.sort(
    (a, b) => a.match - b.match || a.named.tier - b.named.tier || a.length - b.length,
  );
}

/** @param {import("./words.js").Query} query @returns {(named: Named) => NameMatch | null} */
function matcher(query) {
  const folded = fold(query.text);
  const squeezed = squeeze(query.text);
  const forms = otherForms(squeezed);
  // Finds SpriteBatch for SpB.
  const humps = /^(?:[A-Z][a-z\d]*){2,}$/.test(query.text)
    ? new RegExp(`(^|\\.)${query.text.replace(/(?<=.)(?=[A-Z])/g, "[^A-Z.]*")}`)
    : null;
  /** @param {string} key */
  const begins = (key) => key.startsWith(squeezed);
  /** @param {string} key */
  const holds = (key) => key.includes(squeezed) || forms.some((form) => key.endsWith(form));

  /** @param {Named} named */
  function byWholeName({ entry, keys, title }) {
    if (entry?.shown.name === query.text) return Match.AS_TYPED;
    if (keys.includes(squeezed) && fold(title) === folded) return Match.TITLE;
    if (!squeezed) return 0;
    if (keys.includes(squeezed) || (entry && entry.kind.name + keys[0] === squeezed))
      return Match.NAME;
    return forms.some((form) => keys.includes(form)) ? Match.OTHER_NUMBER : 0;
  }

  /** @param {NonNullable<Named["entry"]>} entry @param {string[]} keys */
  function byOtherText({ kind, description, shown }, keys) {
    if (!squeezed && fold(`${shown.name} ${shown.title}`).includes(folded))
      return Match.PART_OF_NAME;
    if (kind.names.includes(folded)) return Match.KIND;
    if (description.includes(folded)) return Match.DESCRIPTION;
    /** @param {import("./words.js").Word} word */
    const has = ({ whole }) =>
      keys.some((key) => key.includes(whole)) ||
      kind.names.includes(whole) ||
      description.includes(whole);
    return query.words.length > 1 && query.words.every(has) ? Match.EVERY_WORD : 0;
  }

  return (named) => {
    if (!folded) return query.kind ? { named, match: Match.KIND, length: 0 } : null;
    const whole = byWholeName(named);
    if (whole) return { named, match: whole, length: 0 };
    if (humps?.test(named.title))
      return { named, match: Match.START_OF_NAME, length: named.title.length };
    const begun = squeezed && named.keys.find(begins);
    if (begun) return { named, match: Match.START_OF_NAME, length: begun.length };
    // The rest of a page's title is found with its text.
    if (!named.entry) return null;
    const part = squeezed && named.keys.find(holds);
    if (part) return { named, match: Match.PART_OF_NAME, length: part.length };
    const match = byOtherText(named.entry, named.keys);
    return match ? { named, match, length: 0 } : null;
  };
}

/** @param {Named} named @param {import("./words.js").Word[]} words */
function hasWordsWithTypos(named, words) {
  const title = fold(named.title).split(/[ -/:-@]/);
  return words.every(({ whole }) =>
    title.some((word) => word.startsWith(whole) || isOneEdit(word, whole)),
  );
}

/** Allows one letter added, dropped or changed, or two neighbours swapped.
 * @param {string} name @param {string} typed */
function isOneEdit(name, typed) {
  let a = name.length;
  let b = typed.length;
  if (Math.max(a, b) < SHORTEST_WITH_TYPO || Math.abs(a - b) > 1) return false;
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
