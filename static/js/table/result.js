// Fits the hand's result to the dock by saying less, never by clipping it. A button then opens all of it.
import { _ } from "../shared/words.js";

const dock = document.querySelector(".dock");
const changes = new MutationObserver(fit);

function addButton(result) {
  const button = Object.assign(document.createElement("button"), { className: "bare more" });
  button.setAttribute("aria-label", _("The whole result"));
  button.setAttribute("aria-expanded", false);
  button.addEventListener("click", () => {
    button.setAttribute("aria-expanded", result.classList.toggle("open"));
    fit();
  });
  result.prepend(button);
}

function shorten(result) {
  const overflows = () => result.scrollHeight > result.clientHeight;
  const beaten = [...result.querySelectorAll(".showing:not(.winner)")];
  result.classList.remove("short", "no-cards", "totals", "tall");
  for (const showing of beaten) showing.hidden = false;
  if (result.matches(".open") || !overflows()) return;
  result.classList.add("short");
  if (!result.querySelector(".more")) addButton(result);
  while (overflows() && beaten.length) beaten.pop().hidden = true;
  for (const step of ["no-cards", "totals", "tall"]) if (overflows()) result.classList.add(step);
}

function fit() {
  const result = document.getElementById("result");
  if (!result.hidden) shorten(result);
  changes.takeRecords();
}

changes.observe(dock, { childList: true, subtree: true });
addEventListener("resize", fit);
fit();
