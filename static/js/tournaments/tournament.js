// An event's page and its console.

// Just after registering: the seat may have been drawn while this page was on its way.
if (location.hash === "#seat") {
  history.replaceState(null, "", location.pathname);
  document.querySelector("#notices [data-follow]")?.click();
}

// The notice of a seat is a push, and can be lost. The page's own refreshes cannot.
let isWaiting = Boolean(document.getElementById("registered"));
document.addEventListener("htmx:afterSettle", () => {
  if (isWaiting && document.getElementById("take-seat")) document.body.dispatchEvent(new Event("noticed"));
  isWaiting = Boolean(document.getElementById("registered"));
});

document.addEventListener("click", ({ target }) => {
  if (target.closest("[data-close]")) target.closest("dialog").close();
  const player = target.closest("[data-entry]")?.dataset;
  if (!player) return;
  // What was typed or ticked for one player must not be sent for another.
  document.getElementById("removed-entry").form.reset();
  document.getElementById("removed-name").textContent = player.name;
  document.getElementById("removed-entry").value = player.entry;
});

const level = document.querySelector("#ladder [aria-current]");
if (level) document.getElementById("ladder").scrollTop = level.offsetTop - 2 * level.offsetHeight;
