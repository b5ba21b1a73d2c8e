// uses: formulas
// Code blocks: colours, marked lines and a copy button. Prism loads only the grammars in use.
(() => {
  const LINE_HEIGHT = 1.7;
  const LONGEST_HIGHLIGHTED = 200_000;
  const languages = new Map(Object.entries(sw.site.languages));
  window.Prism = /** @type {PrismLibrary} */ ({ manual: true });

  /** @param {string} language */
  async function loadGrammar(language) {
    await sw.load("theme/prism/prism-core.min.js");
    for (const needed of languages.get(language)?.match(/\S+/g) ?? []) await loadGrammar(needed);
    await sw.load(`theme/prism/prism-${language}.min.js`);
  }

  /**
   * @param {HTMLElement} code
   * @param {string} text
   */
  async function highlight(code, text) {
    const written = /language-(\S+)/.exec(code.className)?.[1].toLowerCase() ?? "";
    const language = languages.get(`alias.${written}`) ?? written;
    if (!languages.has(language) || text.length > LONGEST_HIGHLIGHTED) return;
    await loadGrammar(language);
    const marks = sw.all(".code-mark", code);
    const html = Prism.highlight(text, Prism.languages[language], language);
    // Prism names its tokens `content`, `code` or `table`; as classes, those would take our styles.
    code.innerHTML = html.replaceAll('<span class="token ', '<span data-token="');
    code.append(...marks);
  }

  /**
   * @param {HTMLElement} code
   * @param {number} lineCount
   * @param {"marks" | "removed"} sort
   */ function markLines(code, lineCount, sort) {
    for (const range of code.dataset[sort]?.split(",") ?? []) {
      const [first, last = first] = range.split("-").map(Number);
      if (!(first >= 1 && first <= lineCount)) continue;
      const mark = code.appendChild(
        sw.element("span", sort === "marks" ? "code-mark" : "code-mark code-removed"),
      );
      mark.style.top = `${(first - 1) * LINE_HEIGHT}em`;
      mark.style.height = `${(Math.min(last, lineCount) - first + 1) * LINE_HEIGHT}em`;
    }
  }

  sw.enhance((scope) => {
    for (const code of sw.all(".code > pre > code", scope)) {
      const text = code.textContent ?? "";
      const lines = text.replace(/\n$/, "");
      const button = sw.set(sw.element("button", "tool copy"), {
        type: "button",
        "aria-label": sw.t("copy.code"),
        "data-copy": lines,
      });
      code.parentElement?.setAttribute("tabindex", "0");
      code.parentElement?.after(button);
      markLines(code, lines.split("\n").length, "marks");
      markLines(code, lines.split("\n").length, "removed");
      // Without its grammar, the code is still there to read.
      highlight(code, text).catch(() => {});
    }
  });
})();
