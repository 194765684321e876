// Lists of friends stay fresh while they are on show, without disturbing whoever is using them.

const EVERY_MS = 5000;
const SHOWN_FOR_MS = 6000;
const lastAnswers = new WeakMap();
let fading;
let focusWasIn;

function refresh() {
  for (const list of document.querySelectorAll("[data-live]")) {
    if (!document.hidden && list.getClientRects().length) htmx.trigger(list, "refresh");
  }
}

const outcomeOf = (element) => document.getElementById(element.closest("[data-outcome]")?.dataset.outcome);

function settle({ target, type }) {
  const outcome = outcomeOf(target);
  if (!outcome) return;
  target.closest("[data-live] dialog")?.close();
  if (target.id === "add-friend") {
    target.elements.name.setAttribute("aria-invalid", type === "refused");
    if (type === "granted") target.reset();
  }
  if (outcome.matches(".floating")) {
    clearTimeout(fading);
    fading = setTimeout(() => outcome.replaceChildren(), SHOWN_FOR_MS);
  }
  // After htmx has shown the outcome, which it cannot do once the button that asked is gone.
  setTimeout(refresh);
}

document.addEventListener("htmx:beforeSwap", ({ target, detail }) => {
  if (!target.matches("[data-live]") || !detail.shouldSwap) return;
  const isInUse = target.querySelector("dialog[open], .htmx-request, button:active");
  if (isInUse || lastAnswers.get(target) === detail.serverResponse) {
    detail.shouldSwap = false;
    return;
  }
  lastAnswers.set(target, detail.serverResponse);
  focusWasIn = target.contains(document.activeElement) ? target : null;
});

// htmx gives the focus back to a button that is still there. If it is gone, the list takes it.
document.addEventListener("htmx:afterSwap", ({ target }) => {
  if (target === focusWasIn && document.activeElement === document.body) target.focus({ preventScroll: true });
});

document.addEventListener("granted", settle);
document.addEventListener("refused", settle);
document.body.addEventListener("noticed", refresh);
setInterval(refresh, EVERY_MS);
