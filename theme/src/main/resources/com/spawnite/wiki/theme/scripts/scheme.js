// The colour scheme: the system's until the reader picks one.
(() => {
  const SCHEMES = ["", "dark", "light", "contrast"];
  const { dataset } = document.documentElement;
  const announce = () => window.dispatchEvent(new Event("spawnite:scheme"));

  /** @param {string | null} scheme */
  function apply(scheme) {
    if (scheme) dataset.scheme = scheme;
    else delete dataset.scheme;
    for (const select of sw.all(".scheme select")) Object.assign(select, { value: scheme ?? "" });
    announce();
  }

  // The reader may have picked another on a later page, or in another tab.
  let known = sw.remembered.get("scheme");
  function catchUp() {
    if (known === sw.remembered.get("scheme")) return;
    known = sw.remembered.get("scheme");
    apply(known);
  }

  apply(known);
  for (const type of ["pageshow", "storage", "focus"]) window.addEventListener(type, catchUp);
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
      known = sw.remembered.get("scheme");
      apply(select.value);
    });
  });
})();
