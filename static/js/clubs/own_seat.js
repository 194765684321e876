// The notice that leads to a tournament seat is a push, and can be lost. The page's own refreshes ask for it again.

const countSeats = () => document.querySelectorAll("[data-own-seat]").length;
let seats = countSeats();

document.addEventListener("htmx:afterSettle", () => {
  const isNew = countSeats() > seats;
  seats = countSeats();
  if (isNew) document.body.dispatchEvent(new Event("noticed"));
});
