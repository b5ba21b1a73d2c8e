// Text into terms. The index is made by the same rules: see Folding, Tokenizer and Query in Java.

/**
 * @typedef {object} Word
 * @property {string} whole
 * @property {string[]} parts
 * @property {string[]} forms its singular or plural, or it and a neighbour as one word
 */
/** @typedef {{text: string, kind: string, words: Word[]}} Query */
/** @typedef {"word" | "part" | "tail" | "joined"} Cut */
/** @typedef {{term: string, start: number, end: number, cut: Cut}} Token */

const LONGEST_TERM = 48;
const MOST_WORDS = 16;
const WORD_PART = "(?![\\ufe00-\\ufe0f])[\\p{L}\\p{Nd}\\p{Mn}\\p{Mc}]";
const DENSE =
  "[\\u0e00-\\u0eff\\u3005-\\u9fff\\uac00-\\ud7af\\uf900-\\ufaff\\uff66-\\uff9f\\u{20000}-\\u{3ffff}]";
/** C++ and C# are words of their own. */
const SIGNED = "[A-Za-z](?:\\+\\+|#)";
const RUNS = new RegExp(
  `((?:(?=${DENSE})${WORD_PART})+)|${SIGNED}|(?:(?!${DENSE})${WORD_PART})+`,
  "gu",
);
const NO_WORD_PART = new RegExp(`((?<!${WORD_PART})${SIGNED})|(?!${WORD_PART}).`, "gsu");
const JOINERS = /[-'’\u2010\u2011]/g;
const LETTER = `(?!${DENSE})\\p{L}`;
const JOINT = new RegExp(`${JOINERS.source}${LETTER}`, "uy");
const STARTS_WITH_LETTER = new RegExp(`^${LETTER}`, "u");
const SHORTEST_WITH_PLURAL = 3;
/** An ending, and what takes its place. A plural that only adds letters is found as a prefix. */
const ENDINGS = "s: ses:s xes:x hes:h oes:o ies:y ves:f ves:fe y:ies f:ves fe:ves"
  .split(" ")
  .map((pair) => pair.split(":"));
const HUMP = /(?<!\p{Lu})(?=\p{Lu})|(?=\p{Lu}\p{Ll}{2})/u;
/** @type {Record<string, string>} */
const PLAIN_LETTERS = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ı: "i", ς: "σ" };

/** Takes case, accents and width from text. @param {string} text */
export function fold(text) {
  if (!/[^ -~]/.test(text)) return text.toLowerCase();
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f]|[ßæœøłđıς]/g, (letter) => PLAIN_LETTERS[letter] ?? "")
    .replace(/[ぁ-ゖ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) + 0x60));
}

/** Returns only the letters and digits of the folded text, and the signs of C++ and C#.
 * @param {string} text */
export function squeeze(text) {
  // Nearly every name takes the quick way.
  if (!/[^ -~]|[+#]/.test(text)) return text.toLowerCase().replace(/[^a-z0-9]+/g, "");
  return fold(text).replace(NO_WORD_PART, "$1");
}

/** Returns what a folded word may be in the other number. Most of these are in no text.
 * @param {string} word */
export function otherForms(word) {
  return ENDINGS.filter(([ending]) => word.endsWith(ending) && !word.endsWith("ss"))
    .map(([ending, other]) => word.slice(0, -ending.length) + other)
    .filter((form) => Math.min(word.length, form.length) >= SHORTEST_WITH_PLURAL);
}

/** @param {string} text */
export function spaced(text) {
  return text.replace(/[\t-\r \u00a0\u3000]+/g, " ").trim();
}

/** @param {string} text */
export function tokenize(text) {
  /** @type {Token[]} */
  const tokens = [];
  /** @type {(piece: string, start: number, cut: Cut) => void} */
  const add = (piece, start, cut) => {
    const term = fold(cut === "joined" ? piece.replace(JOINERS, "") : piece).slice(0, LONGEST_TERM);
    if (term) tokens.push({ term, start, end: start + piece.length, cut });
  };
  let compound = -1;
  for (const run of text.matchAll(RUNS)) {
    let start = run.index;
    if (run[1]) {
      const letters = [...run[0]];
      letters.forEach((letter, i) => {
        const next = letters[i + 1] ?? "";
        add(letter + next, start, next || i === 0 ? "word" : "tail");
        start += letter.length;
      });
    } else {
      add(run[0], start, "word");
      const parts = run[0].split(HUMP);
      for (const part of parts.length > 1 ? parts : []) {
        add(part, start, "part");
        start += part.length;
      }
      const end = run.index + run[0].length;
      JOINT.lastIndex = end;
      if (JOINT.test(text)) {
        if (compound < 0) compound = run.index;
      } else if (compound >= 0) {
        add(text.slice(compound, end), compound, "joined");
        compound = -1;
      }
    }
  }
  return tokens;
}

/** @param {string} typed @returns {Query} */
export function parseQuery(typed) {
  const filter = /(?<![^ ])kind:([^ ]*)/gi;
  const whole = spaced(typed.normalize("NFC"));
  const kind = squeeze(filter.exec(whole)?.[1] ?? "");
  const text = spaced(whole.replace(filter, ""));
  /** @type {Word[]} */
  const words = [];
  for (const { term, cut } of tokenize(text)) {
    if (cut === "word") words.push({ whole: term, parts: [], forms: otherForms(term) });
    else if (cut === "part") words[words.length - 1].parts.push(term);
  }
  words.splice(MOST_WORDS);
  // "lock pick" finds lockpick, but "1 2" does not find 12.
  for (let i = 1; i < words.length; i++) {
    if (!STARTS_WITH_LETTER.test(words[i].whole)) continue;
    const joined = words[i - 1].whole + words[i].whole;
    for (const word of [words[i - 1], words[i]]) word.forms.push(joined, ...otherForms(joined));
  }
  return { text, kind, words };
}
