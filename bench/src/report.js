// Prints the results as rows of a Markdown table.

/** @typedef {import("./measure.js").Figure} Figure */

export function printHead() {
  console.log(
    "| What | Ours | Against | Ratio | Target | Met |\n| --- | --- | --- | --- | --- | --- |",
  );
}

/**
 * @param {string} what
 * @param {Figure} ours
 * @param {string} peer
 * @param {Figure} theirs
 * @param {number} target
 */
export function printTime(what, ours, peer, theirs, target) {
  printRow(what, span(ours), `${peer}: ${span(theirs)}`, ours.seconds / theirs.seconds, target);
}

/**
 * @param {string} what
 * @param {number} ours
 * @param {string} peer
 * @param {number} theirs
 * @param {number} target
 */
export function printSize(what, ours, peer, theirs, target) {
  const size = (/** @type {number} */ value) => `${value.toFixed(value < 10 ? 2 : 0)} MB`;
  printRow(what, size(ours), `${peer}: ${size(theirs)}`, ours / theirs, target);
}

/** @param {Figure} figure */
function span({ seconds, least, most }) {
  const digits = seconds < 1 ? 2 : 1;
  return `${seconds.toFixed(digits)} s (${least.toFixed(digits)}–${most.toFixed(digits)})`;
}

/**
 * Returns whether the target is met.
 *
 * @param {string} what
 * @param {string} ours
 * @param {string} theirs
 * @param {number} ratio
 * @param {number} target
 */
export function printRow(what, ours, theirs, ratio, target) {
  const cells = [
    what,
    ours,
    theirs,
    ratio.toFixed(ratio < 0.1 ? 3 : 2),
    target,
    ratio <= target ? "yes" : "**no**",
  ];
  console.log(`| ${cells.join(" | ")} |`);
  return ratio <= target;
}
