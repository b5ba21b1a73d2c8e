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

  /** @param {HTMLElement} offer */
  function open(offer) {
    const { live } = window.spawniteWiki;
    const entry = document.querySelector("main")?.dataset.entry ?? "";
    const facts = offer.dataset.facts ?? "";
    const dialog = sw.set(sw.element("dialog", "dialog"), { "aria-label": "Send to agent" });
    const request = sw.set(sw.element("textarea", "field"), {
      rows: "3",
      "aria-label": "The request",
    });
    request.value = `Write the wiki page for ${entry} at ${offer.textContent}: what it is, how it plays, and what it works with.`;
    const data = sw.element("details");
    data.append(
      sw.element("summary", "", "The entry’s data"),
      sw.set(sw.element("pre", "", indented(facts)), { tabindex: "0" }),
    );
    const note = sw.set(sw.element("p", "muted"), { role: "status" });
    note.textContent = live
      ? "The request is saved under .spawnite/chat/, with the entry’s data."
      : "No dev server is running, so the request goes to the clipboard, with the entry’s data.";
    const cancel = sw.element("button", "button", "Cancel");
    const send = sw.element("button", "button primary", live ? "Send" : "Copy");
    const buttons = sw.element("div", "dialog-buttons");
    buttons.append(cancel, send);
    dialog.append(sw.element("h2", "", "Send to agent"), request, data, note, buttons);

    async function deliver() {
      if (live) return `Saved as ${await live.sendToAgent(request.value, entry)}`;
      if (await sw.copy(`${request.value}\n\n${facts}`)) return "Copied the request";
      throw new Error("This browser does not allow copying");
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
    dialog.addEventListener("close", () => dialog.remove());
    document.body.append(dialog);
    dialog.showModal();
  }

  sw.on("click", ".missing-page", open);
})();
