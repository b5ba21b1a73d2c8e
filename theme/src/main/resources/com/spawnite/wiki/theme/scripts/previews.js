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
    if (!url.startsWith(sw.root) || url === location.href.split(/[?#]/)[0]) return [];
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

  /** Takes the first spot that is in the window and covers no label of a map. */
  function place() {
    if (!source || !card.isConnected) return;
    const box = source.getBoundingClientRect();
    const { offsetWidth: width, offsetHeight: height } = card;
    const lastLeft = Math.max(8, document.documentElement.clientWidth - width - 8);
    const isRtl = source.matches(":dir(rtl)");
    const left = Math.max(8, Math.min(isRtl ? box.right - width : box.left, lastLeft));
    const beside = isRtl ? box.left - 10 - width : box.right + 10;
    const map = source.closest(".map-box, .tree");
    const end = (map ?? source).getBoundingClientRect().bottom;
    const labels = (map ? sw.all(".map-label span, .tree-box", map) : [])
      .map((label) => label.getBoundingClientRect())
      .filter((label) => label.top < end);
    const spots = [
      ...(source.matches(".row > .node, .tree-box") ? [[beside, box.top]] : []),
      [left, box.bottom + 6],
      [left, box.top - height - 6],
      [left, end + 6],
    ];
    const free = spots.find(
      ([x, y]) =>
        x >= 8 &&
        x <= lastLeft &&
        y >= 0 &&
        y + height < innerHeight &&
        !labels.some(
          (l) => l.right > x && l.left < x + width && l.bottom > y && l.top < y + height,
        ),
    );
    // A tree's boxes matter more than a preview of one.
    card.style.visibility = !free && map?.matches(".tree") ? "hidden" : "";
    const [x, y] = free ?? spots[spots.length - 1];
    card.style.left = `${x}px`;
    card.style.top = `${y}px`;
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
