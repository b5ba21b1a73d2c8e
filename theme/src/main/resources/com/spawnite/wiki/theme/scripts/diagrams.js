// Mermaid fences, drawn in the site's colours. Mermaid loads only for one not drawn before.
(() => {
  /** How far a wide drawing shrinks before it scrolls instead. */
  const SMALLEST_SCALE = 0.7;
  const ID = /sw-diagram-[a-z0-9]+x/;
  const LINK = "#sw-link-";
  const TOKENS = ["surface", "text", "accent", "line", "font"];

  /** @type {Map<HTMLElement, {text: string, key: string}>} */
  const waiting = new Map();
  let queue = Promise.resolve();
  let count = 0;

  sw.token = (name) => getComputedStyle(document.documentElement).getPropertyValue(`--sw-${name}`);

  /**
   * @param {HTMLElement} figure
   * @param {"loading" | "drawn" | "failed"} state
   * @param {Node} content
   */
  function settle(figure, state, content) {
    figure.replaceChildren(...sw.all("figcaption, .diagram-source", figure), content);
    figure.dataset.state = state;
    if (state !== "loading") figure.ariaBusy = null;
  }

  /**
   * @param {HTMLElement} figure
   * @param {string} svg
   */
  function showDrawing(figure, svg) {
    // The same drawing may be shown twice, and its styles and arrowheads go by its id.
    const template = sw.element("template");
    template.innerHTML = svg.replaceAll(ID.exec(svg)?.[0] ?? "\0", `sw-diagram-${++count}x`);
    const drawing = template.content.querySelector("svg");
    const width = Number.parseFloat(drawing?.style.maxWidth ?? "");
    if (drawing && width) drawing.style.minWidth = `${width * SMALLEST_SCALE}px`;
    linkUp(figure, template.content);
    settle(figure, "drawn", template.content);
    figure.tabIndex = 0;
  }

  /**
   * The build made a link of each `click` address in the source. Mermaid gets its number.
   * @param {HTMLElement} figure
   */
  function textOf(figure) {
    let links = 0;
    return [...(figure.querySelector(".diagram-source")?.childNodes ?? [])]
      .map((node) => (node instanceof Element ? LINK + links++ : node.textContent))
      .join("");
  }

  /**
   * @param {HTMLElement} figure
   * @param {ParentNode} drawing
   */
  function linkUp(figure, drawing) {
    const resolved = sw.all(".diagram-source > *", figure);
    for (const link of sw.all(`a[*|href^="${LINK}"]`, drawing)) {
      const number = (link.getAttribute("xlink:href") ?? link.getAttribute("href"))?.slice(
        LINK.length,
      );
      for (const name of ["xlink:href", "href"]) link.removeAttribute(name);
      for (const { name, value } of resolved[Number(number)]?.attributes ?? [])
        link.setAttribute(name, value);
    }
  }

  /**
   * How far a figure is from the window. One that is folded away is furthest.
   * @param {HTMLElement} figure
   */
  function distanceOf(figure) {
    if (figure.closest("details:not([open]), [hidden]")) return Infinity;
    const { top, bottom } = figure.getBoundingClientRect();
    return Math.max(0, top - innerHeight, -bottom);
  }

  async function drawNearest() {
    const loads = [sw.load("theme/mermaid/mermaid.min.js"), sw.load("theme/drawing.js")];
    await Promise.allSettled(loads);
    const all = [...waiting];
    const distances = all.map(([figure]) => distanceOf(figure));
    const [figure, job] = all[distances.indexOf(Math.min(...distances))] ?? [];
    if (!figure) return;
    try {
      await Promise.all(loads);
      const svg = await sw.drawDiagram(job.text);
      // The scheme or the page changed meanwhile.
      if (waiting.get(figure) !== job) return;
      const target = document.querySelector(":target");
      const top = target?.getBoundingClientRect().top ?? -1;
      showDrawing(figure, svg);
      // An anchor that the reader came to stays where it is while drawings arrive above it.
      if (target && top >= 0 && top < innerHeight)
        scrollBy(0, target.getBoundingClientRect().top - top);
      sw.session.set(job.key, svg);
    } catch (error) {
      settle(figure, "failed", sw.element("pre", "diagram-error", sw.reason(error)));
      figure.querySelector(".diagram-source")?.setAttribute("tabindex", "0");
    }
    waiting.delete(figure);
    await new Promise((resolve) => setTimeout(resolve));
  }

  function drawAll() {
    waiting.clear();
    // A page's own HTML may use the class too, but cannot write this attribute.
    const figures = sw.all(".diagram[data-checked]");
    if (figures.length === 0) return;
    const look = TOKENS.map(sw.token);
    for (const figure of figures) {
      const text = textOf(figure);
      const key = `diagram ${look} ${text}`;
      const before = sw.session.get(key);
      figure.style.setProperty("--drawn-on", look[0]);
      if (before) {
        showDrawing(figure, before);
        continue;
      }
      // A drawing in the last scheme stays until the new one is ready.
      figure.ariaBusy = "true";
      if (!figure.dataset.state) settle(figure, "loading", sw.ring(sw.t("drawing")));
      waiting.set(figure, { text, key });
      queue = queue.then(drawNearest);
    }
  }

  sw.enhance(drawAll);
  window.addEventListener("spawnite:scheme", drawAll);
})();
