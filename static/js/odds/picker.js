// The card picker: the whole deck where it fits, and otherwise a rank and then one of its four cards.
// Each group is one stop for Tab, and the arrow keys move inside it.

const picker = document.getElementById("picker");
const ranks = [...picker.querySelectorAll("[data-rank]")];
const rankKeys = [...picker.querySelectorAll(".ranks button")];
const cards = [...picker.querySelectorAll("[data-card]")];
const isShown = (element) => element.offsetParent !== null;
const isUsed = (button) => button.getAttribute("aria-disabled") === "true";
const SUITS = 4;
const RANKS_IN_A_ROW = 7;

// A Greek keyboard's letters are told by where they are.
const letterOf = ({ key, code }) => (/^[α-ω]$/i.test(key) ? code.slice(-1) : key).toUpperCase();
let rank = "A";

export const faceOf = (card) => cards.find((button) => button.dataset.card === card).firstElementChild.cloneNode(true);

export function markUsed(used) {
  for (const button of cards) button.setAttribute("aria-disabled", used.has(button.dataset.card));
}

function makeTabStop(button, group) {
  for (const each of group) each.tabIndex = each === button ? 0 : -1;
}

const freeCard = () => {
  const four = cards.filter((button) => button.dataset.card[0] === rank);
  return four.find((button) => !isUsed(button)) ?? four[0];
};

export function showRank(letter) {
  rank = letter;
  for (const button of ranks) button.setAttribute("aria-pressed", button.dataset.rank === rank);
  for (const button of cards) button.classList.toggle("of-rank", button.dataset.card[0] === rank);
  makeTabStop(ranks.find((button) => button.dataset.rank === rank), rankKeys);
  makeTabStop(freeCard(), cards);
}

export function focusPicker() {
  (isShown(ranks[0]) ? ranks.find((button) => button.dataset.rank === rank) : freeCard()).focus({ preventScroll: true });
}

function moveFocus({ key, target }) {
  const isDeck = cards.includes(target);
  const group = (isDeck ? cards : rankKeys).filter(isShown);
  const [across, down] = !isDeck ? [1, RANKS_IN_A_ROW] : group.length > SUITS ? [SUITS, 1] : [1, 1];
  const step = { ArrowLeft: -across, ArrowRight: across, ArrowUp: -down, ArrowDown: down }[key];
  if (!step || !group.includes(target)) return false;
  const next = group[group.indexOf(target) + step] ?? target;
  makeTabStop(next, isDeck ? cards : rankKeys);
  next.focus();
  return true;
}

// Calls `pick` with a card, `skip`, `takeBack` or `close`, for a press or for keys such as "A" and then "S".
export function listen({ pick, skip, takeBack, close }) {
  function choose(button) {
    if (!isUsed(button)) pick(button.dataset.card);
    showRank(button.dataset.card[0]);
    makeTabStop(button, cards);
  }

  picker.addEventListener("click", ({ target, detail }) => {
    const button = target.closest("button");
    if (button?.dataset.card) choose(button);
    if (button?.dataset.rank) showRank(button.dataset.rank);
    if (button?.dataset.rank && !detail) freeCard().focus();
    ({ skip, "take-back": takeBack, done: close })[button?.id]?.();
  });

  document.addEventListener("keydown", (event) => {
    if (picker.hidden || event.ctrlKey || event.metaKey || event.altKey || event.target.matches("input, select")) return;
    const letter = letterOf(event).replace(/^[10]$/, "T");
    const card = cards.find((button) => button.dataset.card === rank + letter.toLowerCase());
    const step = { ESCAPE: close, BACKSPACE: takeBack, DELETE: takeBack, X: skip, "?": skip }[letter];
    if (step) step();
    else if (card) choose(card);
    else if (ranks.some((button) => button.dataset.rank === letter)) {
      showRank(letter);
      focusPicker();
    } else if (!moveFocus(event)) return;
    event.preventDefault();
  });

  showRank(rank);
}
