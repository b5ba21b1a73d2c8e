// The switches between languages and between versions keep the place on the page.
(() => {
  /** A translated heading also has the anchor of its original, which every language knows. */
  function commonAnchor() {
    const target = document.querySelector(":target");
    const original = target?.querySelector(":scope > .original");
    return original ? `#${encodeURIComponent(original.id)}` : location.hash;
  }

  sw.on("click", ".tool.language, .version, .old-version a", () => {
    for (const link of sw.all(".languages a, .old-version a")) {
      Object.assign(link, { hash: commonAnchor(), search: location.search });
    }
  });
  // Back would otherwise show the page with its menu still open.
  addEventListener("pagehide", () => {
    for (const menu of sw.all(".languages")) menu.hidePopover();
  });

  // docsify's addresses were anchors of the home, such as #/guide?id=start.
  const route = /^#\/([^?]*?)(?:README)?(?:\.md)?\/?(?:\?id=(.*))?$/.exec(location.hash);
  addEventListener("DOMContentLoaded", () => {
    if (route?.[1] && document.querySelector("meta[name='sw:hash-routes']"))
      location.replace(`./${route[1]}/index.html${route[2] ? `#${route[2]}` : ""}`);
  });
})();
