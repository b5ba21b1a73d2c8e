// A table's filters: the words of any cell, and for a column its values, a range or its words.
(() => {
  const FEW_NUMBERS = 8;
  const MOST_CHOICES = 100;

  /** @param {string} text */
  const fold = (text) =>
    text
      .normalize("NFKD")
      .replace(/[\u0300-\u036f]/g, "")
      .replace(/[ぁ-ゖ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) + 0x60))
      .toLowerCase();

  /** @param {string | null} typed @returns {(folded: string) => boolean} */
  function hasWords(typed) {
    const words = fold(typed ?? "").split(/\s+/);
    // A name is typed as karate-chop as often as it is read as Karate Chop.
    return (text) =>
      words.every((w) => text.includes(w) || text.includes(w.replace(/\b[-_.]\b/g, " ")));
  }

  sw.filters = {
    test(state, names) {
      /** @type {((row: TableRow) => boolean)[]} */
      const tests = [];
      if (state.has("filter")) {
        const matches = hasWords(state.get("filter"));
        tests.push((row) => {
          row.folded ??= fold(row.cells.map((cell) => cell.join(", ")).join("\n"));
          return matches(row.folded);
        });
      }
      names.forEach((name, column) => {
        /** @param {(value: string) => boolean} test */
        const some = (test) => tests.push((row) => row.cells[column].some(test));
        const chosen = state.getAll(`${name}.is`);
        const [has, min, max] = ["has", "min", "max"].map((key) => state.get(`${name}.${key}`));
        const matches = hasWords(has);
        if (chosen.length) some((value) => chosen.includes(value));
        if (has) some((value) => matches(fold(value)));
        if (min || max) {
          some((value) => {
            const number = sw.rows.numberOf(value);
            return number >= Number(min || -Infinity) && number <= Number(max || Infinity);
          });
        }
      });
      return (row) => tests.every((test) => test(row));
    },

    draw(state, name, values) {
      const chosen = state.getAll(`${name}.is`);
      const counts = new Map(chosen.map((value) => [value, 0]));
      for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
      const choices = sw.rows
        .sorted(
          [...counts.keys()].map((value) => ({ cells: [[value]] })),
          0,
          1,
        )
        .map((row) => row.cells[0][0]);
      const numbers = choices.map(sw.rows.numberOf).filter((number) => !Number.isNaN(number));
      const isRange = numbers.length > Math.max(FEW_NUMBERS, choices.length / 2);
      const fields = sw.element("div");

      /** @param {string} key @param {string} type @param {number | string} hint */
      function field(key, type, hint = "") {
        const input = sw.set(sw.element("input", "field"), {
          type,
          name: `${name}.${key}`,
          step: "any",
          placeholder: `${hint}`,
        });
        input.value = state.get(input.name) ?? "";
        fields.appendChild(sw.element("label", "", sw.t(`table.${key}`))).append(input);
      }

      // What an address asks for is always shown, even where the data has changed since.
      const isText = !isRange && choices.length > MOST_CHOICES;
      if (isRange || state.has(`${name}.min`) || state.has(`${name}.max`)) {
        field("min", "number", numbers[0]);
        field("max", "number", numbers.at(-1));
      }
      if (isText || state.has(`${name}.has`)) field("has", "search");
      for (const value of isRange || isText ? chosen : choices) {
        const box = sw.set(sw.element("input"), { type: "checkbox", name: `${name}.is`, value });
        box.checked = chosen.includes(value);
        fields
          .appendChild(sw.element("label", "choice"))
          .append(
            box,
            value || sw.t("table.empty"),
            sw.element("small", "muted", ` ${counts.get(value)}`),
          );
      }
      const filter = sw.set(sw.element("div", "column-filter"), {
        role: "group",
        "aria-label": name,
      });
      const remove = sw.set(sw.element("button", "tool"), {
        "aria-label": sw.t("table.remove", name),
      });
      filter.append(sw.element("b", "", name), fields, remove);
      return filter;
    },
  };
})();
