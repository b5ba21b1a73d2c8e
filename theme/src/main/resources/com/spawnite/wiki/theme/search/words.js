// Text into terms. The index is made by the same rules: see Folding, Tokenizer and Query in Java.

/** @typedef {{whole: string, parts: string[]}} Word */
/** @typedef {{text: string, kind: string, words: Word[]}} Query */
/** @typedef {{term: string, start: number, end: number, cut: "word" | "part" | "tail"}} Token */

const LONGEST_TERM = 48;
const MOST_WORDS = 16;
const WORD_PART = "(?![\\ufe00-\\ufe0f])[\\p{L}\\p{Nd}\\p{Mn}\\p{Mc}]";
const DENSE =
  "[\\u0e00-\\u0eff\\u3005-\\u9fff\\uac00-\\ud7af\\uf900-\\ufaff\\uff66-\\uff9f\\u{20000}-\\u{3ffff}]";
const RUNS = new RegExp(`((?:(?=${DENSE})${WORD_PART})+)|(?:(?!${DENSE})${WORD_PART})+`, "gu");
const NO_WORD_PART = new RegExp(`(?!${WORD_PART}).`, "gsu");
const HUMP = /(?<!\p{Lu})(?=\p{Lu})|(?=\p{Lu}\p{Ll}{2})/u;
/** @type {Record<string, string>} */
const PLAIN_LETTERS = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ı: "i", ς: "σ" };

/** Takes case, accents and width from text. @param {string} text */
export function fold(text) {
  if (!/[^ -~]/.test(text)) return text.toLowerCase();
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f]|[ßæœøłđıς]/g, (letter) => PLAIN_LETTERS[letter] ?? "");
}

/** Returns only the letters and digits of the folded text. @param {string} text */
export function squeeze(text) {
  return fold(text).replace(NO_WORD_PART, "");
}

/** @param {string} text */
export function spaced(text) {
  return text.replace(/[\t-\r \u00a0\u3000]+/g, " ").trim();
}

/** @param {string} text */
export function tokenize(text) {
  /** @type {Token[]} */
  const tokens = [];
  /** @type {(piece: string, start: number, cut: Token["cut"]) => void} */
  const add = (piece, start, cut) => {
    const term = fold(piece).slice(0, LONGEST_TERM);
    if (term) tokens.push({ term, start, end: start + piece.length, cut });
  };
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
    if (cut === "word") words.push({ whole: term, parts: [] });
    else if (cut === "part") words[words.length - 1].parts.push(term);
  }
  return { text, kind, words: words.slice(0, MOST_WORDS) };
}
