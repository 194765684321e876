// Guards on a tap: it must be meant for what it lands on, and what cannot be undone asks first.
// Its listener must come first: the second tap of two asks no question.
import "../shared/double_submit.js";

const SETTLING_MS = 450;
const dialog = document.getElementById("confirm");
let asked = null;
let confirmed = null;
let pressedAt = 0;
const changedAt = new WeakMap();

export function controlsChanged(controls) {
  changedAt.set(controls, performance.now());
  controls.classList.add("fresh");
  setTimeout(() => controls.classList.remove("fresh"), SETTLING_MS);
}

export function dropStaleQuestion() {
  if (asked && !asked.isConnected) dialog.close();
}

// Leaving asks only of a player who still has cards in a hand that has no result yet.
function questionFor(button) {
  if (button.form?.id !== "leave") return button.dataset.confirm;
  if (!document.querySelector("#own:not(.folded) .card") || !document.getElementById("result").hidden) return "";
  const { inHand, allIn = inHand } = button.form.dataset;
  return document.querySelector(".bottom .chips.none") ? allIn : inHand;
}

addEventListener("pointerdown", () => (pressedAt = performance.now()), { capture: true });

addEventListener(
  "click",
  (event) => {
    const button = event.target.closest("button");
    if (!button || button === confirmed) return;
    // A finger that was already down counts from when it touched; a key, from now.
    const meantAt = event.detail ? pressedAt : performance.now();
    const isTooSoon = meantAt < (changedAt.get(button.closest("#controls, .picker")) ?? -Infinity) + SETTLING_MS;
    // A picker opens where its button was.
    const picker = document.getElementById(button.dataset.toggle);
    if (picker?.matches(".picker:not(.open)")) controlsChanged(picker);
    const question = questionFor(button);
    if (!isTooSoon && !question) return;
    event.preventDefault();
    event.stopPropagation();
    if (isTooSoon) return;
    asked = button;
    dialog.returnValue = "";
    document.getElementById("confirm-question").textContent = question;
    dialog.showModal();
  },
  { capture: true },
);

// While Sleeve Swap asks for a card, those on the felt answer too.
addEventListener("click", ({ target }) => {
  if (!target.matches("#own .card")) return;
  document.querySelector(`#pick-swap.open [name=card][value="${[...target.parentElement.children].indexOf(target)}"]`)?.click();
});

dialog.addEventListener("close", () => {
  [confirmed, asked] = [dialog.returnValue === "yes" && asked?.isConnected ? asked : null, null];
  confirmed?.click();
  confirmed = null;
});
