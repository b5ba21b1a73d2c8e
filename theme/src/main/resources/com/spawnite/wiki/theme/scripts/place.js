// The reader's place in a page, which is kept with its entry in the history.
(() => {
  const FOLDS = "main details";
  const BOXES = ".sidebar, .map-box, .table-scroll";
  const FOCUSABLE = ":is(main, .sidebar) :is(a, button, input, select, summary, [tabindex])";

  /**
   * Names each element by its id, address or heading, and by how many such came before it.
   * @param {string} selector
   * @returns {[string, HTMLElement][]}
   */
  function named(selector) {
    /** @type {Map<string, number>} */
    const seen = new Map();
    return sw.all(selector).map((element) => {
      const label = element.matches("details") && element.firstElementChild?.textContent;
      const name = element.id || element.getAttribute("href") || label || element.tagName;
      seen.set(name, (seen.get(name) ?? 0) + 1);
      return [`${name} ${seen.get(name)}`, element];
    });
  }

  const scrollers = () => [document.documentElement, ...sw.all(BOXES)];

  sw.readPlace = () => {
    const focused = document.querySelector(":focus-visible");
    return {
      folds: new Map(named(FOLDS).map(([name, fold]) => [name, fold.hasAttribute("open")])),
      tabs: sw.all('.tab-list [aria-selected="true"]').map((tab) => tab.id),
      scrolls: scrollers().map((box) => ({ left: box.scrollLeft, top: box.scrollTop })),
      focus: focused && named(FOCUSABLE).find(([, element]) => element === focused)?.[0],
    };
  };

  /** @type {Place | undefined} */
  let wanted = history.state?.place;

  function restore() {
    if (!wanted) return;
    const { folds, tabs, scrolls, focus } = wanted;
    for (const [name, fold] of named(FOLDS)) {
      if (folds.has(name)) fold.toggleAttribute("open", folds.get(name));
    }
    for (const tab of sw.all(".tab-list button")) if (tabs.includes(tab.id)) sw.selectTab(tab);
    if (focus) new Map(named(FOCUSABLE)).get(focus)?.focus({ preventScroll: true });
    for (const [index, box] of scrollers().entries()) box.scrollTo(scrolls[index]);
  }

  sw.restorePlace = (place) => {
    wanted = place;
    restore();
  };

  // Shared pages and a table's rows arrive later. The place is restored again until the reader moves.
  for (const type of ["spawnite:ready", "load", "spawnite:rows"])
    window.addEventListener(type, restore);
  for (const type of ["wheel", "pointerdown", "keydown"]) {
    window.addEventListener(type, () => {
      wanted = undefined;
    });
  }

  // A page that is being left can no longer write to its entry, so each change is written.
  let timer = 0;
  function save() {
    clearTimeout(timer);
    history.replaceState({ ...history.state, place: sw.readPlace() }, "");
  }
  function saveSoon() {
    clearTimeout(timer);
    timer = setTimeout(save, 300);
  }
  for (const type of ["scroll", "toggle", "focusin", "click"])
    document.addEventListener(type, saveSoon, true);
  sw.on("click", "a[href]", save);
  sw.on("keydown", "input", (_, event) => event.key === "Enter" && save());
})();
