// A push has only the pieces of a chair, of one's own cards, of the pots and of the board that have changed.
// tables/pushing/differences.py has the rules.

const ADD = {
  held: (whole, piece) => whole.prepend(piece),
  clock: (whole, piece) => whole.querySelector(".chips").before(piece),
  dealer: (whole, piece) => whole.querySelector(".plate").append(piece),
  tag: (whole, piece) => whole.insertBefore(piece, whole.querySelector(".wager, .chance")),
};

function addCards(row, cards) {
  for (const card of cards) {
    const space = row.querySelector(".space");
    if (space) space.replaceWith(card);
    else row.append(card);
  }
}

function put(whole, piece) {
  const kind = piece.classList[0];
  const old = whole.querySelector(`.${kind}`);
  if (whole.classList[0] === kind) whole.className = piece.className + (whole.matches(".on-turn") ? " on-turn" : "");
  else if (piece.hasAttribute("data-more")) addCards(old, [...piece.children]);
  else if (old) old.replaceWith(piece);
  else if (ADD[kind]) ADD[kind](whole, piece);
  else whole.append(piece);
}

// A chair is on turn while it has a clock. It keeps the label that it is not using.
function followClock(chair) {
  if (chair.matches(".on-turn") === Boolean(chair.querySelector(".clock"))) return;
  chair.classList.toggle("on-turn");
  const { label } = chair.dataset;
  chair.dataset.label = chair.getAttribute("aria-label");
  chair.setAttribute("aria-label", label);
}

const wholeAt = (place) => document.getElementById(`chair-${place}`) ?? document.getElementById(place);

export const isPiece = (part) => part.matches("[data-at], [data-gone]");

export function putPiece(piece) {
  const { at, gone } = piece.dataset;
  piece.removeAttribute("data-at");
  for (const [place, kind] of (at ?? gone).split(" ").map((each) => each.split("."))) {
    const whole = wholeAt(place);
    if (gone) whole.querySelector(`.${kind}`)?.remove();
    else put(whole, document.importNode(piece, true));
    followClock(whole);
  }
}

// The log's new lines come by themselves. This gives the parts with those in one list.
export function withLog(parts) {
  const log = Object.assign(document.createElement("ol"), { id: "log" });
  log.toggleAttribute("data-append");
  const others = parts.filter((part) => !part.matches("li"));
  log.append(...parts.filter((part) => part.matches("li")));
  return log.firstChild ? [...others, log] : others;
}
