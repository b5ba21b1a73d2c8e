// The colour scheme: the system's until the reader picks one.
(() => {
  const SCHEMES = ["", "dark", "light", "contrast"];
  const { dataset } = document.documentElement;
  const announce = () => window.dispatchEvent(new Event("spawnite:scheme"));

  /** @param {string | null} scheme */
  function apply(scheme) {
    if (scheme) dataset.scheme = scheme;
    else delete dataset.scheme;
    announce();
  }

  apply(sw.remembered.get("scheme"));
  for (const query of ["(prefers-color-scheme: light)", "(prefers-contrast: more)"]) {
    matchMedia(query).addEventListener("change", announce);
  }

  sw.enhance((scope) => {
    const select = scope.querySelector(".scheme select");
    if (!(select instanceof HTMLSelectElement) || select.length > 0) return;
    select.append(
      ...SCHEMES.map((value) => new Option(sw.t(`scheme.${value || "system"}`), value)),
    );
    select.value = dataset.scheme ?? "";
    select.addEventListener("change", () => {
      sw.remembered.set("scheme", select.value || null);
      apply(select.value);
    });
  });
})();
