// Only the dev server adds this to a page. It follows the server's changes and gives the site's own
// script the actions that need a server.
(() => {
  /**
   * @typedef {{ path: string, change: "added" | "changed" | "removed" }} FileChange
   * @typedef {LiveProblems & { run: string, revision: number, files: FileChange[] }} Changes
   */
  const ROUTES = "/__spawnite/";
  const RETRY_MILLISECONDS = 1000;
  const MARKDOWN = /\.mdx?$/;
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const { token = "", run = "" } = script.dataset;
  let shown = Number(script.dataset.revision);
  /** @type {string | null | undefined} */
  let drawn = script.dataset.digest;
  let updating = Promise.resolve();
  /** The folder of each engine whose files can be opened, by the engine's name. */
  const folders = new Map(Object.entries(JSON.parse(script.dataset.folders ?? "{}")));

  /**
   * Describes what a refresh in place cannot change: the head, the scripts and the slots.
   * @param {Document} page
   */
  function frameOf(page) {
    const own =
      "title, meta[name=description], link[rel=alternate], link[rel=canonical], script[src^='/__spawnite']";
    const head = [...page.head.children].filter((element) => !element.matches(own));
    const scripts = page.querySelector("script[data-scripts]")?.getAttribute("data-scripts");
    return [scripts, ...head.map((element) => element.outerHTML)].join();
  }
  /** @param {Document} page */
  const slotsOf = (page) => page.querySelectorAll(".bar-slot, body > .footer").length;
  const frame = frameOf(document);

  /** @param {string} route @param {RequestInit} [options] */
  async function ask(route, options) {
    const response = await fetch(ROUTES + route, { cache: "no-store", ...options });
    if (!response.ok) throw new Error((await response.text()).trim());
    return response;
  }

  /** @param {string} route @param {string} body */
  const post = (route, body) =>
    ask(route, { method: "POST", headers: { "X-Spawnite-Token": token }, body });

  const live = {
    /** @param {string} path */
    async openFile(path) {
      await post("open", path);
    },
    /** @param {string} text @param {string} [entryId] @returns {Promise<string>} the saved file */
    async sendToAgent(text, entryId) {
      const query = entryId ? `?entry=${encodeURIComponent(entryId)}` : "";
      return (await (await post(`chat${query}`, text)).json()).path;
    },
    world: async () => (await ask("world.json")).json(),
  };

  /** The revision in which a picture may last have changed. */
  let assetsRevision = 0;
  /** @param {string} address */
  function renewed(address) {
    const url = new URL(address);
    if (url.origin === location.origin) url.searchParams.set("revision", String(assetsRevision));
    return url.href;
  }
  function renewPictures() {
    for (const image of assetsRevision ? document.images : []) {
      if (image.src && image.src !== renewed(image.src)) image.src = renewed(image.src);
    }
  }
  // The browser would give a picture that is added later, as in a preview, from its memory.
  new MutationObserver(renewPictures).observe(document, { childList: true, subtree: true });

  /** Asks again for styles and pictures, whose addresses stay the same when their files change. */
  function refetchAssets() {
    assetsRevision = shown;
    for (const sheet of document.querySelectorAll("link")) {
      if (sheet.rel !== "stylesheet") continue;
      const copy = /** @type {HTMLLinkElement} */ (sheet.cloneNode());
      copy.href = renewed(sheet.href);
      // The old sheet stays until the new one is there, so that the page never shows bare.
      copy.onload = copy.onerror = () => sheet.remove();
      sheet.after(copy);
    }
    renewPictures();
  }

  /** @param {FileChange[]} files @returns {Promise<boolean>} whether the page can stay */
  async function refreshInPlace(files) {
    const response = await fetch(location.href, { cache: "no-store" });
    const site = window.spawniteWiki;
    if (response.status !== Number(script.dataset.status)) return false;
    if (!site) return true;
    window.spawniteSearch?.reset();
    const next = new DOMParser().parseFromString(await response.text(), "text/html");
    if (frameOf(next) !== frame || slotsOf(next) !== slotsOf(document)) return false;
    const digest = next.querySelector("script[data-digest]")?.getAttribute("data-digest");
    // A page that is as it was keeps its selection and its tables' order, unless a picture is new.
    const lacksPicture = [...document.images].some(
      (image) => image.complete && !image.naturalWidth,
    );
    const changesData = files.some((file) => !MARKDOWN.test(file.path));
    if (digest !== drawn || lacksPicture || changesData) site.refresh(next);
    drawn = digest;
    if (changesData) refetchAssets();
    return true;
  }

  async function catchUp() {
    /** @type {Changes} */
    const changes = await (await ask(`changes?since=${shown}`)).json();
    if (changes.run !== run) return location.reload();
    const isNew = changes.revision !== shown;
    shown = changes.revision;
    const stays = !isNew || (await refreshInPlace(changes.files));
    window.spawniteShowProblems?.(changes, live.openFile);
    for (const detail of changes.files) {
      window.dispatchEvent(new CustomEvent("spawnite:wiki", { detail }));
    }
    if (!stays) location.reload();
  }

  /** Catches up after any update that is under way. A server that is away is waited for. */
  function update() {
    updating = updating.then(catchUp).catch((error) => {
      // That is how fetch reports a server that is not there.
      if (error instanceof TypeError) window.spawniteShowStopped?.();
      else console.warn("Spawnite Wiki:", error);
    });
  }

  /** Holds a request open until the server has news. @param {() => void} announce */
  async function listen(announce) {
    let known = { run, revision: shown };
    for (;;) {
      try {
        const query = `since=${known.revision}&wait=${known.run}`;
        /** @type {Changes} */
        const next = await (await ask(`changes?${query}`)).json();
        if (next.run !== known.run || next.revision !== known.revision) announce();
        known = next;
      } catch {
        announce();
        // The next request then answers at once, which tells that the server is back.
        known.run = "";
        await new Promise((resume) => setTimeout(resume, RETRY_MILLISECONDS));
      }
    }
  }

  // A browser opens six connections to a server, so one tab listens and tells the others.
  function follow() {
    const tabs = new BroadcastChannel("spawnite-wiki");
    tabs.onmessage = update;
    const lead = () =>
      listen(() => {
        tabs.postMessage("changed");
        update();
      });
    // A frame may be denied locks; it then listens for itself.
    if (navigator.locks) navigator.locks.request("spawnite-wiki", lead).catch(lead);
    else lead();
    window.addEventListener("pageshow", (event) => event.persisted && update());
    update();
  }

  if (window.sw) {
    // The site loads each data file once, so a new revision must ask under a new name.
    const load = sw.data;
    sw.data = (path) => load(path.startsWith("lists/") ? `${path.split("?")[0]}?${shown}` : path);
    // The site's own script cannot know which engines are at hand, so this comes before it.
    window.addEventListener(
      "click",
      (event) => {
        const link = event.target instanceof Element && event.target.closest("[data-foreign]");
        const folder = link && folders.get(link.getAttribute("data-foreign") ?? "");
        if (!link || !folder) return;
        event.preventDefault();
        event.stopPropagation();
        live
          .openFile(folder + link.getAttribute("data-file"))
          .catch((error) => sw.toast(sw.reason(error)));
      },
      true,
    );
  }

  const attach = () => {
    if (window.spawniteWiki) window.spawniteWiki.live = live;
  };
  attach();
  for (const target of [window, document]) target.addEventListener("spawnite:ready", attach);
  document.addEventListener("DOMContentLoaded", follow);
})();
