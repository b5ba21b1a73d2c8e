// Used by: lights the rows that a node of the map stands for, and on the dev server reads the
// entities afresh each time the section opens.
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

  /**
   * Takes the rows and their count from the page as the server would send it now.
   * @param {HTMLElement} section
   */
  async function readRows(section) {
    const response = await fetch(`${location.pathname}?now=1`, { cache: "no-store" });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    if (page.querySelector("[data-stale]")) throw new Error(sw.t("entities.stale"));
    const fresh = page.getElementById(SECTION);
    const map = page.querySelector(".map .map-box");
    if (map) document.querySelector(".map .map-box")?.replaceWith(map);
    const picked = sw.all(".picked", section).map((row) => row.dataset.entity);
    for (const old of sw.all(":scope > :not(summary, .reading)", section)) old.remove();
    section.append(
      ...(fresh
        ? sw.all(":scope > :not(summary)", fresh)
        : [sw.element("p", "muted", sw.t("entities.none"))]),
    );
    sw.all(".count", section)[0].textContent = fresh?.querySelector(".count")?.textContent ?? "0";
    for (const row of sw.all("[data-entity]", section))
      row.classList.toggle("picked", picked.includes(row.dataset.entity));
    section.dispatchEvent(new Event("spawnite:rows", { bubbles: true }));
  }

  /**
   * Shows all that the host's selected entity holds, in a row above the others.
   * @param {HTMLElement} section
   * @param {string} key
   */
  async function showSelected(section, key) {
    const world = /** @type {WorldSnapshot} */ (await window.spawniteWiki.live?.world());
    const traits = world.entities?.[key];
    const row =
      sw.all("[data-entity]", section).find((other) => other.dataset.entity === key) ??
      sw.element("li");
    const name = row.querySelector(".entity-name") ?? sw.element("span", "entity-name", `#${key}`);
    row.replaceChildren(
      name,
      traits ? rows(traits) : sw.element("span", "word", sw.t("entities.gone")),
    );
    row.classList.add("picked");
    (
      section.querySelector("ul") ?? section.appendChild(sw.element("ul", "panel entities"))
    ).prepend(row);
  }

  const selected = () => new URLSearchParams(location.search).get("entity");

  /**
   * @param {HTMLElement} section
   * @param {boolean} isFresh whether its rows came with the page a moment ago
   */
  async function read(section, isFresh) {
    if (!section.hasAttribute("open") || section.ariaBusy) return;
    const ring = sw.ring(sw.t("entities.busy"));
    const key = selected();
    section.ariaBusy = "true";
    section.querySelector("summary")?.append(ring);
    try {
      if (!isFresh) await readRows(section);
      if (key !== null) await showSelected(section, key);
      sw.all(".reading span", section)[0].textContent = sw.t(
        "entities.read",
        new Date().toLocaleTimeString(),
      );
    } catch (error) {
      sw.toast(sw.t("entities.failed", sw.reason(error)));
    } finally {
      ring.remove();
      section.ariaBusy = null;
    }
  }

  /** @param {HTMLElement} section */
  async function follow(section) {
    const line = sw.element("p", "reading muted");
    const refresh = sw.element("button", "button", sw.t("entities.refresh"));
    refresh.addEventListener("click", () => read(section, false));
    line.append(sw.element("span"), " ", refresh);
    section.firstElementChild?.after(line);
    const summary = /** @type {HTMLElement} */ (section.firstElementChild);
    // A press, unlike the toggle event, does not also come when the page loads.
    summary.addEventListener("click", () => setTimeout(() => read(section, false)));
    const isWanted = selected() !== null && isFirst;
    isFirst = false;
    if (isWanted) sw.reveal(section);
    await read(section, !document.querySelector("[data-stale]"));
    if (isWanted) section.scrollIntoView();
  }

  let isFirst = true;
  sw.enhance((scope) => {
    // The dev server's script attaches itself once the page is ready.
    setTimeout(() => {
      if (!window.spawniteWiki.live || scope !== document.body) return;
      const section = document.getElementById(SECTION) ?? addSection();
      if (section && !section.querySelector(".reading")) follow(section);
    });
  });

  /** Beside a running game, an entry that nobody uses yet may be used in a moment. */
  function addSection() {
    const text = window.parent === window ? null : document.querySelector(".entry > .entry-text");
    const section = sw.set(sw.element("details", "fold"), { id: SECTION, open: "" });
    section
      .appendChild(sw.element("summary"))
      .append(sw.element("h2", "", sw.t("entities.title")), " ", sw.element("span", "count", "0"));
    text?.prepend(section);
    return text && section;
  }
})();
