// What every other script uses. All of them run in the head, before the page is first painted.
(() => {
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  // A further language has its own folder and messages, and shares the theme above that folder.
  sw.top = new URL("..", script.src).href;
  sw.root = window.swLanguage?.root ?? sw.top;
  Object.assign(sw.site, window.swLanguage);
  try {
    [sw.language] = Intl.getCanonicalLocales(document.documentElement.lang);
  } catch {
    // Intl refuses some tags that games use, such as zh-CHS.
    [sw.language] = document.documentElement.lang.split("-");
  }
  document.documentElement.classList.add("js");

  sw.t = (key, ...values) =>
    sw.site.messages[key].replace(/\{(\d)\}/g, (_, index) => String(values[index]));
  sw.number = (number) => number.toLocaleString(sw.language, { numberingSystem: "latn" });
  sw.count = (key, number) => {
    const form = `${key}.${new Intl.PluralRules(sw.language).select(number)}`;
    return sw.t(form in sw.site.messages ? form : `${key}.other`, sw.number(number));
  };

  /** @type {((scope: Element) => void)[]} */
  const enhancers = [];
  sw.enhance = (enhancer) => {
    enhancers.push(enhancer);
  };
  sw.runEnhancers = (scope) => {
    for (const enhancer of enhancers) {
      try {
        enhancer(scope);
      } catch (error) {
        reportError(error);
      }
    }
  };

  sw.element = (tag, className = "", text = "") => {
    const element = document.createElement(tag);
    if (className) element.className = className;
    element.textContent = text;
    return element;
  };

  sw.all = (selector, scope = document) =>
    /** @type {HTMLElement[]} */ ([...scope.querySelectorAll(selector)]);

  sw.set = (element, attributes) => {
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    return element;
  };

  sw.on = (type, selector, listener) => {
    document.addEventListener(type, (event) => {
      const element = event.target instanceof Element && event.target.closest(selector);
      if (element) listener(/** @type {HTMLElement} */ (element), event);
    });
  };

  sw.ring = (label) =>
    sw.set(sw.element("span", "ring"), {
      role: "progressbar",
      "aria-busy": "true",
      "aria-label": label,
    });

  sw.reason = (error) => (error instanceof Error ? error.message : String(error));

  /** @type {Map<string, Promise<unknown>>} */
  const loads = new Map();
  sw.data = (path) => {
    const load =
      loads.get(path) ??
      new Promise((resolve, reject) => {
        const folder = path.startsWith("theme/") ? sw.top : sw.root;
        const added = sw.set(sw.element("script"), { src: folder + path });
        added.addEventListener("data", (event) =>
          resolve(/** @type {CustomEvent} */ (event).detail),
        );
        added.addEventListener("load", () => resolve(undefined));
        added.addEventListener("error", () => {
          loads.delete(path);
          reject(new Error(sw.t("not-loaded", path)));
        });
        document.head.append(added);
      });
    loads.set(path, load);
    return load;
  };
  sw.load = async (path) => {
    await sw.data(path);
  };

  /**
   * All sites of a host share one storage, and in most browsers so do all on disk.
   * @param {() => Pick<Storage, "getItem" | "setItem" | "removeItem">} storage
   * @returns {SiteStore}
   */
  const store = (storage) => ({
    get(key) {
      try {
        return storage().getItem(`spawnite ${sw.top} ${key}`);
      } catch {
        return null;
      }
    },
    set(key, value) {
      try {
        if (value === null) storage().removeItem(`spawnite ${sw.top} ${key}`);
        else storage().setItem(`spawnite ${sw.top} ${key}`, value);
      } catch {
        // Storage is forbidden or full; the site works without its memory.
      }
    },
  });

  /**
   * @param {string} key
   * @param {string} value
   */
  function setCookie(key, value, age = 400 * 86_400) {
    // biome-ignore lint/suspicious/noDocumentCookie: a scheme is needed before the first paint.
    document.cookie = `${new URLSearchParams({ [key]: value })}; path=/; max-age=${age}`;
  }
  const cookies = {
    /** @param {string} key */
    getItem: (key) => new URLSearchParams(document.cookie.replaceAll("; ", "&")).get(key),
    setItem: setCookie,
    /** @param {string} key */
    removeItem: (key) => setCookie(key, "", 0),
  };
  // Firefox gives each file on disk a storage of its own, but lets them share cookies.
  const inCookies = store(() => cookies);
  if (location.protocol === "file:") inCookies.set("works", "yes");
  sw.remembered = inCookies.get("works") ? inCookies : store(() => localStorage);
  sw.session = store(() => sessionStorage);

  const toast = sw.set(sw.element("div", "toast"), { role: "status" });
  let toastTimer = 0;
  sw.enhance(() => document.body.append(toast));
  sw.toast = (text) => {
    toast.textContent = text;
    clearTimeout(toastTimer);
    toastTimer = setTimeout(() => toast.replaceChildren(), 4000);
  };

  sw.on("keydown", '[role="button"]', (button, event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    button.click();
  });
})();
