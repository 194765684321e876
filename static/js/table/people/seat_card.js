// A seat's card: fetched when the seat is tapped, and put away when the player's turn comes.
import { openDialog } from "../../shared/dialogs.js";
import { toast } from "../../shared/toast.js";

const byId = (id) => document.getElementById(id);
const [dialog, body] = ["seat-card", "seat-card-body"].map(byId);
// Notes that the site has not taken yet, by seat.
const drafts = new Map();
let seat;
let lastTurn;

const turn = () => document.querySelector("#controls.controls:not(.pending) [name=decision]")?.value;
const loaded = (link) => link.sheet || new Promise((done) => (link.onload = link.onerror = done));

document.addEventListener("click", async ({ target }) => {
  const tapped = target.closest(".who")?.dataset.seat;
  if (!tapped || body.matches(".htmx-request")) return;
  [seat, lastTurn] = [tapped, turn()];
  const turnThen = lastTurn;
  body.replaceChildren();
  // requests.js tells of a failure.
  await htmx.ajax("GET", `${body.dataset.seats}${seat}/`, { source: body, target: body }).catch(() => {});
  if (!body.children.length) return;
  await loaded(body.querySelector("link"));
  if (seat !== tapped || (turn() && turn() !== turnThen)) return;
  if (drafts.has(seat) && byId("seat-note")) byId("seat-note-text").value = drafts.get(seat);
  openDialog("seat-card");
});

document.addEventListener("pushed", () => {
  const isNewTurn = turn() && turn() !== lastTurn;
  lastTurn = turn();
  // Closed under somebody who is typing, it would pass their next letters to the shortcuts, and F folds.
  const isTyping = document.activeElement.matches("textarea, select, input:not([type=radio])");
  if (isNewTurn && !isTyping) dialog.close();
});

body.addEventListener("input", ({ target }) => target.id === "seat-note-text" && drafts.set(seat, target.value));

body.addEventListener("htmx:beforeRequest", ({ target, detail: { xhr } }) => {
  if (target.id !== "seat-note") return;
  const [noted, text] = [seat, target.elements.text.value];
  xhr.addEventListener("load", () => {
    const answer = new DOMParser().parseFromString(xhr.response, "text/html").querySelector("body > .message");
    if (answer?.matches(".success") && drafts.get(noted) === text) drafts.delete(noted);
    if (answer?.matches(".error") && !dialog.open) toast(answer.textContent);
  });
});

body.addEventListener("htmx:afterSettle", ({ target }) => {
  if (target.id === "seat-card-buttons" && !dialog.contains(document.activeElement)) target.focus();
});

// On a phone the report's form unfolds below the card's edge.
body.addEventListener("toggle", ({ target }) => target.open && target.scrollIntoView({ block: "nearest" }), { capture: true });

dialog.addEventListener("close", () => {
  if (drafts.has(seat) && byId("seat-note")) htmx.trigger(byId("seat-note"), "leaving");
  // The button that opened it is replaced whenever its chair is pushed.
  if (!document.activeElement.matches("body, #seat-card *")) return;
  document.querySelector(`.who[data-seat="${seat}"]`)?.focus({ preventScroll: true });
});
