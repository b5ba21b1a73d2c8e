// All that a devtools page needs in order to dock the wiki.

const NARROWEST = 288;
const WIDEST = 560;
const KEY_STEP = 16;

/**
 * Loads the wiki into the panel's frame.
 *
 * @param {HTMLElement} panel
 * @param {(entities: string[]) => void} onSelect called with the keys of what the reader pressed
 * @returns {(entry: string, entity: string) => void} opens an entry, such as `entity:wolf`, in the
 *   panel, with the values of one entity
 */
export function dockWiki(panel, onSelect) {
  const frame = /** @type {HTMLIFrameElement} */ (panel.querySelector("iframe"));
  const wiki = new URL(frame.dataset.wiki ?? "");
  wiki.searchParams.set("host", location.origin);
  frame.src = wiki.href;

  // Nothing listens until the first page has loaded, so an earlier wish waits for it.
  /** @type {{type: string, entry: string, entity?: string} | undefined} */
  let wanted;
  const ask = () => frame.contentWindow?.postMessage(wanted, wiki.origin);
  let hasLoaded = false;

  window.addEventListener("message", ({ source, origin, data }) => {
    if (source !== frame.contentWindow || origin !== wiki.origin) return;
    if (data.type === "spawnite:select") onSelect(data.entities);
    if (data.type !== "spawnite:page") return;
    // Nothing listens between two pages either, so a wish that was not met is sent once more.
    if (wanted && (!hasLoaded || data.entry !== wanted.entry)) ask();
    hasLoaded = true;
    wanted = undefined;
  });
  makeResizable(panel);
  return (entry, entity) => {
    wanted = { type: "spawnite:open", entry, entity };
    if (hasLoaded) ask();
  };
}

/** @param {HTMLElement} panel */
function makeResizable(panel) {
  const splitter = /** @type {HTMLElement} */ (panel.querySelector("[role=separator]"));
  /** @param {number} wanted */
  const resize = (wanted) => {
    const width = Math.round(Math.min(WIDEST, Math.max(NARROWEST, wanted)));
    panel.style.width = `${width}px`;
    splitter.ariaValueNow = String(width);
  };

  // Without the capture, the frame would swallow the pointer's moves.
  splitter.addEventListener("pointerdown", (event) => splitter.setPointerCapture(event.pointerId));
  splitter.addEventListener("pointermove", (event) => {
    if (splitter.hasPointerCapture(event.pointerId)) resize(innerWidth - event.clientX);
  });
  splitter.addEventListener("keydown", ({ key }) => {
    const width = panel.offsetWidth;
    const wanted = {
      ArrowLeft: width + KEY_STEP,
      ArrowRight: width - KEY_STEP,
      Home: NARROWEST,
      End: WIDEST,
    }[key];
    if (wanted) resize(wanted);
  });
}
