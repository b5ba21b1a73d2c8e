import { findEntries, narrowKinds, readKinds } from "./entries.js";
import { SectionIndex } from "./sections.js";
import { parseQuery } from "./words.js";

// Defines window.spawniteSearch. The index lies beside this script, and loads as it is needed.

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
 */
async function query(text, { limit = 50, sectionLimit = Math.min(limit, 10) } = {}) {
  const parsed = parseQuery(text);
  const kinds = once("kinds", () => load("entries").then(readKinds)).then((all) =>
    narrowKinds(all, parsed.kind),
  );
  /** @type {Promise<(page: number) => boolean>} */
  const filter = parsed.kind
    ? kinds.then(
        (some) => (page) =>
          some.some(({ first, entries }) => page >= first && page < first + entries.length),
      )
    : Promise.resolve(() => true);
  const [entries, sections] = await Promise.all([
    kinds.then((some) => findEntries(some, parsed, limit)),
    once("sections", async () => new SectionIndex(await load("directory"), load)).then((index) =>
      index.find(parsed.words, filter, sectionLimit),
    ),
  ]);
  return { ...entries, sections };
}

/** Forgets the index, which the dev server has built anew. */
function reset() {
  remembered.clear();
  resets++;
}

Object.assign(window, { spawniteSearch: { query, reset } });
