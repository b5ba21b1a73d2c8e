import { spaced, tokenize } from "./words.js";

// Picks the stretch of a section that shows most of a query's words, as Snippet does in Java.

const BEFORE = 40;
const LENGTH = 180;
const SLACK = 20;
const MOST_HITS = 200;

/** @param {string} section @param {import("./words.js").Word[]} words */
export function excerptOf(section, words) {
  const text = spaced(section.normalize("NFC"));
  const hits = hitsIn(text, words);
  let first = 0;
  let most = 0;
  for (const { start } of hits) {
    const shown = hits.filter((hit) => hit.start >= start && hit.end <= start + LENGTH - BEFORE);
    const count = new Set(shown.map((hit) => hit.word)).size;
    if (count > most) [most, first] = [count, start];
  }
  const start = boundary(text, Math.min(first - BEFORE, text.length - LENGTH));
  const end = boundary(text, start + LENGTH);

  const marked = new Uint8Array(end - start);
  for (const hit of hits) {
    if (hit.markEnd > start) marked.fill(1, Math.max(0, hit.start - start), hit.markEnd - start);
  }
  const pieces = start > 0 ? [{ text: "…", hit: false }] : [];
  for (let from = 0, to = 1; to <= marked.length; to++) {
    if (marked[to] !== marked[from]) {
      pieces.push({ text: text.slice(start + from, start + to), hit: marked[from] === 1 });
      from = to;
    }
  }
  if (end < text.length) pieces.push({ text: "…", hit: false });
  return pieces;
}

/** @param {string} text @param {import("./words.js").Word[]} words */
function hitsIn(text, words) {
  /** @type {{start: number, end: number, word: number, markEnd: number}[]} */
  const hits = [];
  for (const { term, start, end, cut } of tokenize(text)) {
    for (let word = 0; word < words.length && hits.length < MOST_HITS; word++) {
      const { whole, parts, forms } = words[word];
      const prefix =
        [whole, ...parts].find((candidate) => term.startsWith(candidate)) ??
        forms.find((form) => form === term);
      if (cut === "joined" && hits.some((hit) => hit.word === word && hit.start >= start)) continue;
      // One letter marks only itself: in a script without spaces, the term is it and its neighbour.
      if (prefix) hits.push({ start, end, word, markEnd: prefix.length === 1 ? start + 1 : end });
    }
  }
  return hits;
}

/** Moves a cut on to the start of a word, or at least out of a surrogate pair.
 * @param {string} text @param {number} at */
function boundary(text, at) {
  if (at <= 0 || at >= text.length) return at <= 0 ? 0 : text.length;
  const space = text.indexOf(" ", at - 1);
  if (space >= 0 && space < at + SLACK) return space + 1;
  return /[\udc00-\udfff]/.test(text[at]) ? at + 1 : at;
}
