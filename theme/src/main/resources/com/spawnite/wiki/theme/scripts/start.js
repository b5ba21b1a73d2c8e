// Starts the other scripts, and lets the dev server swap a page's content in place.
(() => {
  function enhanceAll() {
    sw.startFolds(document);
    for (const enhancer of sw.enhancers) {
      try {
        enhancer(document.body);
      } catch (error) {
        reportError(error);
      }
    }
  }

  /**
   * Names each fold by its id, or else by its heading and how many such came before it.
   * @param {ParentNode} scope
   */
  function foldsOf(scope) {
    /** @type {Map<string, HTMLElement>} */
    const folds = new Map();
    /** @type {Map<string, number>} */
    const seen = new Map();
    for (const fold of sw.all("main details", scope)) {
      const name = fold.id || (fold.firstElementChild?.textContent ?? "");
      seen.set(name, (seen.get(name) ?? 0) + 1);
      folds.set(`${name} ${seen.get(name)}`, fold);
    }
    return folds;
  }

  /** @param {Document} next */
  function refresh(next) {
    const { scrollX: left, scrollY: top } = window;
    const boxes = ".sidebar, .map-box";
    const scrolls = sw.all(boxes).map((box) => box.scrollTop);
    const tabs = sw.all('.tab-list [aria-selected="true"]').map((tab) => tab.id);
    const before = foldsOf(document);

    document.title = next.title;
    for (const part of ["main", ".sidebar", ".brand", "body > .footer", ".bar-slot"]) {
      const fresh = next.querySelector(part);
      if (fresh) document.querySelector(part)?.replaceWith(document.importNode(fresh, true));
    }
    sw.startFolds(document);
    for (const [name, fold] of foldsOf(document)) {
      const old = before.get(name);
      if (old) fold.toggleAttribute("open", old.hasAttribute("open"));
    }
    enhanceAll();
    for (const id of tabs) document.getElementById(id)?.click();
    for (const [index, box] of sw.all(boxes).entries()) box.scrollTop = scrolls[index] ?? 0;
    scrollTo(left, top);
  }

  window.spawniteWiki = { root: sw.root, refresh, live: null };
  document.addEventListener("DOMContentLoaded", () => {
    enhanceAll();
    window.dispatchEvent(new Event("spawnite:ready"));
  });
})();
