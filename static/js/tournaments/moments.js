// A tournament's moments at the table. The server says which hold now, and this shows and tells each of them once.
import { recall, remember } from "../shared/storage.js";
import { sound } from "../table/sounds.js";
import { say, sentences } from "../table/speech.js";

const RETRY_MS = 4000;
const POLL_MS = 10000;
const MAX_SPIN_MS = 3600;
const MIN_READING_MS = 2400;
const CLEARING_MS = 300;

const byId = (id) => document.getElementById(id);
const wait = (ms) => new Promise((done) => setTimeout(done, ms));
const words = (element) => element.textContent.replace(/\s+/g, " ").trim();
const isMyTurn = () => byId("controls").matches(".controls");
const standing = byId("standing");
// For a browser whose storage is turned off.
const marked = new Set();
const isMarked = (key) => marked.has(key) || recall(`moment ${key}`);
let stamp = "";
let waiting = [];
let shown;
let firstHandAt;

// Whether this is the first time.
function mark(key) {
  if (isMarked(key)) return false;
  marked.add(key);
  remember(`moment ${key}`, true);
  return true;
}

async function refresh() {
  const now = standing.querySelector("[data-finished]") ? "won" : (byId("banner").dataset.moments ?? "");
  if (now === stamp) return;
  stamp = now;
  waiting = [];
  putAway();
  // Its players are on their way to another table, and its moments are for when they get there.
  if (!now || now === "broken up") return;
  const answer = document.createElement("template");
  try {
    const response = await fetch(byId("moments").dataset.source);
    if (response.ok) answer.innerHTML = await response.text();
  } catch {
    await wait(RETRY_MS);
    if (stamp === now) stamp = null;
    return refresh();
  }
  if (stamp !== now) return;
  waiting = [...answer.content.querySelectorAll("[data-moment]")];
  firstHandAt = Date.now() + Number(waiting[0]?.dataset.left);
  showNext();
}

// The podium is there at each visit until it is dismissed, but celebrates only at the first.
const isDone = ({ dataset }) => isMarked("stays" in dataset ? `${dataset.moment} dismissed` : dataset.moment);

async function showNext() {
  if (shown || document.hidden) return;
  waiting = waiting.filter((each) => !isDone(each));
  const moment = (shown = waiting.shift());
  // Until then, moments.css hides whatever would give a Spin's draw away.
  document.body.classList.toggle("drawn", Boolean(stamp) && !moment?.matches(".spin-draw"));
  if (!moment) return;
  const sheet = moment.querySelector("link");
  moment.hidden = true;
  (moment.matches(".scene") ? document.querySelector(".stage") : byId("moments")).append(moment);
  if (sheet) await new Promise((done) => (sheet.onload = sheet.onerror = done));
  moment.hidden = false;
  if (moment.matches(".spin-draw")) await spin(moment);
  if (moment !== shown || !mark(moment.dataset.moment)) return;
  moment.classList.add("fresh");
  tell(moment);
  if (!isMyTurn()) sound("win");
  if ("stays" in moment.dataset) return;
  if (moment.dataset.left) await wait(firstHandAt - Date.now() - CLEARING_MS);
  else {
    do await wait(1000 * moment.dataset.seconds);
    while (moment === shown && (isMyTurn() || moment.matches(":hover, :focus-within")));
  }
  if (moment === shown) dismiss();
}

function tell(moment) {
  say(sentences([...moment.querySelectorAll("[data-say]")].flatMap((each) => (each.matches("p") ? [each] : [...each.children])).map(words)));
}

// The wheel rests on what was drawn, and starts anywhere. It leaves time to read the prize before the first hand.
async function spin(moment) {
  const duration = Math.max(0, Math.min(MAX_SPIN_MS, firstHandAt - Date.now() - MIN_READING_MS));
  const from = `rotate(${-360 * (4 + Math.random())}deg)`;
  const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  if (!isCalm) moment.querySelector(".wheel").animate({ transform: [from, "rotate(0deg)"] }, { duration, easing: "cubic-bezier(.2, .6, .25, 1)" });
  await wait(isCalm ? duration / 2 : duration);
  if (moment === shown) document.body.classList.add("drawn");
}

// Focus must not be left on a button that is about to go.
function putAway() {
  if (shown?.contains(document.activeElement)) Object.assign(byId("controls"), { tabIndex: -1 }).focus({ preventScroll: true });
  shown?.remove();
  shown = null;
}

function dismiss() {
  if (mark(shown.dataset.moment)) tell(shown);
  if ("stays" in shown.dataset) mark(`${shown.dataset.moment} dismissed`);
  putAway();
  showNext();
}

// Going out is the dock's own verdict, as a card. Dismissed, it is the plain verdict again.
let goingOut;

function followStanding() {
  const card = standing.querySelector("[data-moment]");
  if (card && mark(card.dataset.moment)) {
    goingOut = card.dataset.moment;
    card.classList.add("fresh");
  }
  card?.classList.toggle("moment", card.dataset.moment === goingOut);
  card?.classList.toggle("dark", card.dataset.moment === goingOut);
  for (const news of standing.querySelectorAll("[data-tell]")) if (mark(news.dataset.tell)) say(words(news));
  refresh();
}

function watchOn() {
  goingOut = null;
  if (document.activeElement === byId("watch-on")) byId("to-standings").focus();
  followStanding();
}

standing.addEventListener("htmx:afterSettle", followStanding);
document.addEventListener("pushed", refresh);
document.addEventListener("visibilitychange", () => waiting.length && showNext());

document.addEventListener("click", ({ target }) => {
  if (target.closest("[data-dismiss]")) (standing.contains(target) ? watchOn : dismiss)();
});

document.addEventListener("keydown", ({ key }) => {
  if (key !== "Escape" || document.querySelector("dialog[open]")) return;
  if (shown) dismiss();
  else if (goingOut) watchOn();
}, { capture: true });

// Nothing is pushed to a table that has been broken up, and whoever still watches it should see the end too.
setInterval(() => {
  if (stamp === "broken up" && !document.hidden) htmx.ajax("get", standing.getAttribute("hx-get"), { source: standing });
}, POLL_MS);

refresh();
