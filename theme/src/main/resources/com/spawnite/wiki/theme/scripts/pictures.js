// A small picture that is shown enlarged is most likely a sprite, whose pixels should stay crisp.
(() => {
  const LARGEST_SPRITE = 128;
  const LEAST_SCALE = 1.5;

  const sizes = new ResizeObserver((changes) => {
    for (const { target } of changes) {
      const { width, height, naturalWidth, naturalHeight } = /** @type {HTMLImageElement} */ (
        target
      );
      const scale = Math.min(width / naturalWidth, height / naturalHeight);
      target.classList.toggle("sprite", scale >= LEAST_SCALE);
    }
  });

  document.addEventListener(
    "load",
    ({ target }) => {
      if (target instanceof HTMLImageElement && target.naturalWidth <= LARGEST_SPRITE)
        sizes.observe(target);
    },
    true,
  );
})();
