// What this page has shown of the hand, read from the page itself: a proof must be of the deal that the player saw.
import { insist } from "./proof.js";

const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const spelling = (card) => card.textContent.replace("10", "T") + [..."cdhs"].find((suit) => card.classList.contains(suit));
const chairOf = (element) => Number(element.closest(".place").querySelector(".chair").id.replace("chair-", ""));
const FACES = ".card:not(.back, .space)";
const SAID = { fold: "folds", peek: "uses Sneak Peek", swap: "uses Sleeve Swap" };

let seen = { hand: 0 };

function logOfHand() {
  const lines = all("#log li");
  const start = lines.findLastIndex((line) => line.matches(".heading") && /^Hand [\d,]+$/.test(line.textContent));
  return start < 0 ? null : { hand: Number(lines[start].textContent.replace(/\D/g, "")), lines: lines.slice(start + 1) };
}

// After every push. Gives the number of the hand on show.
export function look() {
  const hand = logOfHand()?.hand ?? seen.hand;
  if (hand !== seen.hand || !seen.cards) seen = { hand, cards: new Map(), names: new Map(), holders: new Set() };
  const note = (place, card) => seen.cards.set(`${place} ${spelling(card)}`, [place, spelling(card)]);
  for (const card of all(`.place .held ${FACES}`)) note(chairOf(card), card);
  all(`#board > .cards ${FACES}`).forEach((card, index) => note(`board.${index + 1}`, card));
  for (const card of all(`#board .extra ${FACES}`)) note("extra.1", card);
  for (const card of all(`.peeked ${FACES}`)) note("peek", card);
  for (const card of all(".place .held .card")) seen.holders.add(chairOf(card));
  for (const name of all(".chair .name span")) {
    if (!seen.names.has(chairOf(name))) seen.names.set(chairOf(name), name.textContent);
  }
  seen.button ??= all(".chair .dealer").map(chairOf)[0];
  seen.own ??= all("#own .card").map(chairOf)[0];
  return hand;
}

// Throws if the proof tells of another deal. False if the page has seen too little to know.
export function agreesWith({ chairs, players, steps }, opened, streets) {
  for (const [place, card] of seen.cards.values()) {
    const owner = place === "peek" ? `peek${chairs.indexOf(seen.own) + 1}.` : `p${chairs.indexOf(place) + 1}.`;
    const isOpened = opened.get(place) === card || [...opened].some(([at, other]) => other === card && at.startsWith(owner));
    insist(isOpened, `${card} was on the table, but the proof does not deal it there.`);
  }
  const log = logOfHand();
  if (!log || !streets || seen.button === undefined || !chairs.every((chair) => seen.names.has(chair))) return false;

  const fromButton = (chair) => (chair - seen.button + 99) % 100;
  const isClockwise = chairs.every((chair, index) => !index || fromButton(chairs[index - 1]) < fromButton(chair));
  // One who folded before the page saw their cards still has a line in the log.
  const hasFolded = (chair) => log.lines.some((line) => line.textContent === `${seen.names.get(chair)} folds`);
  const isEverybody = [...seen.holders].every((chair) => chairs.includes(chair));
  insist(isClockwise && isEverybody && players === chairs.length, "The proof deals to other seats than the table did.");
  if (!chairs.every((chair) => seen.holders.has(chair) || hasFolded(chair))) return false;

  const coming = streets.split(",");
  const words = coming.some((step) => step.startsWith("board")) ? ["peek", "swap"] : ["fold"];
  const sayable = new Set(chairs.flatMap((chair) => words.map((word) => `${seen.names.get(chair)} ${SAID[word]}`)));
  const logged = log.lines.flatMap((line) => {
    const text = line.textContent;
    if (line.matches(".heading")) return /^Now | (wins|takes) /.test(text) ? [] : [coming.shift()];
    return /^The extra card is \S+$/.test(text) ? ["extra 1"] : sayable.has(text) ? [text] : [];
  });
  const told = steps.map((step) => {
    const [word, number] = step.split(" ");
    return SAID[word] ? `${seen.names.get(chairs[number - 1])} ${SAID[word]}` : step;
  });
  insist(logged.join("\n") === told.join("\n"), "The proof’s steps are not those of the hand.");
  return true;
}
