// Guards on a tap: it must be meant for what it lands on, and what cannot be undone asks first.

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
    if (!isTooSoon && !button.dataset.confirm) return;
    event.preventDefault();
    event.stopPropagation();
    if (isTooSoon) return;
    asked = button;
    dialog.returnValue = "";
    document.getElementById("confirm-question").textContent = button.dataset.confirm;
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
