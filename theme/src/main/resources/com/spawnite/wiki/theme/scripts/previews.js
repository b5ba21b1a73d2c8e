// What shows on hover and on focus: an icon's tooltip, and the preview of a link's page.
(() => {
  const SOURCES = "[data-tip], main a[href]:not(:has(.tile-text), .centre, .tool, .onward, nav a)";
  const card = sw.set(sw.element("div", "preview"), { id: "sw:preview", role: "tooltip" });
  /** @type {HTMLElement | null} */
  let source = null;
  let timer = 0;

  /**
   * The same as Java's `String.hashCode`, by which the build picked the file.
   * @param {string} path
   */
  function shardOf(path) {
    let hash = 0;
    for (let i = 0; i < path.length; i++) hash = (Math.imul(hash, 31) + path.charCodeAt(i)) | 0;
    return hash & (sw.site.previewShards - 1);
  }

  /**
   * @param {HTMLElement} element
   * @returns {Promise<(Node | string)[]>}
   */
  async function contentOf(element) {
    if (element.dataset.tip) return [element.dataset.tip];
    const url = element instanceof HTMLAnchorElement ? element.href.split("#")[0] : "";
    if (!url.startsWith(sw.root) || url === location.href.split("#")[0]) return [];
    const path = decodeURIComponent(url.slice(sw.root.length));
    const shard = /** @type {Record<string, string[]>} */ (
      await sw.data(`lists/previews/${shardOf(path)}.js`)
    );
    if (!Object.hasOwn(shard, path)) return [];
    const [title, what, summary, picture] = shard[path];
    return [
      picture && sw.set(sw.element("img"), { src: sw.root + picture, alt: "" }),
      sw.element("b", "", title),
      sw.element("small", "", what),
      sw.element("p", "", summary),
    ];
  }

  /** @param {HTMLElement} element */
  async function show(element) {
    const content = await contentOf(element).catch(() => []);
    if (element !== source || content.length === 0) return;
    card.replaceChildren(...content);
    document.body.append(card);
    element.setAttribute("aria-describedby", card.id);
    place();
  }

  /** Beside a node of the map, so that it covers none of those above and below. */
  function place() {
    if (!source || !card.isConnected) return;
    const box = source.getBoundingClientRect();
    const lastLeft = document.documentElement.clientWidth - card.offsetWidth - 8;
    const isBeside = source.matches(".row > .node") && box.left > card.offsetWidth + 40;
    const below =
      box.bottom + card.offsetHeight + 12 < innerHeight
        ? box.bottom + 6
        : box.top - card.offsetHeight - 6;
    card.style.left = `${Math.max(8, Math.min(isBeside ? box.left - card.offsetWidth - 10 : box.left, lastLeft))}px`;
    card.style.top = `${isBeside ? box.top : below}px`;
  }

  function hide() {
    clearTimeout(timer);
    source?.removeAttribute("aria-describedby");
    source = null;
    card.remove();
  }

  /** @param {HTMLElement} element */
  function start(element) {
    if (element !== source) hide();
    clearTimeout(timer);
    source = element;
    timer = setTimeout(() => show(element), 300);
  }

  sw.on(
    "pointerover",
    SOURCES,
    (element, event) => event.pointerType !== "touch" && start(element),
  );
  sw.on("focusin", SOURCES, (element) => element.matches(":focus-visible") && start(element));
  // The pointer has a moment to cross over to the card, which then stays.
  sw.on("pointerover", ".preview", () => clearTimeout(timer));
  sw.on("pointerout", `.preview, ${SOURCES}`, () => {
    clearTimeout(timer);
    timer = setTimeout(hide, 150);
  });
  sw.on("focusout", SOURCES, hide);
  sw.on("click", SOURCES, hide);
  document.addEventListener("keydown", (event) => event.key === "Escape" && hide());
  document.addEventListener("scroll", place, true);
})();
