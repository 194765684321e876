// The odds page. A picked card shows at once; the server then draws the whole spot again, with its figures.
import { clearToast, toast } from "../shared/toast.js";
import { _ } from "../shared/words.js";
import { faceOf, focusPicker, listen, markUsed, showRank } from "./picker.js";
import { Spot } from "./spot.js";

// Somebody who is still picking does not need each spot on the way.
const PAUSE_MS = 250;
const byId = (id) => document.getElementById(id);
const elementOf = ({ row, at }) => byId(`place-${row}-${at}`);
const nameOf = (place) => elementOf(place)?.firstElementChild.textContent ?? "";
const picker = byId("picker");

let spot = new Spot(byId("spot"));
let current;
let changes = 0;
let pause;

function placeOf(element) {
  const [, row, at] = element.id.split("-");
  return { row: /\d/.test(row) ? Number(row) : row, at: Number(at) };
}

function emptyFace() {
  const face = Object.assign(document.createElement("b"), { className: "card space" });
  face.setAttribute("role", "img");
  face.setAttribute("aria-label", _("no card yet"));
  return face;
}

function enable(root) {
  for (const element of root.querySelectorAll("[data-needs-script]")) element.hidden = false;
  for (const element of root.querySelectorAll(".place")) element.disabled = false;
}

function paint() {
  for (const element of document.querySelectorAll(".place")) {
    const card = spot.cardAt(placeOf(element)) ?? "";
    if (card !== element.dataset.card) element.lastElementChild.replaceWith(card ? faceOf(card) : emptyFace());
    element.dataset.card = card;
    element.setAttribute("aria-current", Boolean(current) && element === elementOf(current));
  }
  markUsed(spot.used);
  picker.hidden = !current;
  document.body.classList.toggle("picking", Boolean(current));
  if (current && nameOf(current)) byId("picking").textContent = nameOf(current);
}

function reveal() {
  if (!current) return;
  // On a narrow screen the picker covers the foot of the page.
  const covered = getComputedStyle(picker).position === "fixed" ? picker.offsetHeight : 0;
  document.documentElement.style.setProperty("--covered", `${covered}px`);
  elementOf(current)?.closest("[data-row]").scrollIntoView({ block: "nearest" });
}

function say(text) {
  byId("said").textContent = text;
}

function moveTo(place) {
  const left = current;
  current = place;
  paint();
  reveal();
  if (!place && left) elementOf(left)?.focus({ preventScroll: true });
}

function open(place) {
  moveTo(place);
  if (spot.cardAt(place)) showRank(spot.cardAt(place)[0]);
  focusPicker();
}

async function fetchParts() {
  const response = await fetch(`?${spot.query}`, { headers: { "Odds-Parts": "yes" } });
  const { body } = new DOMParser().parseFromString(await response.text(), "text/html");
  return body.firstElementChild?.id === "spot" ? body : null;
}

async function refresh() {
  const asked = changes;
  const parts = await fetchParts().catch(() => null);
  if (asked !== changes) return;
  if (!parts) return toast(_("The site did not answer. Please try again in a moment."));
  clearToast();
  enable(parts);
  const wasShown = current && elementOf(current);
  for (const part of [...parts.children]) Idiomorph.morph(byId(part.id), part, { ignoreActiveValue: true });
  spot = new Spot(byId("spot"));
  byId("game").value = spot.game;
  history.replaceState(null, "", byId("spot").dataset.address);
  if (current && !elementOf(current)) current = undefined;
  paint();
  if (!wasShown || picker.contains(document.activeElement)) reveal();
  const figures = [...document.querySelectorAll("[data-say]")].map((each) => each.textContent.trim());
  if (figures.length) say(figures.join(" "));
}

function changed(wait = 0) {
  changes += 1;
  byId("spot").classList.add("stale");
  clearTimeout(pause);
  pause = setTimeout(refresh, wait);
}

listen({
  pick(card) {
    spot.put(current, card);
    const next = spot.emptyAfter(current);
    say([faceOf(card).getAttribute("aria-label"), next && nameOf(next)].filter(Boolean).join(". "));
    changed(next && next.row !== "dead" ? PAUSE_MS : 0);
    moveTo(next);
  },
  skip() {
    if (spot.cardAt(current)) {
      spot.put(current, "");
      changed(PAUSE_MS);
    }
    moveTo(spot.emptyAfter(current));
    if (current) say(nameOf(current));
  },
  takeBack() {
    const place = spot.cardAt(current) ? current : spot.filledBefore(current);
    if (!place) return;
    spot.put(place, "");
    changed(PAUSE_MS);
    moveTo(place);
    say(nameOf(place));
  },
  close: () => moveTo(undefined),
});

byId("spot").addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (!button) return;
  if (button.matches(".place")) return open(placeOf(button));
  if (button.id === "add-hand") {
    if (spot.hands.length >= byId("game").selectedOptions[0].dataset.seats) return;
    spot.addHand();
    open({ row: spot.hands.length - 1, at: 0 });
  } else {
    if (button.id === "clear") spot.clear();
    else if (button.dataset.remove < spot.hands.length) spot.removeHand(Number(button.dataset.remove));
    current = undefined;
    paint();
    if (button.dataset.remove >= spot.hands.length) elementOf({ row: spot.hands.length - 1, at: 0 })?.focus();
  }
  changed();
});

document.addEventListener("change", ({ target }) => {
  if (target.id === "wild") spot.wild = target.value;
  else if (target.id === "game") spot.changeGame(target.value, target.selectedOptions[0].dataset);
  else return;
  current = undefined;
  paint();
  changed();
});

// The picker would cover the field, together with a phone's own keyboard.
byId("typing").addEventListener("focusin", () => {
  current = undefined;
  paint();
});

addEventListener("online", () => byId("spot").matches(".stale") && changed());

enable(document);
paint();
byId("typing").open = Boolean(byId("fault"));
// Where the picker has a place of its own, an empty page is ready for its first card.
if (!spot.used.size && getComputedStyle(picker).position !== "fixed") {
  current = { row: 0, at: 0 };
  paint();
}
