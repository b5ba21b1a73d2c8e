// Draws the frames that the game sends, and keeps the selection.
import { dockWiki } from "./panel.js";

/**
 * @typedef {object} Fighter
 * @property {string} key
 * @property {string} blueprint
 * @property {string} title
 * @property {number} x
 * @property {number} y
 * @property {number} health
 * @property {number} maxHealth
 * @property {boolean} fallen
 * @typedef {{ title: string, progress: number, count: number }} Quest
 * @typedef {{ radius: number, fighters: Fighter[], quests: Quest[] }} Frame
 */

/** @type {Record<string, { colour: string, size: number, corners: number }>} */
const LOOKS = {
  knight: { colour: "#f2c261", size: 0.7, corners: 5 },
  slime: { colour: "#7ddc9a", size: 0.45, corners: 32 },
  wolf: { colour: "#9db8ff", size: 0.65, corners: 3 },
  golem: { colour: "#e0917a", size: 0.85, corners: 6 },
};

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
const openEntry = dockWiki(byId("panel"), select);
const label = (/** @type {Fighter} */ fighter) => `${fighter.title} #${fighter.key}`;

/** @type {Frame} */
let frame = { radius: 1, fighters: [], quests: [] };
/** @type {string[]} */
let selected = [];

/** @param {string[]} keys */
function select(keys) {
  selected = keys;
  const names = frame.fighters.filter(({ key }) => keys.includes(key)).map(label);
  byId("status").textContent = names.length ? `Selected: ${names.join(", ")}` : "Nothing selected";
}

/** @param {Fighter} fighter */
function inspect(fighter) {
  select([fighter.key]);
  openEntry(`entity:${fighter.blueprint}`, fighter.key);
}

const pixelsPerMetre = () => Math.min(canvas.width, canvas.height) / (2 * frame.radius + 1);

/** @param {number} x @param {number} y @param {number} radius @param {number} corners */
function outline(x, y, radius, corners = 96) {
  pen.beginPath();
  for (let corner = 0; corner < corners; corner++) {
    const angle = (corner / corners) * 2 * Math.PI;
    pen.lineTo(x + Math.sin(angle) * radius, y - Math.cos(angle) * radius);
  }
  pen.closePath();
}

function drawFloor() {
  outline(0, 0, frame.radius);
  pen.fillStyle = "#191b22";
  pen.fill();
  pen.lineWidth = 0.05;
  for (const share of [1 / 3, 2 / 3, 1]) {
    outline(0, 0, frame.radius * share);
    pen.strokeStyle = share === 1 ? "#454a5a" : "#242732";
    pen.stroke();
  }
}

/** @param {Fighter} fighter */
function drawFighter({ key, blueprint, x, y, health, maxHealth, fallen }) {
  const { colour, size, corners } = LOOKS[blueprint] ?? LOOKS.slime;
  pen.globalAlpha = fallen ? 0.2 : 1;
  outline(x, y, size, corners);
  pen.fillStyle = colour;
  pen.fill();
  pen.globalAlpha = 1;
  if (!fallen) {
    pen.fillRect(x - 0.6, y - size - 0.4, (1.2 * health) / maxHealth, 0.12);
  }
  if (selected.includes(key)) {
    outline(x, y, size + 0.65);
    pen.strokeStyle = "#fff";
    pen.lineWidth = 0.08;
    pen.stroke();
  }
}

function drawArena() {
  canvas.width = canvas.clientWidth * devicePixelRatio;
  canvas.height = canvas.clientHeight * devicePixelRatio;
  const scale = pixelsPerMetre();
  pen.setTransform(scale, 0, 0, scale, canvas.width / 2, canvas.height / 2);
  drawFloor();
  for (const fighter of frame.fighters.toReversed()) drawFighter(fighter);
}

/**
 * Fills the card at a place in a list, making it the first time so that it keeps the focus.
 *
 * @param {HTMLElement} list @param {number} index @param {string} tag
 * @param {string} title @param {number} value @param {number} most
 */
function card(list, index, tag, title, value, most) {
  const item = /** @type {HTMLElement} */ (
    list.children[index] ?? list.appendChild(document.createElement(tag))
  );
  item.textContent ||= title;
  item.dataset.value = `${value} / ${most}`;
  item.style.setProperty("--share", String(value / most));
  return item;
}

function drawCards() {
  frame.quests.forEach((quest, index) => {
    card(byId("quests"), index, "li", quest.title, quest.progress, quest.count);
  });
  frame.fighters.forEach((fighter, index) => {
    const { health, maxHealth } = fighter;
    const button = card(byId("roster"), index, "button", label(fighter), health, maxHealth);
    button.style.setProperty("--colour", LOOKS[fighter.blueprint]?.colour ?? null);
    button.ariaPressed = String(selected.includes(fighter.key));
    button.onclick = () => inspect(fighter);
  });
}

canvas.addEventListener("click", ({ offsetX, offsetY }) => {
  const x = (offsetX * devicePixelRatio - canvas.width / 2) / pixelsPerMetre();
  const y = (offsetY * devicePixelRatio - canvas.height / 2) / pixelsPerMetre();
  const away = (/** @type {Fighter} */ fighter) => Math.hypot(fighter.x - x, fighter.y - y);
  const [nearest] = frame.fighters.toSorted((a, b) => away(a) - away(b));
  if (nearest && away(nearest) < 1.5) inspect(nearest);
  else select([]);
});

async function showNextFrame() {
  try {
    frame = await (await fetch("frame.json", { cache: "no-store" })).json();
  } catch {
    byId("status").textContent = "The game has stopped.";
    return;
  }
  drawArena();
  drawCards();
  setTimeout(() => requestAnimationFrame(showNextFrame), 16);
}

showNextFrame();
