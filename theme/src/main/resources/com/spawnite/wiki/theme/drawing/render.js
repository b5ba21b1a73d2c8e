// Has Mermaid draw one diagram.
// uses: colours, contrast
(() => {
  const LIKE_THE_MAP = `
    .node rect:not([rx]) { rx: 6px; }
    .grid .tick line { stroke: var(--sw-border-strong); }
    .edgeLabel, .labelBkg { background: none; }
    .edgeLabel p {
      padding: 0 8px; border: 1px solid var(--sw-border); border-radius: 11px;
      background: var(--sw-background); color: var(--sw-text); font-size: 12px;
    }`;

  /** What Sankey, C4, packet, radar and a few others draw for white paper in any theme. */
  const FIXED_COLOURS = `
    .links .link { mix-blend-mode: normal !important; stroke-opacity: 0.4; }
    [id$="sequencenumber"], [id$="sequencenumber"] circle { fill: var(--sw-text-strong); }
    .sequenceNumber { fill: var(--sw-background); }
    .node-labels { fill: var(--sw-text-strong); }
    [stroke="#444444"],  .task-line, .treeView-node-line { stroke: var(--sw-line); }
    text[fill="#444444"], .packetLabel, .packetByte, .packetTitle { fill: var(--sw-text); }
    .person-man ~ defs marker path { fill: var(--sw-line); }
    .packetBlock { fill: var(--sw-accent-soft); stroke: var(--sw-accent); }
    .radarGraticule { fill: none; stroke: var(--sw-line); stroke-opacity: 0.6; }
    [class^="radarCurve"], [class^="radarLegendBox"] { filter: saturate(2); }`;

  /** An author's pale band in a sequence diagram would hide the pale arrows that cross it. */
  const IN_THE_DARK = `
    rect.rect { fill-opacity: 0.2; }
    [class^="radarCurve"], [class^="radarLegendBox"] { filter: brightness(2); }`;
  let count = 0;

  sw.drawDiagram = async (text) => {
    const variables = sw.themeVariables();
    const css = LIKE_THE_MAP + FIXED_COLOURS + (variables.darkMode ? IN_THE_DARK : "");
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
      // With values, since a drawing keeps its colours on a printed page, whose tokens are light.
      themeCSS: css.replace(/var\(--sw-(.+?)\)/g, (_, name) => sw.token(name)),
      // A Gantt chart would take the width of the body, in which it is drawn.
      gantt: { useWidth: 900 },
      maxEdges: 2000,
      maxTextSize: 200_000,
    });
    // Drawn and measured at the end of the body, where no fold or hidden tab can shrink it.
    const { svg } = await mermaid.render(`sw-diagram-new${++count}x`, text);
    const stage = document.body.appendChild(sw.element("div", "diagram-stage"));
    try {
      stage.innerHTML = svg;
      // A Sankey diagram has its flows over its labels.
      for (const labels of sw.all(".node-labels", stage)) labels.parentNode?.append(labels);
      sw.makeLegible(stage);
      return stage.innerHTML;
    } finally {
      stage.remove();
    }
  };
})();
