// Choosing cards to discard: by their check boxes, on the felt, or by number. The server checks the choice.
import { say } from "./speech.js";
import { toast } from "../shared/toast.js";
import { _, ngettext, pgettext } from "../shared/words.js";

const boxes = () => [...document.querySelectorAll("#controls.draw [type=checkbox]")];

function toggleDiscard(index) {
  const box = boxes()[index];
  box?.click();
  return box;
}

export function sayDiscard(index) {
  const box = toggleDiscard(index);
  const card = box?.nextElementSibling.ariaLabel;
  if (card) say(box.checked ? _("Discarding the {card}", { card }) : _("Keeping the {card}", { card }));
}

function show() {
  const chosen = boxes().map((box) => box.checked);
  const [button, count] = [document.querySelector("#controls [value=discard]"), chosen.filter(Boolean).length];
  if (button) button.textContent = count ? pgettext("button", "Discard {count}", { count }) : pgettext("button", "Stand pat");
  document.querySelectorAll("#own .card").forEach((card, index) => card.classList.toggle("leaving", Boolean(chosen[index])));
}

document.addEventListener("change", ({ target }) => {
  if (!target.matches(".discards input")) return;
  const { most } = target.form.dataset;
  if (boxes().filter((box) => box.checked).length > most) {
    target.checked = false;
    toast(ngettext("You can discard at most {count} card.", "You can discard at most {count} cards.", Number(most)));
  }
  show();
});

document.addEventListener("click", ({ target }) => {
  if (target.matches("#own .card")) toggleDiscard([...target.parentElement.children].indexOf(target));
});

document.addEventListener("pushed", show);
