// Loads the cost tree's script and data when the reader comes near it.
sw.enhance((scope) => {
  for (const section of sw.all(".cost[data-thing]", scope)) {
    const near = new IntersectionObserver(
      async ([{ isIntersecting }]) => {
        if (!isIntersecting) return;
        near.disconnect();
        try {
          const [data] = await Promise.all([sw.data("lists/cost.js"), sw.load("theme/cost.js")]);
          sw.showCost(section, /** @type {CostData} */ (data));
        } catch (error) {
          sw.toast(sw.reason(error));
        }
      },
      { rootMargin: "300% 0%" },
    );
    near.observe(section);
  }
});
