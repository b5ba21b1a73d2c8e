// The offer to have an agent write an entry's missing page.
(() => {
  /** Breaks JSON into lines as text, since parsing it would round its numbers.
   * @param {string} json */
  function indented(json) {
    let depth = 0;
    const line = () => `\n${"  ".repeat(depth)}`;
    return json.replace(/"(?:[^"\\]|\\.)*"|[{},:]/g, (token) => {
      depth += Number(token === "{") - Number(token === "}");
      if (token === "{" || token === ",") return token + line();
      if (token === "}") return line() + token;
      return token === ":" ? ": " : token;
    });
  }

  /** A restart of the dev server reloads the page, so what was typed is kept under this key. */
  const draftKey = () => `request ${location.pathname}`;

  /** @param {HTMLElement} offer */
  function open(offer) {
    const { live } = window.spawniteWiki;
    const entry = document.querySelector("main")?.dataset.entry ?? "";
    const facts = offer.dataset.facts ?? "";
    const dialog = sw.set(sw.element("dialog", "dialog"), { "aria-label": sw.t("agent.title") });
    const request = sw.set(sw.element("textarea", "field"), {
      rows: "3",
      "aria-label": sw.t("agent.label"),
    });
    request.value = sw.t("agent.request", entry, offer.textContent ?? "");
    request.value = sw.session.get(draftKey()) ?? request.value;
    request.addEventListener("input", () => sw.session.set(draftKey(), request.value));
    const data = sw.element("details");
    data.append(
      sw.element("summary", "", sw.t("agent.data")),
      sw.set(sw.element("pre", "", indented(facts)), { tabindex: "0" }),
    );
    const note = sw.set(sw.element("p", "muted"), { role: "status" });
    note.textContent = sw.t(live ? "agent.live" : "agent.offline");
    const cancel = sw.element("button", "button", sw.t("agent.cancel"));
    const send = sw.element("button", "button primary", sw.t(live ? "agent.send" : "copy"));
    const buttons = sw.element("div", "dialog-buttons");
    buttons.append(cancel, send);
    dialog.append(sw.element("h2", "", sw.t("agent.title")), request, data, note, buttons);

    async function deliver() {
      if (live) return sw.t("agent.saved", await live.sendToAgent(request.value, entry));
      if (await sw.copy(`${request.value}\n\n${facts}`)) return sw.t("agent.copied");
      throw new Error(sw.t("copy.refused"));
    }

    send.addEventListener("click", async () => {
      send.disabled = true;
      try {
        sw.toast(await deliver());
        dialog.close();
      } catch (error) {
        note.textContent = sw.reason(error);
        send.disabled = false;
      }
    });
    cancel.addEventListener("click", () => dialog.close());
    dialog.addEventListener("close", () => {
      sw.session.set(draftKey(), null);
      dialog.remove();
    });
    document.body.append(dialog);
    dialog.showModal();
  }

  sw.on("click", ".missing-page", open);
  window.addEventListener("spawnite:ready", () => {
    const [offer] = sw.all(".missing-page");
    // The dev server's script attaches itself on this same event.
    if (offer && sw.session.get(draftKey()) !== null) setTimeout(() => open(offer));
  });
})();
