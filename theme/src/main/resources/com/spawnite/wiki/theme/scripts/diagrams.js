// Mermaid fences, drawn in the site's colours. Mermaid loads only for one not drawn before.
(() => {
  /** How far a wide drawing shrinks before it scrolls instead. */
  const SMALLEST_SCALE = 0.7;
  const ID = /sw-diagram-[a-z0-9]+x/;

  const COLOURS = {
    background: "surface",
    primaryColor: "accent-soft",
    primaryTextColor: "text-strong",
    primaryBorderColor: "accent",
    secondaryColor: "surface-raised",
    secondaryBorderColor: "border-strong",
    secondaryTextColor: "text",
    tertiaryColor: "background",
    tertiaryBorderColor: "border-strong",
    tertiaryTextColor: "text",
    lineColor: "line",
    textColor: "text",
    titleColor: "text-strong",
    edgeLabelBackground: "surface",
    clusterBkg: "background",
    clusterBorder: "border-strong",
    noteBkgColor: "surface-raised",
    noteTextColor: "text",
    noteBorderColor: "border-strong",
    rowOdd: "surface",
    rowEven: "surface-raised",
    gridColor: "border-strong",
    doneTaskBkgColor: "surface-raised",
    doneTaskBorderColor: "line",
    activeTaskBkgColor: "accent-soft",
    activeTaskBorderColor: "accent-text",
    excludeBkgColor: "surface-raised",
    critBorderColor: "red",
    todayLineColor: "red",
    altSectionBkgColor: "surface",
    pieStrokeColor: "surface",
    pieOuterStrokeColor: "border-strong",
  };
  const SERIES = ["accent", "green", "orange", "red", "blue", "purple"];

  const LIKE_THE_MAP = `
    .node rect:not([rx]) { rx: 6px; }
    .grid .tick line { stroke: var(--sw-border-strong); }
    .edgeLabel, .labelBkg { background: none; }
    .edgeLabel p {
      padding: 0 8px; border: 1px solid var(--sw-border); border-radius: 11px;
      background: var(--sw-background); color: var(--sw-text); font-size: 12px;
    }`;
  let queue = Promise.resolve();
  let count = 0;

  /** Mermaid computes with its colours, so it gets them as numbers however a token is written. */
  function themeVariables() {
    const styles = getComputedStyle(document.documentElement);
    const brush = /** @type {CanvasRenderingContext2D} */ (
      sw.element("canvas").getContext("2d", { willReadFrequently: true })
    );
    /** @param {string} token */
    const paint = (token, alpha = 1) => {
      brush.globalAlpha = alpha;
      brush.fillStyle = styles.getPropertyValue(`--sw-${token}`);
      brush.fillRect(0, 0, 1, 1);
    };
    /** @param {string} token */
    const colour = (token, alpha = 1) => {
      paint("surface");
      paint(token, alpha);
      const [red, green, blue] = brush.getImageData(0, 0, 1, 1).data;
      return `#${((1 << 24) | (red << 16) | (green << 8) | blue).toString(16).slice(1)}`;
    };
    /** @type {Record<string, unknown>} */
    const variables = {
      darkMode: styles.colorScheme === "dark",
      fontFamily: styles.getPropertyValue("--sw-font"),
      fontSize: "14px",
      useGradient: false,
      dropShadow: "none",
      pieOpacity: "1",
      critBkgColor: colour("red", 0.3),
      xyChart: {
        backgroundColor: colour("surface"),
        plotColorPalette: SERIES.map((token) => colour(token)).join(),
      },
    };
    for (const [name, token] of Object.entries(COLOURS)) variables[name] = colour(token);
    for (let i = 0; i < 12; i++) {
      const token = SERIES[i % SERIES.length];
      const tint = colour(token, i < SERIES.length ? 0.4 : 0.22);
      for (const name of [`cScale${i}`, `pie${i + 1}`, `fillType${i}`]) variables[name] = tint;
      variables[`git${i}`] = colour(token);
      variables[`gitBranchLabel${i}`] = colour("background");
    }
    return variables;
  }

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
    settle(figure, "drawn", template.content);
    figure.tabIndex = 0;
  }

  /**
   * @param {HTMLElement} figure
   * @param {string} text
   * @param {object} variables
   */
  async function render(figure, text, variables) {
    try {
      await sw.load("theme/mermaid/mermaid.min.js");
      mermaid.initialize({
        startOnLoad: false,
        securityLevel: "strict",
        // What a diagram's own settings cannot change. The last three would go into CSS unchecked.
        secure: [
          "secure",
          "securityLevel",
          "startOnLoad",
          "suppressErrorRendering",
          "maxEdges",
          "maxTextSize",
          "themeCSS",
          "fontFamily",
          "altFontFamily",
        ],
        suppressErrorRendering: true,
        theme: "base",
        themeVariables: variables,
        themeCSS: LIKE_THE_MAP,
        // A Gantt chart would take the width of the body, in which it is drawn.
        gantt: { useWidth: 900 },
        maxEdges: 2000,
        maxTextSize: 200_000,
      });
      // Drawn at the end of the body, where a folded section or a hidden tab cannot shrink it.
      return (await mermaid.render(`sw-diagram-new${++count}x`, text)).svg;
    } catch (error) {
      settle(figure, "failed", sw.element("pre", "diagram-error", sw.reason(error)));
      figure.querySelector(".diagram-source")?.setAttribute("tabindex", "0");
      return null;
    }
  }

  function drawAll() {
    // A page's own HTML may use the class too.
    const figures = sw.all(".diagram:has(> .diagram-source)");
    if (figures.length === 0) return;
    const variables = themeVariables();
    const colours = Object.values(variables).slice(0, 20).join();
    const target = document.querySelector(":target");
    for (const figure of figures) {
      const text = figure.querySelector(".diagram-source")?.textContent ?? "";
      const key = `diagram ${colours} ${text}`;
      const before = sw.session.get(key);
      figure.dataset.colours = colours;
      figure.style.setProperty("--drawn-on", String(variables.background));
      if (before) {
        showDrawing(figure, before);
        continue;
      }
      // A drawing in the last scheme stays until the new one is ready.
      figure.ariaBusy = "true";
      if (!figure.dataset.state) settle(figure, "loading", sw.ring(sw.t("drawing")));
      const isWanted = () => figure.isConnected && figure.dataset.colours === colours;
      queue = queue.then(async () => {
        const svg = isWanted() && (await render(figure, text, variables));
        if (!svg || !isWanted()) return;
        const top = target?.getBoundingClientRect().top ?? -1;
        showDrawing(figure, svg);
        // An anchor that the reader came to stays where it is while drawings arrive above it.
        if (target && top >= 0 && top < innerHeight)
          scrollBy(0, target.getBoundingClientRect().top - top);
        sw.session.set(key, svg);
        await new Promise((resolve) => setTimeout(resolve));
      });
    }
  }

  sw.enhance(drawAll);
  window.addEventListener("spawnite:scheme", drawAll);
})();
