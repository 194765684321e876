// A puzzle: the table's own controls, whose answer goes to the coach instead of a socket.
import "../table/container_fallback.js";
import "./keys.js";
import { entriesOf } from "../shared/double_submit.js";
import { showShortcuts } from "../table/sizing.js";
import { recall } from "../shared/storage.js";
import { toast } from "../shared/toast.js";

const [controls, answer, feedback] = ["controls", "answer", "feedback"].map((id) => document.getElementById(id));
const scroller = document.querySelector("#side .scroller");
let pressed;

function showControls() {
  feedback.replaceChildren();
  controls.hidden = false;
  controls.focus();
}

function showFeedback(said) {
  controls.hidden = true;
  const pip = document.querySelector(".pips .here");
  if (pip && said.dataset.state) pip.className = `here is-${said.dataset.state}`;
  document.getElementById("onward").focus();
}

// The button that takes the focus is described by the sentence, so a screen reader says it.
function explain(button) {
  document.getElementById("facts").remove();
  document.getElementById("why").hidden = false;
  document.getElementById("onward").focus();
  button.remove();
}

controls.addEventListener("submit", (event) => {
  event.preventDefault();
  if (pressed) return;
  pressed = event.submitter;
  for (const element of [controls, pressed]) element.classList.add("pending");
  htmx.ajax("POST", answer.getAttribute("hx-post"), { source: answer, target: feedback, values: Object.fromEntries(entriesOf(controls, pressed)) });
});

answer.addEventListener("htmx:afterRequest", () => {
  for (const element of [controls, pressed]) element?.classList.remove("pending");
  pressed = null;
});

answer.addEventListener("htmx:afterSettle", () => {
  const said = feedback.firstElementChild;
  if (said.id !== "refusal") return showFeedback(said);
  toast(said.textContent);
  if (controls.hidden) showControls();
  else feedback.replaceChildren();
});

answer.addEventListener("click", ({ target }) => {
  if (target.matches("button#onward")) showControls();
  if (target.matches("#explain")) explain(target);
});

// The latest betting matters most, and a hidden log cannot be scrolled.
new ResizeObserver(() => (scroller.scrollTop = scroller.scrollHeight)).observe(scroller);

for (const preference of ["four-colours", "big-blinds"]) document.body.classList.toggle(preference, recall(preference));
document.querySelector(".place > .chair").classList.add("on-turn");
showShortcuts();
document.body.classList.add("connected");
