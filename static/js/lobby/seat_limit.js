// Keeps the seats within the chosen game's limit.
const { game, size } = document.querySelector("[name=game]").form.elements;

function limit() {
  size.max = game.selectedOptions[0].dataset.seats;
  if (Number(size.value) > Number(size.max)) size.value = size.max;
}

game.addEventListener("change", limit);
limit();
