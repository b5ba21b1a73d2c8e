// Heading anchors, the outline that follows the scroll, and the sidebar's place.
(() => {
  /** @type {{link: HTMLElement, heading: HTMLElement}[]} */
  let lines = [];

  /**
   * Scrolls one box, and never the page around it.
   * @param {HTMLElement | null} box
   * @param {HTMLElement | null | undefined} item
   */
  function keepInView(box, item) {
    if (!box || !item) return;
    const top = item.getBoundingClientRect().top - box.getBoundingClientRect().top;
    if (top < 0 || top > box.clientHeight - item.offsetHeight)
      box.scrollTop += top - box.clientHeight / 2;
  }

  function follow() {
    const isAtEnd = innerHeight + scrollY >= document.documentElement.scrollHeight - 2;
    /** @type {(line: {heading: HTMLElement}, edge: number) => boolean} */
    const isAbove = ({ heading }, edge) =>
      !!heading.offsetParent && heading.getBoundingClientRect().top < edge;
    const edge = isAtEnd ? innerHeight : 140;
    // A pressed heading may share the top with the next, or lie too near the end to get there.
    const pressed = lines.find(({ heading }) => heading.matches(":target"));
    const current =
      pressed && isAbove(pressed, edge) && !isAbove(pressed, 0)
        ? pressed
        : (lines.findLast((line) => scrollY > 0 && isAbove(line, edge)) ?? lines[0]);
    for (const line of lines) line.link.ariaCurrent = line === current ? "true" : null;
    keepInView(document.querySelector(".outline"), current?.link);
  }

  const showCurrentPage = () =>
    keepInView(document.querySelector(".sidebar"), sw.all(".sidebar [aria-current]").at(-1));

  sw.enhance((scope) => {
    for (const heading of sw.all(".prose :is(h1, h2, h3, h4, h5, h6)[id]", scope)) {
      const href = `#${encodeURIComponent(heading.id)}`;
      heading.append(
        sw.set(sw.element("a", "anchor"), { href, "aria-label": sw.t("section-link") }),
      );
    }
    lines = sw.all(".outline a", scope).flatMap((link) => {
      const heading = document.getElementById(
        decodeURIComponent(link.getAttribute("href")?.slice(1) ?? ""),
      );
      return heading ? [{ link, heading }] : [];
    });
    follow();
    showCurrentPage();
  });
  for (const type of ["scroll", "hashchange", "load"])
    window.addEventListener(type, () => lines.length > 0 && follow());
  // In a narrow window the sidebar is a menu, which has no size until it opens.
  document.addEventListener(
    "toggle",
    ({ target }) => target === document.querySelector(".sidebar") && showCurrentPage(),
    true,
  );
})();
