// Works out what a quantity of one thing takes: its steps, its raw materials and its leftovers.
// uses: ways
(() => {
  /** Takes the noise of floating point out of a sum. @param {number} number */
  const exact = (number) => Number(number.toPrecision(14));
  /** @param {Map<number, number>} totals @param {number} thing @param {number} amount */
  const add = (totals, thing, amount) =>
    totals.set(thing, exact((totals.get(thing) ?? 0) + amount));

  /** What a recipe gives back is a tool, and only the difference is used up or made.
   * @param {Recipe} recipe @returns {Recipe} */
  function net([entry, slots, makes, tools]) {
    const made = new Map();
    for (const [thing, amount] of makes) add(made, thing, amount);
    const kept = [...tools];
    const used = slots.flatMap((slot) => {
      const [thing, amount] = slot[0];
      if (slot.length > 1 || !made.has(thing)) return [slot];
      const back = Math.min(amount, made.get(thing));
      add(made, thing, -back);
      // What is multiplied, such as a seed, is still gathered once.
      kept.push(thing);
      return amount > back ? [[/** @type {Part} */ ([thing, exact(amount - back)])]] : [];
    });
    return [entry, used, [...made].filter(([, amount]) => amount > 0), kept];
  }

  /** Lists things so that each comes before those that it leads to. An edge that closes a cycle is skipped.
   * @param {number} start @param {(thing: number) => number[]} next */
  function ordered(start, next) {
    const seen = new Set([start]);
    const done = [];
    const stack = [{ thing: start, rest: next(start) }];
    while (stack.length) {
      const top = stack[stack.length - 1];
      const thing = top.rest.pop();
      if (thing === undefined) done.push(/** @type {typeof top} */ (stack.pop()).thing);
      else if (!seen.has(thing)) {
        seen.add(thing);
        stack.push({ thing, rest: next(thing) });
      }
    }
    return done.reverse();
  }

  sw.planner = ([things, recipes]) => {
    /** @type {Recipe[][]} */
    const byThing = things.map(() => []);
    for (const recipe of recipes.map(net)) {
      if (recipe[1].length) for (const [thing] of recipe[2]) byThing[thing].push(recipe);
    }
    const recipesOf = (/** @type {number} */ thing) => byThing[thing];
    const usual = sw.usualWays(things, recipesOf);
    const rank = new Map([...usual.keys()].map((thing, index) => [thing, index]));
    /** @param {Part[]} slot */
    const nearest = (slot) =>
      slot.reduce((a, b) => (Number(rank.get(b[0])) < Number(rank.get(a[0])) ? b : a));

    /** @type {Planner["keyOf"]} */
    function keyOf(thing, recipe) {
      const twin = byThing[thing].filter(([entry]) => entry === recipe[0]).indexOf(recipe);
      return `${things[recipe[0]]?.[0] ?? "any"}${twin ? ` ${twin + 1}` : ""}`;
    }

    /** @param {number} thing @param {boolean} isWanted @param {URLSearchParams} choices @returns {Way} */
    function wayOf(thing, isWanted, choices) {
      const [id] = things[thing];
      const asked = choices.get(`get.${id}`);
      if (asked === "owned" || asked === "gather") return { isOwned: asked === "owned", parts: [] };
      const recipe =
        (asked && byThing[thing].find((one) => keyOf(thing, one) === asked)) ||
        usual.get(thing)?.recipe ||
        // A stub's own page shows its recipe, but a cycle still ends at what is gathered.
        (isWanted && things[thing][4]
          ? byThing[thing].find((one) => !leadsTo(one, thing))
          : undefined);
      const parts = (recipe?.[1] ?? []).map((slot, index) => {
        const chosen = choices.get(`use.${id}.${index + 1}`);
        return slot.find(([other]) => things[other][0] === chosen) ?? nearest(slot);
      });
      return { recipe, parts };
    }
    /** @param {Recipe} recipe @param {number} thing */
    const leadsTo = (recipe, thing) =>
      recipe[1].some((slot) =>
        ordered(nearest(slot)[0], (at) => (usual.get(at)?.parts ?? []).map(([it]) => it)).includes(
          thing,
        ),
      );

    /** @type {Planner["plan"]} */
    function plan(wanted, quantity, choices) {
      /** @type {Map<number, Way>} */
      const ways = new Map();
      /** @type {Map<number, number[]>} */
      const after = new Map();
      /** @param {number} thing */
      const next = (thing) => {
        const way = ways.get(thing) ?? wayOf(thing, thing === wanted, choices);
        ways.set(thing, way);
        return [...way.parts.map(([other]) => other), ...(after.get(thing) ?? [])];
      };
      // A by-product is used only by steps that need not come before the one that gives it.
      for (const thing of ordered(wanted, next)) {
        for (const [other] of ways.get(thing)?.recipe?.[2] ?? []) {
          const isFree =
            other !== thing &&
            ways.has(other) &&
            !ordered(thing, next).includes(other) &&
            !ordered(other, next).includes(thing);
          if (isFree) after.set(thing, [...(after.get(thing) ?? []), other]);
        }
      }
      /** @type {Plan} */
      const result = { steps: [], raw: new Map(), left: new Map(), tools: new Set() };
      const needed = new Map([[wanted, quantity]]);
      const spare = new Map();
      const passed = new Set();
      for (const thing of ordered(wanted, next)) {
        passed.add(thing);
        const way = /** @type {Way} */ (ways.get(thing));
        const amount = needed.get(thing) ?? 0;
        const reused = Math.min(amount, spare.get(thing) ?? 0);
        const lacking = exact(amount - reused);
        add(result.left, thing, -reused);
        if (lacking <= 0) continue;
        const [entry, , makes = [], tools = []] = way.recipe ?? [];
        const yields = makes.find(([other]) => other === thing)?.[1] ?? 1;
        const batches = entry === -1 ? lacking : Math.ceil(exact(lacking / yields));
        result.steps.push({ ...way, thing, amount: lacking, batches });
        if (!way.recipe && !way.isOwned) add(result.raw, thing, lacking);
        for (const [other, count] of way.parts)
          add(passed.has(other) ? result.raw : needed, other, count * batches);
        for (const [other, count] of makes) {
          add(result.left, other, count * batches - (other === thing ? lacking : 0));
          if (after.get(thing)?.includes(other)) add(spare, other, count * batches);
        }
        for (const tool of tools) result.tools.add(tool);
      }
      for (const [thing, amount] of result.left) if (amount <= 0) result.left.delete(thing);
      return result;
    }
    return { things, recipesOf, keyOf, plan };
  };
})();
