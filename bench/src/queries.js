// Makes queries whose right answer is known: a site's names and titles, as written and mistyped.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { runInNewContext } from "node:vm";

/** @typedef {{text: string, url: string}} Query */

const SHORTEST_WITH_TYPO = 4;
const TRIES = 10;

/** @param {string} text */
const keyOf = (text) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");

/**
 * Returns each name and title that only one page has, and one typo of each such title.
 *
 * @param {string} site
 * @param {(bound: number) => number} below a seeded whole number
 */
export function queriesOf(site, below) {
  const pages = pagesOf(site);
  /** @type {Map<string, Set<string>>} */
  const owners = new Map();
  for (const { url, names, aliases } of pages) {
    for (const key of [...names, ...aliases].map(keyOf))
      owners.set(key, (owners.get(key) ?? new Set()).add(url));
  }
  const keys = [...owners.keys()];
  /** @param {string} name */
  const isUnique = (name) => owners.get(keyOf(name))?.size === 1;
  /** @type {(typed: string, url: string) => boolean} */
  const fitsAnother = (typed, url) =>
    keys.some(
      (key) =>
        isWithinOneEdit(key, typed) && [...(owners.get(key) ?? [])].some((owner) => owner !== url),
    );

  const exact = pages.flatMap(({ url, names }) =>
    names.filter(isUnique).map((text) => ({ text, url })),
  );
  const mistyped = pages.flatMap(({ url, names: [title] }) => {
    if (!isUnique(title) || !/\p{L}/u.test(title) || keyOf(title).length < SHORTEST_WITH_TYPO)
      return [];
    for (let i = 0; i < TRIES; i++) {
      const text = mistype(title.toLowerCase(), below);
      if (!owners.has(keyOf(text)) && !fitsAnother(keyOf(text), url)) return [{ text, url }];
    }
    return [];
  });
  return { exact, mistyped };
}

/** @param {string} site */
function pagesOf(site) {
  /** @type {{names: string[], aliases: Record<number, string[]>}} */
  const { names, aliases } = readData(join(site, "search/entries.js"));
  /** @type {[url: string, title: string][]} */
  const pages = readdirSync(join(site, "search/text")).flatMap((_, i) =>
    readData(join(site, `search/text/${i}.js`)),
  );
  return pages.map(([url, title], i) => ({
    url,
    names: [...new Set([title, names[i] ?? title])],
    aliases: aliases[i] ?? [],
  }));
}

/** Runs a file of the index for the data that it sends. @param {string} file */
function readData(file) {
  const document = {
    currentScript: { dispatchEvent: (/** @type {CustomEvent} */ event) => event.detail },
  };
  return runInNewContext(readFileSync(file, "utf8"), { document, CustomEvent });
}

/**
 * Adds, drops or changes a letter, or swaps it with what follows.
 *
 * @param {string} text
 * @param {(bound: number) => number} below
 */
function mistype(text, below) {
  const chars = [...text];
  const letters = [...chars.keys()].filter((i) => /\p{L}/u.test(chars[i]));
  const at = letters[below(letters.length)];
  const other = String.fromCharCode(97 + below(26));
  const [here, next = ""] = chars.slice(at);
  chars.splice(at, 2, [other + here + next, next, other + next, next + here][below(4)]);
  return chars.join("");
}

/** @param {string} a @param {string} b */
function isWithinOneEdit(a, b) {
  if (Math.abs(a.length - b.length) > 1) return false;
  let i = 0;
  while (i < a.length && a[i] === b[i]) i++;
  /** @type {(skipA: number, skipB: number) => boolean} */
  const endAlike = (skipA, skipB) => a.slice(i + skipA) === b.slice(i + skipB);
  const isSwap = a[i] === b[i + 1] && a[i + 1] === b[i] && endAlike(2, 2);
  return isSwap || endAlike(1, 1) || endAlike(0, 1) || endAlike(1, 0);
}
