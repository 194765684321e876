// The coach in the replayer. The server has drawn a card for each decision: this shows the step's, and marks the log.
import { go, position, setReview } from "../history/replayer.js";

const byId = (id) => document.getElementById(id);
const stepOf = (card) => Number(card.dataset.step);
const cards = (selector = "") => [...byId("coach").querySelectorAll(`.decision${selector}`)];
const DECISIONS = ':not([data-grade="unjudged"])';
const MISTAKES = ":is(.mistake, .blunder)";

const after = (selector) => cards(selector).find((card) => stepOf(card) > position().at);
const jumps = {
  back: () => cards(DECISIONS).findLast((card) => stepOf(card) < position().at),
  forward: () => after(DECISIONS),
  round: () => after(DECISIONS) ?? cards(DECISIONS)[0],
  mistake: () => after(MISTAKES) ?? cards(MISTAKES)[0],
};
const keys = { KeyP: "back", KeyN: "forward", KeyM: "mistake" };

function showCard(wanted) {
  for (const card of byId("coach").children) card.hidden = card !== wanted;
  document.body.classList.toggle("coaching", Boolean(wanted));
  for (const key of document.querySelectorAll("[data-jump]")) key.ariaDisabled = !jumps[key.dataset.jump]();
}

function showStep() {
  const hasRoom = !document.querySelector(".dock :is(.showing, .carousel)") || position().at === 0;
  const overview = hasRoom ? byId("coach").querySelector(".overview") : null;
  showCard(cards().find((card) => stepOf(card) === position().at) ?? overview);
}

function badgeOf(card) {
  const badge = card.querySelector(".grade").cloneNode();
  badge.setAttribute("role", "img");
  badge.setAttribute("aria-label", card.querySelector("[data-grade-name]").textContent);
  return badge;
}

function markSteps() {
  for (const badge of document.querySelectorAll(":is(#log, #slider-marks) .grade")) badge.remove();
  for (const card of cards()) byId("log").querySelector(`[data-step="${stepOf(card)}"]`)?.prepend(badgeOf(card));
  for (const card of cards(MISTAKES)) {
    const badge = badgeOf(card);
    badge.style.setProperty("--along", `${(100 * stepOf(card)) / position().last}%`);
    byId("slider-marks").append(badge);
  }
  const isReviewed = byId("coach-keys").matches(".reviewed");
  document.body.classList.toggle("reviewing", isReviewed);
  setReview(isReviewed ? { decisions: cards(DECISIONS).map(stepOf) } : null);
}

function jump(name) {
  const card = jumps[name]();
  if (card) go(stepOf(card));
}

// `#review` asks for the review, and `#decision-7` opens at that action.
function followAddress() {
  const [, step] = location.hash.match(/^#decision-(\d+)$/) ?? [];
  if (step) go(Number(step));
  if (location.hash === "#review" && byId("coach-keys").matches("form")) byId("coach-key").click();
}

document.addEventListener("replayer:step", showStep);
document.addEventListener("click", ({ target }) => {
  const key = target.closest("[data-jump]");
  if (key) jump(key.dataset.jump);
});
document.addEventListener("keydown", (event) => {
  const isTaken = event.target.closest("dialog") || event.altKey || event.ctrlKey || event.metaKey;
  // By `code`, so that the keys work on a Greek keyboard too.
  const name = keys[event.code];
  if (name && !isTaken) jump(name);
});
document.addEventListener("htmx:afterSettle", ({ target }) => {
  if (target.id !== "coach-keys") return;
  markSteps();
  if (target.matches(".reviewed")) go(0);
});

markSteps();
addEventListener("hashchange", followAddress);
// By then htmx has taken the form.
addEventListener("load", followAddress);
