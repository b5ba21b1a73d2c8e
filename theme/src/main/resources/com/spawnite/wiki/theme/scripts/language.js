// The switch between languages keeps the place on the page.
(() => {
  /** A translated heading also has the anchor of its original, which every language knows. */
  function commonAnchor() {
    const target = document.querySelector(":target");
    const original = target?.querySelector(":scope > .original");
    return original ? `#${encodeURIComponent(original.id)}` : location.hash;
  }

  sw.on("click", ".tool.language", () => {
    for (const link of sw.all(".languages a")) {
      Object.assign(link, { hash: commonAnchor(), search: location.search });
    }
  });
  // Back would otherwise show the page with its menu still open.
  addEventListener("pagehide", () => document.getElementById("sw:languages")?.hidePopover());
})();
