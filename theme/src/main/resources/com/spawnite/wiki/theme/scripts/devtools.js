// In a frame of a game's devtools: exchanges messages with the host, and keeps the open page.
(() => {
  if (window.parent === window) return;

  // A frame on another site may be denied storage, but its name outlives a page too.
  sw.session.set("works", "yes");
  const memory = sw.session.get("works") ? sw.session : inFrameName();

  /** @returns {SiteStore} */
  function inFrameName() {
    return {
      get: (key) => new URLSearchParams(window.name).get(key),
      set(key, value) {
        const all = new URLSearchParams(window.name);
        if (value === null) all.delete(key);
        else all.set(key, value);
        window.name = all.toString();
      },
    };
  }

  const named = new URLSearchParams(location.search).get("host");
  if (named && URL.canParse(named)) takeAsHost(new URL(named));
  const hosts = new Set([...sw.site.hostOrigins, memory.get("host") ?? "null"]);
  hosts.delete("null");

  /**
   * Any site in the developer's browser can frame a wiki on this machine, which is not public.
   * @param {URL} host
   */
  function takeAsHost(host) {
    const thisMachine = /^(127\.0\.0\.1|\[::1]|(.+\.)?localhost)$/;
    if (!thisMachine.test(location.hostname) || thisMachine.test(host.hostname)) {
      memory.set("host", host.origin);
    } else if (!sw.site.hostOrigins.includes(host.origin)) {
      console.warn(
        `To dock this wiki at ${host.origin}, add that to devtools.origins in wiki.yml.`,
      );
    }
  }

  /** @param {object} message */
  function tell(message) {
    const parent = location.ancestorOrigins?.[0];
    for (const host of hosts) {
      if (!parent || parent === "null" || parent === host) window.parent.postMessage(message, host);
    }
  }

  /** A host that loads the panel again starts at the home; a reader who goes there means it. */
  function returnToOpenPage() {
    const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
      performance.getEntriesByType("navigation")
    );
    const path = location.href.slice(sw.top.length).replace(/[?#].*/, "");
    const last = memory.get("page");
    const wasFollowed = memory.get("followed") || visit?.type === "back_forward";
    memory.set("followed", null);
    // Forgotten first, in case that page is gone.
    memory.set("page", null);
    if (path !== "" && path !== "index.html") memory.set("page", path);
    else if (last && !wasFollowed) location.replace(sw.top + last);
  }

  returnToOpenPage();
  sw.on("click", "a[href]", (link) => {
    if (/** @type {HTMLAnchorElement} */ (link).href.split(/[?#]/)[0] === `${sw.top}index.html`)
      memory.set("followed", "yes");
  });
  if (hosts.size === 0) return;

  function makePressable() {
    for (const row of sw.all("span[data-entities], .entity-name"))
      sw.set(row, { role: "button", tabindex: "0" });
  }
  sw.enhance(makePressable);
  window.addEventListener("spawnite:rows", makePressable);

  window.addEventListener("spawnite:ready", () => {
    const entry = document.querySelector("main")?.dataset.entry ?? null;
    tell({ type: "spawnite:page", url: location.href, entry, title: document.title });
  });

  sw.on("click", "[data-entities], .entity-name", (pressed) => {
    const key = pressed.parentElement?.dataset.entity;
    const entities = key === undefined ? JSON.parse(pressed.dataset.entities ?? "[]") : [key];
    const name = (pressed.querySelector("b") ?? pressed).textContent;
    tell({ type: "spawnite:select", entity: entities[0] ?? null, entities, name });
  });

  window.addEventListener("message", ({ source, origin, data }) => {
    if (source !== window.parent || !hosts.has(origin) || data?.type !== "spawnite:open") return;
    open({ entry: String(data.entry), entity: data.entity });
  });
  // A wish that came while the last page was being left is still to be met.
  window.addEventListener("spawnite:ready", () => {
    const wish = memory.get("wish");
    if (wish) open(JSON.parse(wish));
  });

  /** @param {{entry: string, entity?: string}} data */
  async function open(data) {
    const id = data.entry;
    const wish = JSON.stringify(data);
    memory.set("wish", wish);
    const engine = await sw.searchEngine();
    const { entries } = await engine.query(id.slice(id.indexOf(":") + 1), {
      limit: 1000,
      sectionLimit: 0,
    });
    const entry = entries.find(({ kind, name }) => `${kind}:${name}` === id);
    const query = data.entity === undefined ? "" : `?entity=${encodeURIComponent(data.entity)}`;
    if (memory.get("wish") !== wish) return;
    memory.set("wish", null);
    if (entry) location.assign(sw.root + entry.url + query);
    else sw.toast(sw.t("no-entry", id));
  }
})();
