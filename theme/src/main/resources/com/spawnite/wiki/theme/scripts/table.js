// Sorts, filters, pages and exports comparison tables. A table that fits one page is read from the
// page itself; a longer one loads its rows when it is first used.
(() => {
  /** @typedef {string | [label: string, url: string][]} CellData text, or links */
  /** @typedef {[cells: CellData[], picture: string, fromEngine: boolean]} RowData */
  /** @typedef {{texts: string[], folded?: string, draw: () => HTMLElement}} Row */

  const PAGE_SIZE = 200;
  const NUMBER = /^-?\d+(\.\d+)?(e[+-]?\d+)?$/i;

  let refreshes = -1;

  /** @param {string} text */
  const fold = (text) =>
    text
      .normalize("NFKD")
      .replace(/[\u0300-\u036f]/g, "")
      .toLowerCase();

  /** @param {RowData} data */
  function drawRow([cells, picture, fromEngine]) {
    const row = sw.element("tr", fromEngine ? "from-engine" : "");
    cells.forEach((data, column) => {
      const cell = row.appendChild(document.createElement(column ? "td" : "th"));
      if (!column) cell.scope = "row";
      if (!column && picture) {
        const src = new URL(picture, sw.root).href;
        cell.append(
          Object.assign(new Image(), { className: "picture", alt: "", loading: "lazy", src }),
        );
      }
      if (typeof data === "string") {
        cell.append(data);
        cell.classList.toggle("number", NUMBER.test(data));
      } else {
        data.forEach(([label, url], i) => {
          cell.append(
            i ? ", " : "",
            Object.assign(sw.element("a", "", label), { href: sw.root + url }),
          );
        });
      }
    });
    return row;
  }

  /** @param {string} url @returns {Promise<Row[]>} */
  async function loadRows(url) {
    // After a refresh in place, the rows that were loaded before are stale.
    const path = refreshes ? `${url}?${refreshes}` : url;
    const rows = /** @type {RowData[]} */ (await sw.data(path));
    /** @param {CellData} cell */
    const textOf = (cell) =>
      typeof cell === "string" ? cell : cell.map(([label]) => label).join(", ");
    return rows.map((data) => ({ texts: data[0].map(textOf), draw: () => drawRow(data) }));
  }

  /** Numbers come before text and empty cells last, in both directions.
   * @param {Row[]} rows @param {number} column @param {number} direction */
  function sorted(rows, column, direction) {
    const collator = new Intl.Collator(undefined, { numeric: true });
    return rows
      .map((row) => {
        const text = row.texts[column];
        return { row, text, number: Number(text), group: NUMBER.test(text) ? 0 : text ? 1 : 2 };
      })
      .sort(
        (a, b) =>
          a.group - b.group ||
          direction * (a.group ? collator.compare(a.text, b.text) : a.number - b.number),
      )
      .map(({ row }) => row);
  }

  /** A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first.
   * @param {string} text */
  function csvCell(text) {
    const runs = /^(\s*[=+\-@＝＋－＠]|[\t\r\n])/.test(text) && !NUMBER.test(text);
    const safe = runs ? `'${text}` : text;
    return runs || /[",;\t\r\n]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
  }

  /** @param {string} name @param {string[][]} lines */
  function download(name, lines) {
    // The byte order mark tells Excel that the file is UTF-8.
    const csv = `\ufeff${lines.map((line) => `${line.map(csvCell).join(",")}\r\n`).join("")}`;
    const href = URL.createObjectURL(new Blob([csv], { type: "text/csv" }));
    Object.assign(document.createElement("a"), { href, download: `${name}.csv` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  /** @param {HTMLElement} box */
  function enhance(box) {
    const { title = "", page: firstPage, rows: dataUrl } = box.dataset;
    const part = (/** @type {string} */ selector) =>
      /** @type {HTMLElement} */ (box.querySelector(selector));
    const field = /** @type {HTMLInputElement} */ (part("input"));
    const body = /** @type {HTMLTableSectionElement} */ (part("tbody"));
    const status = part(".comparison-count");
    const headings = [...box.querySelectorAll("thead th")];
    const steps = [...box.querySelectorAll(".comparison-pager a")].map((link) => {
      const button = sw.element("button", "button", link.textContent ?? "");
      button.setAttribute("aria-disabled", String(!link.hasAttribute("href")));
      link.replaceWith(button);
      return button;
    });
    let page = Number(firstPage);
    let pageCount = Number(box.dataset.pageCount);
    let order = { column: 0, direction: 0 };
    /** @type {Promise<Row[]> | undefined} */
    let all;
    /** @type {Row[] | undefined} */
    let inOrder;

    function allRows() {
      all ??= dataUrl
        ? loadRows(dataUrl)
        : Promise.resolve(
            [...body.rows].map((row) => ({
              texts: [...row.cells].map((cell) => cell.textContent ?? ""),
              draw: () => row,
            })),
          );
      return all;
    }

    /** Runs an action on the rows that pass the filter. @param {(rows: Row[], total: number) => void} action */
    async function withRows(action) {
      box.setAttribute("aria-busy", "true");
      const rows = await allRows().catch(() => undefined);
      box.removeAttribute("aria-busy");
      if (!rows) {
        all = undefined;
        status.textContent = sw.t("table.failed");
        return;
      }
      inOrder ??= order.direction ? sorted(rows, order.column, order.direction) : rows;
      const words = fold(field.value).split(/\s+/).filter(Boolean);
      /** @param {Row} row */
      const passes = (row) => {
        row.folded ??= fold(row.texts.join("\n"));
        const { folded } = row;
        // A name is typed as karate-chop as often as it is read as Karate Chop.
        return words.every(
          (w) => folded.includes(w) || folded.includes(w.replace(/\b[-_.]\b/g, " ")),
        );
      };
      action(words.length ? inOrder.filter(passes) : inOrder, rows.length);
    }

    /** @param {number} wanted */
    const show = (wanted) =>
      withRows((rows, total) => {
        pageCount = Math.max(1, Math.ceil(rows.length / PAGE_SIZE));
        page = Math.max(1, Math.min(wanted, pageCount));
        const shown = rows.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE);
        body.replaceChildren(...shown.map((row) => row.draw()));
        part(".table-scroll").scrollTop = 0;
        const counted = sw.count("table.count", total);
        status.textContent =
          rows.length < total
            ? sw.t("table.some", rows.length.toLocaleString("en"), counted)
            : counted;
        steps.forEach((step, i) => {
          step.setAttribute("aria-disabled", String(page === (i < 2 ? 1 : pageCount)));
        });
        if (steps.length)
          part(".comparison-pager span").textContent = sw.t("table.page", page, pageCount);
      });

    headings.forEach((heading, column) => {
      const button = sw.element("button", "comparison-sort", heading.textContent ?? "");
      button.append(sw.element("span", "icon"));
      heading.replaceChildren(button);
      button.addEventListener("click", () => {
        // Ascending, descending, and then the order that the page came in.
        const direction = order.column === column ? [0, 1, -1][order.direction + 1] : 1;
        headings[order.column].removeAttribute("aria-sort");
        if (direction)
          heading.setAttribute("aria-sort", direction > 0 ? "ascending" : "descending");
        order = { column, direction };
        inOrder = undefined;
        show(1);
      });
    });
    steps.forEach((step, i) => {
      step.addEventListener("click", () => show([1, page - 1, page + 1, pageCount][i]));
    });
    field.addEventListener("input", () => show(1));
    part(".comparison-csv").addEventListener("click", () =>
      withRows((rows) => {
        const header = headings.map((heading) => heading.textContent ?? "");
        download(title, [header, ...rows.map((row) => row.texts)]);
      }),
    );
    // Going back to a page brings its field's text back.
    window.addEventListener("pageshow", () => field.value && show(page), { once: true });
  }

  sw.enhance((scope) => {
    refreshes++;
    for (const box of sw.all(".comparison[data-page]", scope)) {
      if (!box.querySelector("button.comparison-sort")) enhance(box);
    }
  });
})();
