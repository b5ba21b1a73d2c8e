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
    const isAtEnd =
      scrollY > 0 && innerHeight + scrollY >= document.documentElement.scrollHeight - 2;
    const edge = isAtEnd ? innerHeight : 140;
    const passed = lines.findLast(
      ({ heading }) => heading.offsetParent && heading.getBoundingClientRect().top < edge,
    );
    const current = passed ?? lines[0];
    for (const line of lines) line.link.ariaCurrent = line === current ? "true" : null;
    keepInView(document.querySelector(".outline"), current?.link);
  }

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
    keepInView(document.querySelector(".sidebar"), sw.all(".sidebar [aria-current]").at(-1));
  });
  window.addEventListener("scroll", () => lines.length > 0 && follow(), { passive: true });
})();
