// No push tells the front page whose turn it is, or who is online. While it shows either, it asks again.
const listing = document.getElementById("listing");
let lastAnswer;
let askedAt = Date.now();

setInterval(() => {
  const seconds = [...listing.querySelectorAll("[data-refresh-seconds]")].map(({ dataset }) => dataset.refreshSeconds);
  if (!document.hidden && Date.now() - askedAt >= 1000 * Math.min(...seconds)) htmx.trigger(listing, "refresh");
}, 1000);

listing.addEventListener("htmx:beforeRequest", () => (askedAt = Date.now()));

// Swapping in the same again would lose a screen reader's place, and a tap that is under way.
listing.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (detail.serverResponse === lastAnswer) detail.shouldSwap = false;
  else lastAnswer = detail.serverResponse;
});
