// Shows the dev server's problems over the page: errors in an open card, warnings in a folded one.
(() => {
  const hasSite = !document.currentScript?.hasAttribute("data-bare");
  const host = document.createElement("spawnite-problems");
  const shadow = host.attachShadow({ mode: "open" });
  const card = document.createElement("details");
  // Fetched at once, since the card must also be able to say that the server has stopped.
  fetch("/__spawnite/live/problems.css")
    .then(async (response) => shadow.append(element("style", "", await response.text())))
    .catch(() => {})
    .finally(() => shadow.append(card));
  card.addEventListener("keydown", (event) => {
    if (event.key === "Escape") card.open = false;
  });
  let drawn = "";
  let hadErrors = false;

  /** @param {string} tag @param {string} name @param {(Node | string)[]} children */
  function element(tag, name, ...children) {
    const made = document.createElement(tag);
    made.className = name;
    made.append(...children);
    return made;
  }

  /** @param {number} count @param {string} noun */
  const counted = (count, noun) => (count ? `${count} ${noun}${count === 1 ? "" : "s"}` : "");

  /** @param {LiveProblem} problem @param {(path: string) => Promise<void>} openFile */
  function row(problem, openFile) {
    const place = element("button", "place", problem.place);
    const failure = element("p", "failure");
    failure.role = "status";
    place.title = "Open in your editor";
    place.addEventListener("click", () => {
      failure.textContent = "";
      openFile(problem.line ? `${problem.file}:${problem.line}` : problem.file).catch((error) => {
        failure.textContent = error.message;
      });
    });
    return element(
      "li",
      problem.severity,
      element("p", "where", place, element("span", "code", problem.code)),
      element("p", "message", problem.message),
      element("p", "hint", problem.hint),
      failure,
    );
  }

  window.spawniteShowStopped = () => {
    if (drawn === "stopped") return;
    drawn = "stopped";
    const title = element("span", "title", "The dev server has stopped");
    title.role = "alert";
    const advice = element("li", "hint", "Start it again, and this page follows.");
    card.className = "error";
    card.replaceChildren(element("summary", "", title), element("ol", "", advice));
    document.documentElement.append(host);
  };

  window.spawniteShowProblems = ({ problems, errors, warnings }, openFile) => {
    const state = JSON.stringify([problems, errors, warnings]);
    if (state === drawn) return;
    drawn = state;
    if (errors || hadErrors) card.open = errors > 0;
    hadErrors = errors > 0;
    if (!problems.length) return host.remove();

    const counts = [counted(errors, "error"), counted(warnings, "warning")].filter(Boolean);
    const title = element("span", "title", counts.join(", "));
    title.role = errors ? "alert" : "status";
    const note = errors && hasSite ? "Showing the last good version" : "";
    const list = element("ol", "", ...problems.map((problem) => row(problem, openFile)));
    const rest = errors + warnings - problems.length;
    if (rest) list.append(element("li", "hint", `${rest} more; spawnite:check lists them all`));
    card.className = errors ? "error" : "warning";
    card.replaceChildren(element("summary", "", title, element("span", "note", note)), list);
    // Outside the body, which a refresh replaces.
    if (!host.isConnected) document.documentElement.append(host);
  };
})();
