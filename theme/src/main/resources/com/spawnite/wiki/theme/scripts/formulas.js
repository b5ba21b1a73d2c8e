// Formulas. KaTeX loads only on a page that has one; until then, each shows its TeX.
(() => {
  /** @type {Promise<unknown> | undefined} */
  let sheet;

  /** @param {HTMLElement[]} formulas */
  async function typeset(formulas) {
    sheet ??= new Promise((resolve) => {
      const href = `${sw.top}theme/katex/katex.min.css`;
      const link = sw.set(sw.element("link"), { rel: "stylesheet", href });
      link.addEventListener("load", resolve);
      document.head.append(link);
    });
    await Promise.all([sheet, sw.load("theme/katex/katex.min.js")]);
    /** @type {{render(tex: string, into: HTMLElement, options: object): void}} */
    const katex = Reflect.get(window, "katex");
    for (const formula of formulas.filter((formula) => !formula.firstElementChild)) {
      katex.render(formula.textContent ?? "", formula, {
        displayMode: formula.classList.contains("formula-display"),
        throwOnError: false,
        errorColor: "var(--sw-red)",
        strict: false,
        maxSize: 50,
      });
      if (formula.scrollWidth > formula.clientWidth) formula.tabIndex = 0;
    }
  }

  sw.enhance((scope) => {
    const formulas = sw.all(".formula", scope);
    // Without KaTeX, the TeX is still there to read.
    if (formulas.length > 0) typeset(formulas).catch(() => {});
  });
})();
