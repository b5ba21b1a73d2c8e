// Reads, draws, sorts and exports the rows of a table or a list.
(() => {
  const NUMBER = /^-?\d+([.,]\d+)?(e[+-]?\d+)?$/i;
  // As in Quantity.java and TableRows.java.
  const QUANTITY =
    /^([-+−]?)\p{Sc}?((?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?(?:e[-+]?\d+)?) ?[%‰°×\p{Sc}\p{L}]{0,3}$/iu;
  const SHOWN = 12;
  /** @type {boolean | undefined} */
  let usesComma;
  const hasDecimalComma = () => (usesComma ??= sw.number(0.5).includes(","));

  /** @param {Element} element */
  const textOf = (element) => element.textContent ?? "";

  /** @param {RowData} data */
  function drawRow([cells, picture, fromEngine]) {
    const row = sw.element("tr", fromEngine ? "from-engine" : "");
    cells.forEach((data, column) => {
      const cell = row.appendChild(document.createElement(column ? "td" : "th"));
      if (!column) cell.scope = "row";
      if (!column && picture) {
        const src = new URL(picture, sw.root).href;
        cell.append(sw.set(sw.element("img", "picture"), { alt: "", loading: "lazy", src }));
      }
      if (typeof data === "string") {
        cell.append(data);
        cell.classList.toggle("number", NUMBER.test(data));
        return;
      }
      /** @type {HTMLElement} */
      let holder = cell;
      data.forEach(([label, url], i) => {
        if (i === SHOWN) {
          holder = cell.appendChild(sw.element("details"));
          holder.append(sw.element("summary", "", `+${data.length - i}`));
        } else if (i) holder.append(", ");
        const item = holder.appendChild(sw.element(url ? "a" : "span", "", label));
        if (url) sw.set(item, { href: sw.root + url });
      });
    });
    return row;
  }

  /** @param {Element} cell */
  function valuesOf(cell) {
    const items = sw.all("a, span", cell);
    return (items.length ? items : [cell]).map(textOf);
  }

  /** A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first.
   * @param {string} text */
  function csvCell(text) {
    const runs = /^(\s*[=+\-@＝＋－＠]|[\t\r\n])/.test(text) && !NUMBER.test(text);
    const safe = runs ? `'${text}` : text;
    return runs || /[",;\t\r\n]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
  }

  sw.rows = {
    read: (scope) =>
      sw.all("tr, li", scope).map((row) => ({
        cells: row.matches("tr")
          ? [...row.children].map(valuesOf)
          : ["b", ".tile-title i", "*"].map((part) => [row.querySelector(part)?.textContent ?? ""]),
        group: row.closest("ul")?.previousElementSibling?.textContent ?? "",
        anchor: row.closest("ul")?.previousElementSibling?.id,
        draw: () => row,
      })),

    parse(data) {
      if (typeof data === "string") {
        return sw.rows.read(Object.assign(sw.element("template"), { innerHTML: data }).content);
      }
      return /** @type {RowData[]} */ (data).map((row) => ({
        cells: row[0].map((cell) => (typeof cell === "string" ? [cell] : cell.map(([a]) => a))),
        draw: () => drawRow(row),
      }));
    },

    draw(rows, body) {
      body.replaceChildren();
      let holder = body;
      rows.forEach(({ group, anchor = "", draw }, i) => {
        if (!body.matches("tbody") && group !== rows[i - 1]?.group) {
          if (group) body.append(sw.set(sw.element("h2", "", group), { id: anchor }));
          holder = body.appendChild(sw.element("ul", "tiles"));
        }
        holder.append(draw());
      });
    },

    numberOf(text) {
      const plain = hasDecimalComma() ? text.replace(/^([^.,]*\d),(?=\d[^.,]*$)/, "$1.") : text;
      const [, sign, digits] = QUANTITY.exec(plain) ?? [];
      return Number(digits?.replaceAll(",", "")) * (sign && sign !== "+" ? -1 : 1);
    },

    // Numbers come before text and empty cells last, in both directions.
    sorted(rows, column, direction) {
      const { compare } = new Intl.Collator(sw.language, { numeric: true });
      return rows
        .map((row) => {
          const text = row.cells[column].join(", ");
          const number = sw.rows.numberOf(text);
          return { row, text, number, rank: text ? Number(Number.isNaN(number)) : 2 };
        })
        .sort(
          (a, b) => a.rank - b.rank || direction * (a.number - b.number || compare(a.text, b.text)),
        )
        .map(({ row }) => row);
    },

    download(name, header, rows) {
      const lines = [header, ...rows.map((row) => row.cells.map((cell) => cell.join(", ")))];
      // The byte order mark tells Excel that the file is UTF-8.
      const csv = `\ufeff${lines.map((line) => `${line.map(csvCell).join(",")}\r\n`).join("")}`;
      const href = URL.createObjectURL(new Blob([csv], { type: "text/csv" }));
      sw.set(sw.element("a"), { href, download: `${name}.csv` }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    },
  };
})();
