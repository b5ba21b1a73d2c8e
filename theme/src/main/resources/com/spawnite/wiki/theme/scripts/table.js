// Sorts, filters and pages tables and long lists, and keeps that state in the address. One that fits
// a page is read from the page itself; a longer one loads its rows when it is first used.
// uses: table-rows, table-filters
(() => {
  const PAGE_SIZE = 200;
  /** @type {WeakSet<Element>} */
  const started = new WeakSet();

  /** @param {HTMLElement} box @param {string} prefix of its keys in the address */
  function enhance(box, prefix) {
    const { title = "", page: firstPage = "1", rows: dataUrl, count = "table.count" } = box.dataset;
    const part = (/** @type {string} */ selector) =>
      /** @type {HTMLElement} */ (box.querySelector(selector));
    const body = part("tbody, .tile-groups");
    const tools = part(".comparison-tools");
    const status = part(".comparison-count");
    const picker = box.querySelector("select");
    const headings = sw.all("thead th, .tile-columns > *", box);
    const sortMark = body.matches("tbody") ? "aria-sort" : "data-sort";
    const labels = headings.map((heading) => heading.textContent ?? "");
    const names = labels.map((label, column) => (column ? label : "_title"));
    const keysOf = (/** @type {string} */ name) =>
      ["is", "min", "max", "has"].map((key) => `${name}.${key}`);
    const filterKeys = ["filter", ...names.flatMap(keysOf)];
    const keys = [...filterKeys, "sort", "order", "page"];
    const steps = sw.all(".comparison-pager a", box).map((link) => {
      const button = sw.element("button", "button", link.textContent ?? "");
      link.replaceWith(sw.set(button, { "aria-disabled": `${!link.hasAttribute("href")}` }));
      return button;
    });
    const state = new URLSearchParams();
    function readAddress() {
      const address = new URLSearchParams(location.search);
      for (const key of keys) {
        state.delete(key);
        for (const value of address.getAll(prefix + key)) state.append(key, value);
      }
    }
    readAddress();
    let page = Number(firstPage);
    let pageCount = Number(box.dataset.pageCount);
    /** @type {TableRow[] | undefined} */
    let all;
    /** @type {TableRow[] | undefined} */
    let inOrder;

    /** @param {(rows: TableRow[]) => void} action */
    async function withRows(action) {
      box.setAttribute("aria-busy", "true");
      try {
        all ??= dataUrl ? sw.rows.parse(await sw.data(dataUrl)) : sw.rows.read(body);
      } catch {
        status.textContent = sw.t("table.failed");
      }
      box.removeAttribute("aria-busy");
      if (all) action(all);
    }

    /** @param {TableRow[]} rows */
    function selected(rows) {
      const column = names.indexOf(state.get("sort") ?? "");
      const isDown = state.get("order") === "desc";
      for (const heading of headings) heading.removeAttribute(sortMark);
      headings[column]?.setAttribute(sortMark, isDown ? "descending" : "ascending");
      inOrder ??= column < 0 ? rows : sw.rows.sorted(rows, column, isDown ? -1 : 1);
      return inOrder.filter(sw.filters.test(state, names));
    }

    /** @param {TableRow[]} every @param {number} wanted */
    function draw(every, wanted) {
      const rows = selected(every);
      pageCount = Math.max(1, Math.ceil(rows.length / PAGE_SIZE));
      page = Math.max(1, Math.min(wanted, pageCount));
      const onPage = rows.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE);
      sw.rows.draw(state.has("sort") ? onPage.map((row) => ({ ...row, group: "" })) : onPage, body);
      const counted = sw.count(count, every.length);
      status.textContent =
        rows.length < every.length ? sw.t("table.some", sw.number(rows.length), counted) : counted;
      steps.forEach((step, i) => {
        step.setAttribute("aria-disabled", String(page === (i < 2 ? 1 : pageCount)));
      });
      if (steps.length)
        part(".comparison-pager span").textContent = sw.t("table.page", page, pageCount);
    }

    const show = (wanted = 1) =>
      withRows((rows) => {
        draw(rows, wanted);
        body.closest(".table-scroll")?.scrollTo({ top: 0 });
        if (`${page}` === firstPage) state.delete("page");
        else state.set("page", `${page}`);
        const url = new URL(location.href);
        for (const key of keys) url.searchParams.delete(prefix + key);
        for (const [key, value] of state) url.searchParams.append(prefix + key, value);
        history.replaceState(history.state, "", url);
      });

    function readFields() {
      for (const key of filterKeys) state.delete(key);
      for (const { name, value, type, checked } of box.querySelectorAll("input")) {
        if (type === "checkbox" ? checked : value) state.append(name, value);
      }
      show();
    }

    /** @param {TableRow[]} rows @param {number} column */
    function addFilter(rows, column) {
      const option = /** @type {HTMLSelectElement} */ (picker).options[column];
      const values = rows.flatMap((row) => [...new Set(row.cells[column])]);
      const filter = sw.filters.draw(state, names[column], values);
      option.disabled = true;
      filter.lastChild?.addEventListener("click", () => {
        filter.remove();
        option.disabled = false;
        picker?.focus();
        readFields();
      });
      part(".table-scroll").before(filter);
      return filter;
    }

    headings.forEach((heading, column) => {
      const button = sw.element("button", "comparison-sort", labels[column]);
      button.append(sw.element("span", "icon"));
      heading.replaceChildren(button);
      button.addEventListener("click", () => {
        // One way, the other way, and then the order that the page came in.
        const isSorted = state.get("sort") === names[column];
        const wasDown = state.has("order");
        const startsDown = "down" in heading.dataset;
        state.delete("order");
        if (isSorted && wasDown !== startsDown) state.delete("sort");
        else {
          state.set("sort", names[column]);
          if (isSorted !== startsDown) state.set("order", "desc");
        }
        inOrder = undefined;
        show();
      });
    });
    steps.forEach((step, i) => {
      step.addEventListener("click", async () => {
        await show([1, page - 1, page + 1, pageCount][i]);
        tools.scrollIntoView({ block: "nearest" });
      });
    });
    box.addEventListener("input", ({ target }) => target !== picker && readFields());
    // On a closed list, these keys would pick an option at once.
    picker?.addEventListener("keydown", (event) => {
      if (event.ctrlKey || event.metaKey || !/^(Arrow.*|Page.*|Home|End|\S)$/.test(event.key))
        return;
      if (picker.matches(":is(:open)") || !picker.showPicker) return;
      event.preventDefault();
      picker.showPicker();
    });
    picker?.addEventListener("change", () => {
      const column = picker.selectedIndex;
      picker.selectedIndex = 0;
      withRows((rows) => addFilter(rows, column).querySelector("input")?.focus());
    });
    part(".comparison-csv")?.addEventListener("click", () =>
      withRows((rows) => sw.rows.download(title, labels, selected(rows))),
    );

    function showAddress() {
      /** @type {HTMLInputElement} */ (part("input")).value = state.get("filter") ?? "";
      inOrder = undefined;
      return withRows((rows) => {
        for (const filter of sw.all(".column-filter", box)) filter.remove();
        names.forEach((name, column) => {
          if (column && picker) picker.options[column].disabled = false;
          if (column && picker && keysOf(name).some((key) => state.has(key)))
            addFilter(rows, column);
        });
        draw(rows, Number.parseInt(state.get("page") ?? firstPage, 10) || 1);
        box.dispatchEvent(new Event("spawnite:rows", { bubbles: true }));
      });
    }
    window.addEventListener("popstate", () => {
      const before = `${state}`;
      readAddress();
      if (box.isConnected && `${state}` !== before) showAddress();
    });
    if (`${state}`) showAddress();
  }

  // Whether a kind's page shows its gallery or its table is kept in the address too.
  sw.on("change", ".views input", (radio) => {
    const url = new URL(location.href);
    url.searchParams.set("view", radio.getAttribute("value") ?? "");
    history.replaceState(history.state, "", url);
  });
  sw.enhance(() => {
    const view = new URLSearchParams(location.search).get("view");
    for (const radio of sw.all(".views input"))
      if (view) Object.assign(radio, { checked: radio.getAttribute("value") === view });
  });

  sw.enhance(() => {
    sw.all(".comparison[data-page]").forEach((box, index) => {
      if (!started.has(box)) enhance(box, index ? `${index + 1}.` : "");
      started.add(box);
    });
  });
})();
