import { findNames, Match, narrowKinds, readNames } from "./names.js";
import { SectionIndex } from "./sections.js";
import { parseQuery } from "./words.js";

// Defines window.spawniteSearch. The index lies beside this script, and loads as it is needed.

/** @typedef {import("./names.js").NameMatch} NameMatch */

const folder = /** @type {HTMLScriptElement} */ (document.currentScript).src;

/** @type {Map<string, Promise<unknown>>} */
const remembered = new Map();
let resets = 0;

/** Makes a value once; a failure is tried again by the next query.
 * @template T @param {string} key @param {() => Promise<T>} make @returns {Promise<T>} */
function once(key, make) {
  if (!remembered.has(key)) {
    const made = make();
    remembered.set(key, made);
    made.catch(() => remembered.get(key) === made && remembered.delete(key));
  }
  return /** @type {Promise<T>} */ (remembered.get(key));
}

/** @type {import("./sections.js").Load} */
const load = (name) =>
  once(
    name,
    () =>
      new Promise((resolve, reject) => {
        const script = document.createElement("script");
        script.src = new URL(`${name}.js${resets ? `?${resets}` : ""}`, folder).href;
        script.addEventListener("data", (e) => resolve(/** @type {CustomEvent} */ (e).detail));
        // A file that has sent its data has settled the promise before it ends.
        script.onload = script.onerror = () => {
          script.remove();
          reject(new Error(`search/${name}.js could not be read`));
        };
        document.head.append(script);
      }),
  );

/**
 * @param {string} text
 * @param {{limit?: number, sectionLimit?: number}} options how many entries, and how many sections;
 *   each section may cost a file
 * @returns {Promise<Found>}
 */
async function query(text, { limit = 50, sectionLimit = Math.min(limit, 10) } = {}) {
  const parsed = parseQuery(text);
  const names = once("names", () => load("entries").then(readNames));
  const filter = names.then(({ all, kinds }) => {
    const some = new Set(narrowKinds(kinds, parsed.kind));
    return (/** @type {number} */ page) => {
      const { entry } = all[page];
      return !parsed.kind || (entry !== undefined && some.has(entry.kind));
    };
  });
  const indexed = once("sections", async () => new SectionIndex(await load("directory"), load));
  const [{ all }, wanted, index, inText] = await Promise.all([
    names,
    filter,
    indexed,
    indexed.then((loaded) => loaded.find(parsed.words, filter)),
  ]);
  const named = findNames(
    all.filter(({ page }) => wanted(page)),
    parsed,
    inText,
  );

  const allEntries = named.filter((found) => found.named.entry);
  const entries = grouped(allEntries.slice(0, limit));
  const allSections = withNamedPages(inText.sections, named, index.firstSections);
  const sections = await Promise.all(
    [...allSections].slice(0, sectionLimit).map(async ([section, guess]) => ({
      ...(await index.describe(section, parsed.words)),
      guess,
      leads: false,
    })),
  );
  const results = inOrder(entries, sections, named);
  return {
    entries,
    entryCount: allEntries.length,
    sections,
    sectionCount: allSections.size,
    results,
  };
}

/** Puts the entries of one kind together. Guesses are one group, whatever their kinds.
 * @param {NameMatch[]} found */
function grouped(found) {
  const entries = found.flatMap(({ named: { entry }, guess = false }) =>
    entry ? { ...entry.shown, guess } : [],
  );
  const groupOf = (/** @type {FoundEntry} */ entry) => (entry.guess ? "" : entry.kind);
  const order = [...new Set(entries.map(groupOf))];
  return entries.sort((a, b) => order.indexOf(groupOf(a)) - order.indexOf(groupOf(b)));
}

/**
 * A page that is found by name stands as its first section: before the rest, unless it is similar.
 *
 * @param {number[]} inText @param {NameMatch[]} named @param {number[]} firstSections
 * @returns {Map<number, boolean>} whether each section is a guess
 */
function withNamedPages(inText, named, firstSections) {
  const sections = new Map();
  /** @type {(section: number, guess?: boolean) => unknown} */
  const add = (section, guess = false) => sections.has(section) || sections.set(section, guess);
  const pages = named.filter((found) => !found.named.entry);
  for (const {
    named: { page },
    match,
    guess,
  } of pages) {
    if (match !== Match.SIMILAR) add(firstSections[page], guess);
  }
  for (const section of inText) add(section);
  for (const found of pages) add(firstSections[found.named.page], true);
  return sections;
}

/**
 * Pages whose names match better than any entry's lead. Guesses follow them where the text is
 * misspelt, and else come last.
 *
 * @param {FoundEntry[]} entries @param {FoundSection[]} sections @param {NameMatch[]} named
 */
function inOrder(entries, sections, named) {
  for (const [i, section] of sections.entries()) {
    if (!named[i] || named[i].named.entry || named[i].match === Match.SIMILAR) break;
    section.leads = true;
  }
  const rest = [...entries, ...sections.filter(({ leads }) => !leads)];
  const guesses = rest.filter(({ guess }) => guess);
  const matches = rest.filter(({ guess }) => !guess);
  const leading = sections.filter(({ leads }) => leads);
  if (named[0]?.guess && named[0].match !== Match.SIMILAR)
    return [...leading, ...guesses, ...matches];
  // The best of the similar names may be a page's.
  if (!named[0]?.named.entry) guesses.sort((a, b) => Number("kind" in a) - Number("kind" in b));
  return [...leading, ...matches, ...guesses];
}

/** Forgets the index, which the dev server has built anew. */
function reset() {
  remembered.clear();
  resets++;
}

Object.assign(window, { spawniteSearch: { query, reset } });
