// Used by: lights the rows that a node of the map stands for, and on the dev server reads the
// entities' values afresh each time the section opens.
(() => {
  const SECTION = "sw:used-by";
  const MOST_ROWS = 200;

  sw.on("click", ".node[data-entities]", (node) => {
    const keys = JSON.parse(node.dataset.entities ?? "[]");
    for (const row of sw.all("[data-entity]"))
      row.classList.toggle("picked", keys.includes(row.dataset.entity));
  });

  /**
   * @param {unknown} value
   * @returns {value is object}
   */
  const isContainer = (value) => typeof value === "object" && value !== null;

  /**
   * @param {unknown} value
   * @returns {value is object}
   */
  const isGroup = (value) =>
    isContainer(value) &&
    Object.keys(value).length <= MOST_ROWS &&
    (Array.isArray(value) ? value.some(isContainer) : Object.keys(value).length > 0);

  /**
   * The same markup as the build writes for a snapshot.
   * @param {unknown} value
   * @returns {HTMLElement[]}
   */
  function draw(value) {
    if (isGroup(value)) return [rows(value)];
    if (isContainer(value)) {
      const items = Object.values(value);
      if (items.length === 0) return [sw.element("span", "word", sw.t("entities.empty"))];
      if (items.length <= MOST_ROWS) return items.flatMap(draw);
      const huge = sw.element("details", "huge");
      huge.append(
        sw.element("summary", "", sw.t("entities.items", items.length)),
        sw.set(sw.element("pre", "", JSON.stringify(value)), { tabindex: "0" }),
      );
      return [huge];
    }
    if (typeof value === "boolean")
      return [sw.element("span", value ? "switch on" : "switch", String(value))];
    const style =
      value === null || value === "function"
        ? "word"
        : typeof value === "number"
          ? "box number"
          : "box";
    return [sw.element("span", style, String(value))];
  }

  /** @param {object} fields */
  function rows(fields) {
    const list = sw.element("dl", "values");
    for (const [key, value] of Object.entries(fields)) {
      const row = list.appendChild(sw.element("div", isGroup(value) ? "nested" : ""));
      row.append(sw.element("dt", "", key));
      row.appendChild(sw.element("dd")).append(...draw(value));
    }
    return list;
  }

  /** @param {HTMLElement} section */
  async function reread(section) {
    const { live } = window.spawniteWiki;
    if (!live || !section.hasAttribute("open") || section.ariaBusy) return;
    const id = document.querySelector("main")?.dataset.entry ?? "";
    const name = id.slice(id.indexOf(":") + 1);
    const ring = sw.ring(sw.t("entities.busy"));
    section.ariaBusy = "true";
    section.querySelector("summary")?.append(ring);
    try {
      const { entities = {} } = /** @type {WorldSnapshot} */ (await live.world());
      for (const row of sw.all("[data-entity]", section)) {
        const traits = entities[row.dataset.entity ?? ""];
        row.replaceChildren(...sw.all(".entity-name", row));
        if (!traits) row.append(sw.element("span", "word", sw.t("entities.gone")));
        else if (Object.hasOwn(traits, name)) {
          const value = traits[name];
          row.append(rows(isGroup(value) ? value : { [name]: value }));
        }
      }
    } catch (error) {
      sw.toast(sw.t("entities.failed", sw.reason(error)));
    } finally {
      ring.remove();
      section.ariaBusy = null;
    }
  }

  sw.enhance(() => {
    const section = document.getElementById(SECTION);
    if (!section) return;
    section.addEventListener("toggle", () => reread(section));
    // After the dev server's script, which waits for the page to be ready.
    setTimeout(() => reread(section));
  });
})();
