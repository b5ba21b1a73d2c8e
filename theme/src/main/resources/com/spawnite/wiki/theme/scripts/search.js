// The search field and its results. The engine and its index load on first use.
(() => {
  const FIRST_LIMITS = { limit: 30, sectionLimit: 10 };
  /** Keys that follow this closely are one query, which spares the files of each prefix. */
  const PAUSE_MILLIS = 40;
  const panel = sw.set(sw.element("div", "results"), { hidden: "", tabindex: "-1" });
  const list = sw.set(sw.element("div"), {
    id: "sw:results",
    role: "listbox",
    "aria-label": sw.t("search.results"),
  });
  const status = sw.set(sw.element("p", "results-status"), { role: "status" });
  const ring = sw.ring(sw.t("search.busy"));
  panel.append(list, status);

  /** @type {HTMLInputElement} */
  let field;
  let latest = 0;
  /** @type {Promise<void>} */
  let settled = Promise.resolve();

  sw.searchEngine = async () => {
    await sw.load("search/engine.js");
    return window.spawniteSearch;
  };

  /** Loads the engine, and the files that every query needs. */
  async function prepared() {
    const engine = await sw.searchEngine();
    await engine.query("", { limit: 0 });
    return engine;
  }

  const options = () => sw.all('[role="option"]', list);
  const selected = () => options().find((option) => option.ariaSelected === "true");

  /** @param {HTMLElement | undefined} option */
  function select(option) {
    for (const other of options()) other.ariaSelected = String(other === option);
    if (option) field.setAttribute("aria-activedescendant", option.id);
    else field.removeAttribute("aria-activedescendant");
    option?.scrollIntoView({ block: "nearest" });
  }

  /** @param {boolean} isOpen */
  function show(isOpen) {
    panel.hidden = !isOpen;
    field.ariaExpanded = String(isOpen);
    document.documentElement.classList.toggle("searching", isOpen);
  }

  /**
   * @param {string} title
   * @param {string} icon
   */
  function addGroup(title, icon) {
    const group = sw.set(sw.element("div"), { role: "group", "aria-label": title });
    group.append(
      sw.set(sw.element("div", "results-heading", title), {
        "data-icon": icon,
        "aria-hidden": "true",
      }),
    );
    return list.appendChild(group);
  }

  /**
   * @param {string} url
   * @param {string} title
   * @param {(Node | string)[]} text
   */
  function result(url, title, text) {
    const link = sw.set(sw.element("a", "result"), {
      href: sw.root + url,
      role: "option",
      tabindex: "-1",
    });
    const below = sw.element("span");
    below.append(...text);
    link.append(sw.element("b", "", title), below);
    return link;
  }

  /** @param {{text: string, hit: boolean}[]} pieces */
  const marked = (pieces) =>
    pieces.map(({ text, hit }) => (hit ? sw.element("mark", "", text) : text));

  /** @param {FoundEntry} entry */
  function entryResult({ url, name, title, description, tier, kindTitle, guess }) {
    const link = result(url, title, [description]);
    link.classList.toggle("engine", tier > 1);
    // Guesses have no heading that names their kind.
    if (guess || name.toLowerCase() !== title.toLowerCase())
      link.firstChild?.after(sw.element("code", "", guess ? kindTitle : name));
    return link;
  }

  /** @param {FoundSection} section */
  function sectionResult({ url, title, heading, markedHeading, excerpt }) {
    const link = result(url, title, marked(excerpt));
    const hits = excerpt.filter(({ hit }) => hit).map(({ text }) => text);
    link.addEventListener("click", () => {
      sw.remembered.set("found", JSON.stringify([...new Set(hits)]));
      if (link.pathname === location.pathname) setTimeout(sw.revealFound);
    });
    if (heading && heading !== title)
      link.firstElementChild?.append(" › ", ...marked(markedHeading));
    return link;
  }

  /** Returns the title and the icon of a result's group.
   * @param {FoundEntry | FoundSection} found */
  function groupOf(found) {
    if (found.guess) return [sw.t("search.guesses"), "sw:guess"];
    if ("kind" in found) return [found.kindTitle, found.kind];
    return [found.leads ? sw.t("search.titles") : sw.t("search.pages"), "sw:manual"];
  }

  /**
   * @param {number} count
   * @param {typeof FIRST_LIMITS} limits
   */
  function more(count, limits) {
    const option = sw.set(sw.element("div", "result muted", sw.t("search.more", count)), {
      role: "option",
    });
    option.addEventListener("click", () => search(limits, options().indexOf(option)));
    return option;
  }

  /**
   * @param {Found} found
   * @param {typeof FIRST_LIMITS} limits
   */
  function draw({ results, entries, entryCount, sections, sectionCount }, { limit, sectionLimit }) {
    list.replaceChildren();
    /** @type {Map<string, HTMLElement>} */
    const groups = new Map();
    for (const found of results) {
      const [title, icon] = groupOf(found);
      const group = groups.get(title + icon) ?? addGroup(title, icon);
      groups.set(title + icon, group);
      group.append("kind" in found ? entryResult(found) : sectionResult(found));
      if (found === entries.at(-1) && entryCount > limit)
        group.append(more(entryCount - limit, { limit: limit * 4, sectionLimit }));
      if (found === sections.at(-1) && sectionCount > sectionLimit)
        group.append(more(sectionCount - sectionLimit, { limit, sectionLimit: sectionLimit * 4 }));
    }
    for (const [index, option] of options().entries()) option.id = `sw:result:${index}`;
    const count = entryCount + sectionCount;
    status.textContent =
      count === 0 ? sw.t("search.none", field.value.trim()) : sw.count("search.count", count);
  }

  function search(limits = FIRST_LIMITS, position = 0) {
    const text = field.value.trim();
    const turn = ++latest;
    show(text !== "");
    if (text === "") {
      list.replaceChildren();
      ring.remove();
      select(undefined);
      return;
    }
    if (!list.hasChildNodes()) panel.prepend(ring);
    const pause = new Promise((resolve) => setTimeout(resolve, PAUSE_MILLIS));
    settled = Promise.all([prepared(), pause])
      .then(([engine]) => (turn === latest ? engine.query(text, limits) : null))
      .then((found) => {
        if (!found || turn !== latest) return;
        draw(found, limits);
        if (position === 0) panel.scrollTop = 0;
        select(options()[position]);
      })
      .catch((error) => {
        list.replaceChildren();
        status.textContent = sw.t("search.failed", sw.reason(error));
      })
      .finally(() => turn === latest && ring.remove());
  }

  /** @param {number} step */
  function moveSelection(step) {
    const all = options();
    select(all[(all.indexOf(selected() ?? all[0]) + step + all.length) % all.length]);
  }

  /**
   * Keys act on the results of what has been typed, so they wait for those.
   * @param {KeyboardEvent} event
   */
  function steer(event) {
    if (event.isComposing) return;
    if (event.key === "ArrowDown" || event.key === "ArrowUp") {
      settled.then(() => moveSelection(event.key === "ArrowDown" ? 1 : -1));
    } else if (event.key === "Enter") {
      settled.then(() => selected()?.click());
    } else if (event.key === "Escape") {
      field.blur();
    } else {
      return;
    }
    event.preventDefault();
  }

  sw.enhance((scope) => {
    const found = scope.querySelector(".search input");
    if (!(found instanceof HTMLInputElement) || found === field) return;
    field = sw.set(found, {
      role: "combobox",
      "aria-controls": list.id,
      "aria-expanded": "false",
      "aria-autocomplete": "list",
      autocomplete: "off",
      spellcheck: "false",
    });
    field.value ||= sw.remembered.get("search") ?? "";
    field.after(panel);
    field.addEventListener("keydown", steer);
    field.addEventListener("input", () => {
      sw.remembered.set("search", field.value);
      search();
    });
    field.addEventListener("focus", () => {
      field.select();
      // A failure shows when there is a query.
      prepared().catch(() => {});
      search();
    });
    field.addEventListener("blur", () => show(false));
  });

  // A press in the results leaves the focus in the field, and so the results open.
  panel.addEventListener("mousedown", (event) => event.preventDefault());
  sw.on("click", "a.result", () => setTimeout(() => field.blur()));

  document.addEventListener("keydown", (event) => {
    const isTyping =
      event.target instanceof Element &&
      event.target.matches("input, textarea, select, [contenteditable]");
    const isCommand = event.ctrlKey || event.metaKey;
    if (isCommand ? event.key.toLowerCase() === "k" : event.key === "/" && !isTyping) {
      event.preventDefault();
      field?.focus();
    }
  });
})();
