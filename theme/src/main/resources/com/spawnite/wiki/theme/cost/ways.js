// The usual way to get each thing: the one with the fewest steps back to what is gathered.
sw.usualWays = (things, recipesOf) => {
  /** @type {Map<number, Way>} */
  const ways = new Map();
  /** @typedef {{thing: number, recipe: Recipe, parts: Part[], open: number}} Candidate */
  /** @type {Candidate[][]} */
  const candidates = [];
  /** The slots that each thing could fill. @type {[Candidate, number, Part][][]} */
  const uses = things.map(() => []);
  /** @type {number[]} */
  const queue = [];
  /** @param {number} thing @param {Way} way */
  function settle(thing, way = { parts: [] }) {
    if (ways.has(thing)) return;
    ways.set(thing, way);
    queue.push(thing);
  }

  things.forEach(([, , , , isStub], thing) => {
    // A stub's own recipe is unknown, and those that we know mostly salvage it.
    const all = isStub ? [] : recipesOf(thing);
    const main = all.filter(([, , makes]) => makes[0][0] === thing);
    candidates[thing] = (main.length ? main : all).map((recipe) => {
      const candidate = { thing, recipe, parts: [], open: recipe[1].length };
      recipe[1].forEach((slot, index) => {
        for (const part of slot) uses[part[0]].push([candidate, index, part]);
      });
      return candidate;
    });
    if (all.length === 0) settle(thing);
  });

  /** @param {number} start @param {(thing: number) => number[]} next */
  function reach(start, next) {
    const seen = new Set([start]);
    for (const thing of seen) for (const other of next(thing)) seen.add(other);
    return seen;
  }
  /** @param {number} thing */
  const waitsFor = (thing) =>
    candidates[thing].flatMap(({ recipe, parts }) =>
      recipe[1].flatMap((slot, index) => (parts[index] ? [] : slot.map(([other]) => other))),
    );
  /** @param {number} thing */
  const holdsUp = (thing) =>
    uses[thing].flatMap(([user, index]) =>
      user.parts[index] || ways.has(user.thing) ? [] : [user.thing],
    );

  /**
   * Finds a cycle that waits for nothing outside itself. Its gathered member is a by-product, else
   * what most recipes use, else what comes in the largest batch: the ingot, not the block.
   * @param {number} start
   */
  function gatheredFor(start) {
    for (let at = start; ; ) {
      const behind = reach(at, holdsUp);
      const ahead = [...reach(at, waitsFor)];
      const further = ahead.findLast((thing) => !behind.has(thing));
      if (further === undefined) {
        /** @param {number} thing */
        const batch = (thing) => candidates[thing][0].recipe[2][0][1];
        /** @param {number} thing */
        const isGroup = (thing) => Number(candidates[thing][0].recipe[0] < 0);
        /** @param {number} thing */
        const isMain = (thing) => Number(candidates[thing][0].recipe[2][0][0] === thing);
        return ahead.sort(
          (a, b) =>
            isGroup(a) - isGroup(b) ||
            isMain(a) - isMain(b) ||
            usesOf(b) - usesOf(a) ||
            batch(b) - batch(a) ||
            a - b,
        )[0];
      }
      at = further;
    }
  }
  /** A recipe that takes a group uses each of its members. @param {number} thing */
  const usesOf = (thing) =>
    uses[thing].reduce(
      (sum, [user]) => sum + (user.recipe[0] < 0 ? uses[user.thing].length : 1),
      0,
    );

  for (let done = 0, next = 0; next < things.length; ) {
    if (done < queue.length) {
      for (const [user, index, part] of uses[queue[done++]]) {
        if (user.parts[index]) continue;
        user.parts[index] = part;
        if (--user.open === 0) settle(user.thing, { recipe: user.recipe, parts: user.parts });
      }
    } else if (ways.has(next)) next++;
    else settle(gatheredFor(next));
  }
  return ways;
};
