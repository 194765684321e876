// Stakes as players say them, in step with the chosen game. tables/wording/stakes.py writes them in the same way.
import { _, number, pgettext } from "../shared/words.js";

const LABELS = {
  blinds: _("Blinds"),
  limits: pgettext("the two bets of fixed limit", "Limits"),
  ante: _("Ante"),
  bet: _("Smallest bet"),
};

export function written(kind, bet) {
  return ({ blinds: [Math.floor(bet / 2), bet], limits: [bet, 2 * bet] }[kind] ?? [bet]).map(number).join("/");
}

export const amountIn = (text) => (/^(\d+|\d{1,3}([,.]\d{3})+)$/.test(text.trim()) ? Number(text.replace(/\D/g, "")) : NaN);

// The minimum bet that the text gives. NaN for anything unusual, which is left to the server.
export function betIn(kind, text) {
  const amounts = text.split(/[/-]/).map(amountIn);
  const bet = kind === "blinds" ? amounts.at(-1) : amounts[0];
  return amounts.length === 1 || written(kind, bet) === amounts.map(number).join("/") ? bet : NaN;
}

// `box` holds a caption and an input. What was typed keeps its size: blinds of 10/20 become limits of 20/40.
export function changeKind(box, kind) {
  const input = box.querySelector("input");
  const bet = betIn(box.dataset.kind, input.value);
  if (bet) input.value = written(kind, bet);
  box.dataset.kind = kind;
  box.firstElementChild.textContent = LABELS[kind];
  showUsual(box);
}

function showUsual(box) {
  const bet = betIn(box.dataset.kind, box.querySelector("input").value);
  for (const button of box.querySelectorAll("button")) {
    button.textContent = written(box.dataset.kind, Number(button.value));
    button.setAttribute("aria-pressed", Number(button.value) === bet);
  }
}

for (const box of document.querySelectorAll(".stakes-field")) {
  const input = box.querySelector("input");
  input.removeAttribute("list");
  box.querySelector(".usual-stakes").hidden = false;
  input.addEventListener("input", () => showUsual(box));
  box.addEventListener("click", ({ target }) => {
    if (!target.matches("button")) return;
    input.value = written(box.dataset.kind, Number(target.value));
    input.dispatchEvent(new Event("input"));
  });
  showUsual(box);
}
