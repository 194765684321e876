// Keeps the slider, the amount field, the shortcuts and the raise button in step. The server checks the amount.

const grouped = (amount) => amount.toLocaleString("en-US");

function parts(form) {
  return {
    slider: form.querySelector("[type=range]"),
    field: form.querySelector("[name=amount]"),
    button: form.querySelector("[value=raise]"),
  };
}

// As accounts/amounts.py reads it.
function read(typed) {
  const text = typed.trim().toLowerCase();
  if (/^\d+$|^\d{1,3}([,. '’_]\d{3})+$/.test(text)) return Number(text.replace(/\D/g, ""));
  const [, number, scale] = text.match(/^(\d+(?:[.,]\d+)?) ?([km])$/) ?? [];
  return number ? Math.round(number.replace(",", ".") * (scale === "k" ? 1e3 : 1e6)) : NaN;
}

function show(form, amount) {
  const { slider, field, button } = parts(form);
  const [least, most] = [Number(slider.min), Number(slider.max)];
  if (!Number.isNaN(amount)) slider.value = amount;
  slider.style.setProperty("--filled", `${(100 * (slider.value - least)) / (most - least)}%`);
  field.setAttribute("aria-invalid", !(least <= amount && amount <= most));
  button.querySelector("[data-shows-amount]").textContent = Number.isNaN(amount) ? "…" : grouped(amount);
  button.querySelector("small")?.toggleAttribute("hidden", amount !== most);
}

function choose(form, amount) {
  const { slider, field } = parts(form);
  const legal = Math.min(Number(slider.max), Math.max(Number(slider.min), amount));
  field.value = grouped(legal);
  show(form, legal);
}

document.addEventListener("input", ({ target }) => {
  if (!target.closest(".sizing")) return;
  if (target.type !== "range") return show(target.form, read(target.value));
  const { value, min, max, dataset } = target;
  choose(target.form, value === min || value === max ? Number(value) : Math.round(value / dataset.step) * dataset.step);
});

document.addEventListener("click", ({ target }) => {
  if (target.dataset.amount) choose(target.form, Number(target.dataset.amount));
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
