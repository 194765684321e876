// The host's list of games: adding and removing rows, and filling them from a ready mix.
const mostRows = () => Number(document.getElementById("games-form").dataset.most);
const rows = () => [...document.querySelectorAll("#games-form li")];

function renumber() {
  const all = rows();
  all.forEach((row, index) => {
    for (const control of row.children) {
      if (control.name) control.name = control.name.replace(/\d+$/, index + 1);
      control.ariaLabel = control.dataset.label.replace("{number}", index + 1);
    }
    row.querySelector("[data-remove]").disabled = all.length === 1;
  });
  document.querySelector("#games-form [data-add]").disabled = all.length >= mostRows();
}

// Without a key, it takes the first game that is not on the list yet.
function addRow(key) {
  const [last, taken] = [rows().at(-1), rows().map((row) => row.firstElementChild.value)];
  const row = last.cloneNode(true);
  const [game, bet] = row.children;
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
  if (!target.matches("#ready-mix, #games-form [name=order]")) return;
  if (target.id === "ready-mix" && target.value) {
    const old = rows();
    target.value.split(" ").slice(0, mostRows()).forEach((key) => addRow(key));
    old.forEach((row) => row.remove());
  } else if (target.name && target.value !== "one" && rows().length === 1) addRow();
  renumber();
});
