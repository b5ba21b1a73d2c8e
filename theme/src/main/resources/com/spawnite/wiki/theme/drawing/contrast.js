// An author picks a fill for one scheme, and Mermaid fixes some colours. So each label is measured
// against what lies under it, and turns black or white where it could not be read.
(() => {
  /** @typedef {number[]} Rgb */
  const LEAST_CONTRAST = 4.5;
  const BLACK = [0, 0, 0];
  const WHITE = [255, 255, 255];

  /** @param {Rgb} colour */
  function luminance(colour) {
    const [red, green, blue] = colour
      .map((value) => value / 255)
      .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  }

  /** @param {Rgb[]} pair */
  function contrast(...pair) {
    const [one, other] = pair.map((colour) => luminance(colour) + 0.05);
    return Math.max(one / other, other / one);
  }

  /**
   * Returns the colour of an element's shape or box, and its opacity; null where it has none.
   * @param {Element} element
   * @returns {Layer | null}
   */
  function layerOf(element) {
    const { fill, fillOpacity, backgroundColor, opacity } = getComputedStyle(element);
    const [colour, alpha] =
      element instanceof SVGGeometryElement ? [fill, Number(fillOpacity)] : [backgroundColor, 1];
    return /^(none|url|rgba\(0, 0, 0, 0\))/.test(colour) ? null : [colour, alpha * Number(opacity)];
  }

  /**
   * @param {{element: Element, box: DOMRect}} shape
   * @param {DOMPoint} point
   */
  function covers({ element, box }, point) {
    const { x, y } = point;
    if (x < box.left || x > box.right || y < box.top || y > box.bottom) return false;
    if (!(element instanceof SVGGeometryElement)) return true;
    return element.isPointInFill(point.matrixTransform(element.getScreenCTM()?.inverse()));
  }

  sw.makeLegible = (drawing) => {
    /** @type {{element: Element, box: DOMRect, layer: Layer}[]} */
    const painted = [];
    /** @type {[HTMLElement, string][]} */
    const changes = [];
    const range = new Range();
    for (const element of sw.all(":not(defs *, marker *, style, .sequenceNumber)", drawing)) {
      const layer = layerOf(element);
      if (layer) painted.push({ element, box: element.getBoundingClientRect(), layer });
      const text = [...element.childNodes].find((node) => node instanceof Text && node.data.trim());
      if (!text) continue;
      range.selectNode(text);
      const { x, y, width, height } = range.getBoundingClientRect();
      const middle = new DOMPoint(x + width / 2, y + height / 2);
      const under = painted.filter((shape) => covers(shape, middle)).map((shape) => shape.layer);
      const { fill, color } = getComputedStyle(element);
      const ground = sw.blend(under);
      const ink = sw.blend([...under, [element instanceof SVGElement ? fill : color, 1]]);
      if (contrast(ink, ground) < LEAST_CONTRAST)
        changes.push([
          element,
          contrast(BLACK, ground) > contrast(WHITE, ground) ? "#000" : "#fff",
        ]);
    }
    // Written last, since each write would have the next measurement lay the drawing out again.
    for (const [{ style }, ink] of changes) {
      for (const property of ["fill", "color"]) style.setProperty(property, ink, "important");
    }
  };
})();
