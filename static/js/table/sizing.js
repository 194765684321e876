// Keeps the slider, the amount field, the shortcuts and the raise button in step. The server checks the amount.
import { readChips } from "./amounts.js";
import { amountOf, labelOf, POT, sizesFor } from "./bet_sizes.js";
import { number, pgettext } from "../shared/words.js";

function parts(form) {
  return {
    slider: form.querySelector("[type=range]"),
    field: form.querySelector("[name=amount]"),
    button: form.querySelector("[value=raise]"),
  };
}

function show(form, amount) {
  const { slider, field, button } = parts(form);
  const [least, most] = [Number(slider.min), Number(slider.max)];
  if (!Number.isNaN(amount)) slider.value = amount;
  slider.style.setProperty("--filled", `${(100 * (slider.value - least)) / (most - least)}%`);
  field.setAttribute("aria-invalid", !(least <= amount && amount <= most));
  button.querySelector("[data-shows-amount]").textContent = Number.isNaN(amount) ? "…" : number(amount);
  button.querySelector("small")?.toggleAttribute("hidden", amount !== most);
  for (const shortcut of form.querySelectorAll("[data-amount]")) shortcut.classList.toggle("chosen", Number(shortcut.dataset.amount) === amount);
}

// Each keeps its place from turn to turn. One that is out of range is disabled, so that no label names another amount.
export function showShortcuts() {
  const row = document.querySelector("#controls .shortcuts");
  if (!row) return;
  const { slider, button } = parts(row.parentElement);
  const [least, most] = [Number(slider.min), Number(slider.max)];
  const { stage, bet, pot } = row.dataset;
  // Otherwise the most is the pot: under pot limit, or a Short Anchor.
  const isMostAllIn = button.querySelector("small");
  const sizes = sizesFor(stage).filter((size) => size && (isMostAllIn || size !== POT));
  const offers = sizes.map((size) => [labelOf(size), amountOf(size, Number(bet), Number(pot))]);
  const tooSmall = offers.findIndex(([, amount]) => amount < least);
  if (tooSmall >= 0) offers[tooSmall] = [pgettext("bet size", "Min"), least];
  offers.push([isMostAllIn ? pgettext("bet size", "All in") : labelOf(POT), most]);
  row.replaceChildren(...offers.map(([label, amount]) => shortcutFor(label, amount, least <= amount && amount <= most)));
}

function shortcutFor(textContent, amount, isLegal) {
  const shortcut = Object.assign(document.createElement("button"), { type: "button", textContent, disabled: !isLegal });
  if (isLegal) [shortcut.dataset.amount, shortcut.title] = [amount, number(amount)];
  return shortcut;
}

function choose(form, amount) {
  const { slider, field } = parts(form);
  const legal = Math.min(Number(slider.max), Math.max(Number(slider.min), amount));
  field.value = number(legal);
  show(form, legal);
}

document.addEventListener("input", ({ target }) => {
  if (!target.closest(".sizing")) return;
  if (target.type !== "range") return show(target.form, readChips(target.value));
  const { value, min, max, dataset } = target;
  choose(target.form, value === min || value === max ? Number(value) : Math.round(value / dataset.step) * dataset.step);
});

document.addEventListener("click", ({ target }) => {
  if (target.matches(".shortcuts [data-amount]")) choose(target.form, Number(target.dataset.amount));
});

document.addEventListener("focusin", ({ target }) => {
  if (target.matches(".sizing [name=amount]")) target.select();
});

document.addEventListener("keydown", (event) => {
  const { target, key } = event;
  if (!target.closest?.(".sizing")) return;
  const sideways = target.type === "range" ? { ArrowRight: 1, ArrowLeft: -1 } : {};
  const direction = { ArrowUp: 1, ArrowDown: -1, ...sideways }[key];
  const { slider, button } = parts(target.form);
  if (direction) choose(target.form, Number(slider.value) + direction * slider.dataset.step);
  // Left alone, Enter would press the form's first button, which is Fold.
  else if (key === "Enter") button.click();
  else return;
  event.preventDefault();
});
