// Folding sections: how each starts, what the reader last chose, and opening those above an anchor.
(() => {
  /** @type {WeakSet<Element>} */
  const started = new WeakSet();

  /** @param {HTMLElement} fold */
  const isWide = (fold) =>
    matchMedia(`(min-width: ${fold.dataset.wide === "outline" ? 1200 : 768}px)`).matches;

  /**
   * What starts differently in a panel and in a window is remembered for each.
   * @param {HTMLElement} fold
   */
  const keyOf = (fold) => `fold ${fold.id}${"wide" in fold.dataset && isWide(fold) ? " wide" : ""}`;

  sw.startFolds = (scope) => {
    for (const fold of sw.all("details[data-fold], details[data-wide]", scope)) {
      if (started.has(fold)) continue;
      started.add(fold);
      // On a return, a fold is as it was left, whatever the reader has chosen elsewhere since.
      const left = history.state?.place?.folds.get(`${fold.id} 1`);
      const chosen = fold.id ? sw.remembered.get(keyOf(fold)) : null;
      if (left !== undefined) fold.toggleAttribute("open", left);
      else if (chosen) fold.toggleAttribute("open", chosen === "open");
      else if ("wide" in fold.dataset) fold.toggleAttribute("open", isWide(fold));
    }
  };

  // An observer hears of each parsed element before it is painted, so no fold is seen to move.
  const parsing = new MutationObserver(() => sw.startFolds(document));
  parsing.observe(document.documentElement, { childList: true, subtree: true });

  sw.on("click", "details[data-fold] > summary", (summary) => {
    const fold = /** @type {HTMLDetailsElement} */ (summary.parentElement);
    sw.remembered.set(keyOf(fold), fold.open ? "folded" : "open");
  });

  // A page that many entries share is one file, which is loaded when its fold first opens.
  document.addEventListener(
    "toggle",
    async ({ target: fold }) => {
      if (!(fold instanceof HTMLDetailsElement && fold.open && fold.dataset.shared)) return;
      const prose = /** @type {HTMLElement} */ (fold.lastElementChild);
      const html = await sw.data(fold.dataset.shared).catch((error) => sw.toast(sw.reason(error)));
      if (typeof html !== "string" || prose.hasChildNodes()) return;
      prose.innerHTML = html;
      sw.runEnhancers(prose);
    },
    true,
  );

  sw.reveal = (element) => {
    for (let above = /** @type {Element | null} */ (element); above; above = above.parentElement) {
      if (above instanceof HTMLDetailsElement) above.open = true;
      if (above.matches(".tab[hidden]"))
        document.getElementById(above.getAttribute("aria-labelledby") ?? "")?.click();
    }
  };

  /** @param {string} hash */
  function elementAt(hash) {
    try {
      return document.getElementById(decodeURIComponent(hash.slice(1)));
    } catch {
      return null;
    }
  }

  function showAnchor() {
    const target = elementAt(location.hash);
    if (!target) return;
    sw.reveal(target);
    target.scrollIntoView();
  }

  window.addEventListener("hashchange", showAnchor);

  // The words that a search found may stand in a closed fold or in another tab.
  sw.revealFound = () => {
    /** @type {string[]} */
    const words = JSON.parse(sw.remembered.get("found") ?? "[]");
    sw.remembered.set("found", null);
    const start = elementAt(location.hash);
    const blocks = sw
      .all("main .prose :is(p, li, td, dd, pre)")
      .filter(
        (block) =>
          !start || start.compareDocumentPosition(block) & Node.DOCUMENT_POSITION_FOLLOWING,
      );
    for (const word of words) {
      const block = blocks.find((one) => one.textContent?.includes(word));
      if (block) sw.reveal(block);
    }
  };
  sw.on("click", 'a[href^="#"]', (link) => {
    const target = elementAt(link.getAttribute("href") ?? "");
    if (target) sw.reveal(target);
  });
  window.addEventListener("spawnite:ready", () => {
    parsing.disconnect();
    const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
      performance.getEntriesByType("navigation")
    );
    // A reader who returns is put back where they were.
    if (visit?.type === "navigate") showAnchor();
    sw.revealFound();
  });

  /** @type {HTMLElement[]} */
  let openedToPrint = [];
  window.addEventListener("beforeprint", () => {
    openedToPrint = sw.all(".content details:not([open], .huge, .map-box *)");
    for (const fold of openedToPrint) fold.toggleAttribute("open", true);
  });
  window.addEventListener("afterprint", () => {
    for (const fold of openedToPrint) fold.toggleAttribute("open", false);
  });
})();
