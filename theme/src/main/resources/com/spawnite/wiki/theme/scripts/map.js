// The map needs no script. This only tells the page how much of it the map covers.
(() => {
  /** @param {HTMLElement} map */
  function measure(map) {
    const cover = getComputedStyle(map).position === "sticky" ? map.offsetHeight : 0;
    document.documentElement.style.setProperty("--map-cover", `${cover}px`);
  }

  const sizes = new ResizeObserver(([{ target }]) => measure(/** @type {HTMLElement} */ (target)));
  sw.enhance((scope) => {
    sizes.disconnect();
    for (const map of sw.all("main > .map", scope)) {
      measure(map);
      sizes.observe(map);
    }
  });
})();
