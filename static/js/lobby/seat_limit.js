// The form that opens a table: its seats and stakes follow the game, and its buy-in follows the stakes until it is typed.
import { number } from "../shared/words.js";
import { amountIn, betIn, changeKind } from "./stakes.js";

const BETS_IN_BUY_IN = 100;
const { game, size, min_bet: stakes, buy_in: buyIn } = document.querySelector("[name=game]").form.elements;
const box = stakes.closest(".stakes-field");
const bet = () => betIn(box.dataset.kind, stakes.value);

function followGame() {
  const { seats, kind, mix } = game.selectedOptions[0].dataset;
  size.max = seats;
  if (Number(size.value) > Number(size.max)) size.value = size.max;
  if (kind !== box.dataset.kind) changeKind(box, kind);
  box.querySelector("[data-for-mix]").hidden = mix === undefined;
}

game.addEventListener("change", followGame);
// Coming back to the page, a browser restores the game and the text together, and only the caption is out of date.
addEventListener("pageshow", () => {
  box.dataset.kind = game.selectedOptions[0].dataset.kind;
  changeKind(box, box.dataset.kind);
  followGame();
});

let isBuyInUsual = amountIn(buyIn.value) === BETS_IN_BUY_IN * bet();
buyIn.addEventListener("input", () => (isBuyInUsual = false));
stakes.addEventListener("input", () => {
  if (isBuyInUsual && bet()) buyIn.value = number(BETS_IN_BUY_IN * bet());
});
