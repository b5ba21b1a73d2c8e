// The site's tokens, as Mermaid's theme variables.
(() => {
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
    archEdgeColor: "line",
    archEdgeArrowColor: "line",
    archGroupBorderColor: "line",
  };
  const SERIES = ["accent", "green", "orange", "red", "blue", "purple"];

  const brush = /** @type {CanvasRenderingContext2D} */ (
    sw.element("canvas").getContext("2d", { willReadFrequently: true })
  );
  const { token } = sw;

  sw.blend = (layers) => {
    /** @type {Layer} */
    const surface = [token("surface"), 1];
    for (const [colour, alpha] of [surface, ...layers]) {
      brush.globalAlpha = alpha;
      brush.fillStyle = colour;
      brush.fillRect(0, 0, 1, 1);
    }
    return [...brush.getImageData(0, 0, 1, 1).data].slice(0, 3);
  };

  /**
   * Mermaid computes with its colours, so it gets them as numbers however a token is written.
   * @param {string} name
   */
  function colour(name, alpha = 1) {
    const [red, green, blue] = sw.blend([[token(name), alpha]]);
    return `#${((1 << 24) | (red << 16) | (green << 8) | blue).toString(16).slice(1)}`;
  }

  sw.themeVariables = () => {
    /** @type {Record<string, string>} */
    const xyChart = {
      backgroundColor: colour("surface"),
      titleColor: colour("text-strong"),
      plotColorPalette: SERIES.map((name) => colour(name)).join(),
    };
    for (const axis of ["xAxis", "yAxis"]) {
      for (const part of ["Title", "Label"]) xyChart[`${axis}${part}Color`] = colour("text");
      for (const part of ["Tick", "Line"]) xyChart[`${axis}${part}Color`] = colour("line");
    }
    /** @type {Record<string, unknown>} */
    const variables = {
      darkMode: getComputedStyle(document.documentElement).colorScheme === "dark",
      fontFamily: token("font"),
      fontSize: "14px",
      useGradient: false,
      dropShadow: "none",
      pieOpacity: "1",
      critBkgColor: colour("red", 0.3),
      xyChart,
    };
    for (const [variable, name] of Object.entries(COLOURS)) variables[variable] = colour(name);
    for (let i = 0; i < 12; i++) {
      const name = SERIES[i % SERIES.length];
      const tint = colour(name, i < SERIES.length ? 0.4 : 0.22);
      for (const fill of [`cScale${i}`, `pie${i + 1}`, `fillType${i}`]) variables[fill] = tint;
      for (const solid of [`git${i}`, `venn${i + 1}`]) variables[solid] = colour(name);
      variables[`gitBranchLabel${i}`] = colour("background");
    }
    return variables;
  };
})();
