// Tabs. Without this script each tab is shown under its label.
(() => {
  /** @param {HTMLElement} tab */
  function select(tab) {
    for (const other of sw.all("button", tab.parentElement ?? tab)) {
      other.ariaSelected = String(other === tab);
      other.tabIndex = other === tab ? 0 : -1;
      document
        .getElementById(other.getAttribute("aria-controls") ?? "")
        ?.toggleAttribute("hidden", other !== tab);
    }
  }

  sw.selectTab = select;

  /** @param {HTMLElement} tabs */
  function build(tabs) {
    const number = sw.all(".tabs").indexOf(tabs);
    const list = sw.set(sw.element("div", "tab-list"), { role: "tablist" });
    const buttons = sw.all(":scope > .tab", tabs).map((panel, index) => {
      const id = `sw:tab:${number}:${index}`;
      const label = panel.querySelector(".tab-label")?.textContent ?? "";
      sw.set(panel, { id: `${id}:panel`, role: "tabpanel", "aria-labelledby": id });
      return sw.set(sw.element("button", "", label), {
        id,
        type: "button",
        role: "tab",
        "aria-controls": panel.id,
      });
    });
    if (buttons.length === 0) return;
    list.append(...buttons);
    tabs.prepend(list);
    const open = sw.all(":scope > .tab", tabs).findIndex((panel) => "open" in panel.dataset);
    const chosen = tabs.dataset.sync && sw.remembered.get(`tab ${tabs.dataset.sync}`);
    select(buttons.find((button) => button.textContent === chosen) ?? buttons[Math.max(0, open)]);
  }

  sw.enhance((scope) => sw.all(".tabs", scope).forEach(build));

  sw.on("click", ".tab-list button", (tab) => {
    const top = tab.getBoundingClientRect().top;
    const key = tab.parentElement?.parentElement?.dataset.sync;
    if (key) {
      sw.remembered.set(`tab ${key}`, tab.textContent);
      const together = sw.all(`.tabs[data-sync="${CSS.escape(key)}"] > .tab-list button`);
      together.filter((other) => other.textContent === tab.textContent).forEach(select);
    }
    select(tab);
    // Tabs further up may have changed in height.
    scrollBy(0, tab.getBoundingClientRect().top - top);
  });

  sw.on("keydown", ".tab-list button", (tab, event) => {
    const all = sw.all("button", tab.parentElement ?? tab);
    const at = all.indexOf(tab);
    const right = tab.matches(":dir(rtl)") ? -1 : 1;
    const to = { ArrowLeft: at - right, ArrowRight: at + right, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    all.at(to % all.length)?.focus();
    all.at(to % all.length)?.click();
  });
})();
