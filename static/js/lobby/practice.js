// Offers only as many bots as the chosen game has seats for. The server holds to that too.
const game = document.getElementById("practice_game");

function offerBots() {
  const seats = Number(game.selectedOptions[0].dataset.seats);
  for (const button of game.form.querySelectorAll("button[name=bots]")) button.disabled = Number(button.value) >= seats;
}

game.addEventListener("change", offerBots);
addEventListener("pageshow", offerBots);
offerBots();
