// Shows the cost tree, and keeps the reader's quantity and choices in the address.
// uses: plan
(() => {
  const FIRST_STEPS = 60;
  const MOST = 1e9;

  sw.showCost = (section, data) => {
    const { things, recipesOf, keyOf, plan } = sw.planner(data);
    const wanted = things.findIndex(([id]) => id === section.dataset.thing);
    const [field] = section.getElementsByTagName("input");
    const [totals, steps] = sw.all(".cost-totals, .cost-steps", section);
    let room = FIRST_STEPS;

    /** @param {number} thing @param {number} [amount] */
    function chip(thing, amount) {
      const [, title, url, picture] = things[thing];
      const link = sw.set(sw.element("a", "chip"), { href: sw.root + url });
      if (picture)
        link.append(sw.set(sw.element("img"), { alt: "", src: new URL(picture, sw.root).href }));
      link.append(sw.element("span", "", title));
      if (amount !== undefined) link.append(" ", sw.element("i", "", `×${sw.number(amount)}`));
      return link;
    }

    /** @param {string} name @param {string} label @param {string[][]} options @param {string} value */
    function picker(name, label, options, value) {
      const select = sw.set(sw.element("select", "field"), { name, "aria-label": label });
      for (const [key, text] of options) select.add(new Option(text, key, false, key === value));
      return select;
    }

    /** @param {string} key @param {[number, number?][]} parts */
    function total(key, parts) {
      const list = sw.element("ul", `chips cost-${key}`);
      for (const [thing, amount] of parts)
        list.appendChild(sw.element("li")).append(chip(thing, amount));
      return parts.length ? [sw.element("h3", "facts-title", sw.t(`cost.${key}`)), list] : [];
    }

    /** @param {Step} step */
    function drawStep({ thing, amount, batches, recipe, isOwned, parts }) {
      const [id, title] = things[thing];
      /** @param {number} entry */
      const nameOf = (entry) =>
        entry < 0 || entry === thing
          ? sw.t(entry < 0 ? "cost.any" : "cost.make")
          : things[entry][1];
      const ways = [
        ...recipesOf(thing).map((one) => [keyOf(thing, one), nameOf(one[0])]),
        ...["gather", "owned"].map((key) => [key, sw.t(`cost.${key}`)]),
      ];
      const chosen = recipe ? keyOf(thing, recipe) : isOwned ? "owned" : "gather";
      const row = sw.element("li");
      row.append(chip(thing, amount), picker(`get.${id}`, sw.t("cost.how", title), ways, chosen));
      if (!recipe) return row;
      const needs = row.appendChild(sw.element("div", "cost-needs"));
      if (recipe[0] >= 0) needs.append(sw.element("small", "", sw.count("cost.runs", batches)));
      parts.forEach(([other, count], index) => {
        const holder = needs.appendChild(sw.element("span", "", `${sw.number(count * batches)} `));
        const options = recipe[1][index].map(([one]) => things[one].slice(0, 2).map(String));
        holder.append(
          options.length > 1
            ? picker(`use.${id}.${index + 1}`, sw.t("cost.which", title), options, things[other][0])
            : things[other][1],
        );
      });
      return row;
    }

    function draw() {
      const choices = new URLSearchParams(location.search);
      const quantity = Math.min(MOST, Math.max(0, Number(choices.get("quantity"))) || 1);
      const { steps: all, raw, tools, left } = plan(wanted, quantity, choices);
      totals.replaceChildren(
        ...total("raw", [...raw]),
        ...total(
          "tools",
          [...tools].map((tool) => [tool]),
        ),
        ...total("left", [...left]),
      );
      const focused = steps.querySelector(":focus")?.getAttribute("name");
      const shown = all.filter(({ thing }) => recipesOf(thing).length);
      const list = sw.element("ol");
      list.append(...shown.slice(0, room).map(drawStep));
      steps.replaceChildren(sw.element("h3", "facts-title", sw.t("cost.steps")), list);
      if (shown.length > room)
        steps.append(sw.element("button", "button", sw.t("search.more", shown.length - room)));
      if (focused) sw.all(`[name="${CSS.escape(focused)}"]`, steps)[0]?.focus();
    }

    section.addEventListener("input", ({ target }) => {
      const { name, value } = /** @type {HTMLInputElement} */ (target);
      const url = new URL(location.href);
      url.searchParams.set(name, value);
      history.replaceState(history.state, "", url);
      draw();
    });
    steps.addEventListener("click", ({ target }) => {
      if (!(target instanceof HTMLButtonElement)) return;
      const first = room;
      room *= 5;
      draw();
      sw.all("li > a", steps)[first].focus();
    });
    field.value = new URLSearchParams(location.search).get("quantity") ?? "1";
    draw();
    section.dispatchEvent(new Event("spawnite:rows", { bubbles: true }));
  };
})();
