// The host's list of games: adding and removing rows, filling them from a ready mix, and naming each game's stakes.
import { changeKind, written } from "../lobby/stakes.js";
import { _ } from "../shared/words.js";

const mostRows = () => Number(document.getElementById("games-form").dataset.most);
const rows = () => [...document.querySelectorAll("#games-form li")];

function renumber() {
  const all = rows();
  all.forEach((row, index) => {
    const [game, stakes, remove] = row.querySelectorAll("select, input, button");
    const number = index + 1;
    [game.name, stakes.name] = [`game_${number}`, `min_bet_${number}`];
    game.ariaLabel = _("Game {number}", { number });
    stakes.ariaLabel = _("Stakes of game {number}", { number });
    remove.ariaLabel = _("Remove game {number}", { number });
    remove.disabled = all.length === 1;
    const [{ kind }, usual] = [game.selectedOptions[0].dataset, Number(row.parentElement.dataset.minBet)];
    changeKind(stakes.parentElement, kind);
    if (usual) stakes.placeholder = written(kind, usual);
  });
  document.querySelector("#games-form [data-add]").disabled = all.length >= mostRows();
}

// Without a key, it takes the first game that is not on the list yet.
function addRow(key) {
  const [last, taken] = [rows().at(-1), rows().map((row) => row.firstElementChild.value)];
  const row = last.cloneNode(true);
  const [game, bet] = row.querySelectorAll("select, input");
  game.value = key ?? [...game.options].find(({ value }) => !taken.includes(value))?.value ?? taken[0];
  bet.value = "";
  last.after(row);
  return game;
}

document.addEventListener("click", ({ target }) => {
  if (!target.matches("#games-form :is([data-add], [data-remove])")) return;
  const { form } = target;
  if (target.matches("[data-add]")) addRow().focus();
  else if (rows().length > 1) target.parentElement.remove();
  renumber();
  if (!target.isConnected) form.querySelector("[data-add]").focus();
});

document.addEventListener("change", ({ target }) => {
  if (!target.matches("#games-form :is(select, [name=order])")) return;
  if (target.id === "ready-mix" && target.value) {
    const old = rows();
    target.value.split(" ").slice(0, mostRows()).forEach((key) => addRow(key));
    old.forEach((row) => row.remove());
  } else if (target.name === "order" && target.value !== "one" && rows().length === 1) addRow();
  renumber();
});

// The table's game may have changed since the page was loaded. The host's panel has its present stakes.
document.getElementById("host")?.addEventListener("opening", () =>
  queueMicrotask(() => {
    const box = document.querySelector("#host .stakes-field");
    const [kind, isMix] = document.getElementById("stakes_kind").value.split(" ");
    changeKind(box, kind);
    box.querySelector("[data-for-mix]").hidden = !isMix;
  }),
);
