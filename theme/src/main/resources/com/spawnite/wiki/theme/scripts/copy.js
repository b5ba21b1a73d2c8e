// Copy buttons, and presses on files.
(() => {
  /**
   * For where the clipboard is withheld: plain HTTP, and some frames.
   * @param {string} text
   */
  function copyBySelecting(text) {
    const focused = document.activeElement;
    const area = sw.element("textarea", "visually-hidden", text);
    area.style.position = "fixed";
    (document.querySelector("dialog[open]") ?? document.body).append(area);
    area.select();
    const copied = document.execCommand("copy");
    area.remove();
    if (focused instanceof HTMLElement) focused.focus();
    return copied;
  }

  sw.copy = async (text) => {
    if (window.parent !== window && copyBySelecting(text)) return true;
    try {
      await navigator.clipboard.writeText(text);
      return true;
    } catch {
      return copyBySelecting(text);
    }
  };

  /**
   * @param {HTMLElement} button
   * @param {string} text
   * @param {string} done
   */
  async function copyFrom(button, text, done) {
    const copied = await sw.copy(text);
    sw.toast(copied ? done : sw.t("copy.refused"));
    button.toggleAttribute("data-copied", copied);
    setTimeout(() => button.removeAttribute("data-copied"), 1500);
  }

  sw.on("click", "[data-copy]", (button) =>
    copyFrom(button, button.dataset.copy ?? "", sw.t("copy.done")),
  );

  sw.on("click", ".map-copy", (button) =>
    copyFrom(
      button,
      button.querySelector("template")?.content.textContent ?? "",
      sw.t("copy.done"),
    ),
  );

  sw.on("click", "[data-file]", async (link, event) => {
    const path = link.dataset.file ?? "";
    const { live } = window.spawniteWiki;
    if (live && !("foreign" in link.dataset)) {
      event.preventDefault();
      try {
        await live.openFile(path);
      } catch (error) {
        sw.toast(sw.reason(error));
      }
    } else if (!link.hasAttribute("href")) {
      copyFrom(link, path, sw.t("copy.path", path));
    }
  });
})();
