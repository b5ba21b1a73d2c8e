// Starts the other scripts, and lets the dev server swap a page's content in place.
// uses: place
(() => {
  function enhanceAll() {
    sw.startFolds(document);
    sw.runEnhancers(document.body);
  }

  /** @param {Document} next */
  function refresh(next) {
    const place = sw.readPlace();
    document.title = next.title;
    for (const part of ["main", ".sidebar", ".brand", "body > .footer", ".bar-slot"]) {
      const fresh = next.querySelector(part);
      if (fresh) document.querySelector(part)?.replaceWith(document.importNode(fresh, true));
    }
    enhanceAll();
    sw.restorePlace(place);
  }

  window.spawniteWiki = { root: sw.root, refresh, live: null };
  document.addEventListener("DOMContentLoaded", () => {
    enhanceAll();
    window.dispatchEvent(new Event("spawnite:ready"));
  });
})();
