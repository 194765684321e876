// What this page has shown of the hand, read from the page itself: a proof must be of the deal that the player saw.
import { insist } from "./proof.js";
import { _ } from "../../shared/words.js";

const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const spelling = (card) => card.textContent.replace("10", "T") + [..."cdhs"].find((suit) => card.classList.contains(suit));
const chairOf = (element) => Number(element.closest(".place").querySelector(".chair").id.replace("chair-", ""));
const FACES = ".card:not(.back, .space)";

let seen = { hand: 0 };

function logOfHand() {
  const lines = all("#log li").map((line) => line.dataset);
  const start = lines.findLastIndex(({ event }) => event === "hand");
  return start < 0 ? null : { hand: Number(lines[start].hand), lines: lines.slice(start + 1) };
}

// After every push. Gives the number of the hand on show.
export function look() {
  const hand = logOfHand()?.hand ?? seen.hand;
  if (hand !== seen.hand || !seen.cards) seen = { hand, cards: new Map(), taken: new Set(), holders: new Set() };
  const note = (place, card) => seen.cards.set(`${place} ${spelling(card)}`, [place, spelling(card)]);
  for (const card of all(`.place .held ${FACES}`)) note(chairOf(card), card);
  all("#board > .cards").forEach((row, n) => all(FACES, row).forEach((card, index) => note(`${n ? "second" : "board"}.${index + 1}`, card)));
  for (const card of all(`#board .extra ${FACES}`)) note("extra.1", card);
  for (const card of all(`.peeked ${FACES}`)) note("peek", card);
  for (const card of all(".place .held .card")) seen.holders.add(chairOf(card));
  for (const chair of all(".chair:not(.empty)")) seen.taken.add(chairOf(chair));
  seen.button ??= all(".chair .dealer").map(chairOf)[0];
  if (all(".place .held").length) seen.game ??= document.getElementById("game").dataset.mark;
  seen.own ??= all("#own .card").map(chairOf)[0];
  return hand;
}

export const gameSeen = () => seen.game;

// The steps that the log's lines tell of, in a game with these streets.
function stepsOf(lines, streets, playerAt) {
  const movingCards = streets.some((step) => step.startsWith("board")) ? ["peek", "swap"] : ["fold"];
  const [coming, draws] = [[...streets], []];
  const second = (step) => step.replace("board", "second");
  const hasTwoBoards = lines.some(({ event }) => event === "second-board");
  // A second run deals the last streets again, and a second board each street after the first board's.
  const isRun = lines.some(({ event }) => event === "vote");
  const seconds = isRun ? streets.slice(-lines.filter(({ event }) => event === "second-board").length) : streets.slice(1);
  return lines.flatMap(({ event, chair, amount = 0 }) => {
    if (event === "discard") draws.push(...Array(Number(amount)).fill(`draw ${playerAt(chair)}`));
    if (event === "street") return coming[0] === "draw" ? draws : [coming.shift()];
    if (event === "second-board") return [second(seconds.shift())];
    if (event === "rabbit") return coming.flatMap((step) => (hasTwoBoards ? [step, second(step)] : [step]));
    if (event === "extra") return ["extra 1"];
    return movingCards.includes(event) ? [`${event} ${playerAt(chair)}`] : [];
  });
}

// Throws if the proof tells of another deal. False if the page has seen too little to know.
export function agreesWith({ chairs, players, steps }, opened, streets) {
  for (const [place, card] of seen.cards.values()) {
    const owner = place === "peek" ? `peek${chairs.indexOf(seen.own) + 1}.` : `p${chairs.indexOf(place) + 1}.`;
    const isOpened = opened.get(place) === card || [...opened].some(([at, other]) => other === card && at.startsWith(owner));
    insist(isOpened, _("{card} was on the table, but the proof does not deal it there.", { card }));
  }
  const log = logOfHand();
  if (!log || !streets || seen.button === undefined || !chairs.every((chair) => seen.taken.has(chair))) return false;

  const fromButton = (chair) => (chair - seen.button + 99) % 100;
  const isClockwise = chairs.every((chair, index) => !index || fromButton(chairs[index - 1]) < fromButton(chair));
  // One who folded before the page saw their cards still has a line in the log.
  const hasFolded = (chair) => log.lines.some((line) => line.event === "fold" && Number(line.chair) === chair);
  const isEverybody = [...seen.holders].every((chair) => chairs.includes(chair));
  insist(isClockwise && isEverybody && players === chairs.length, _("The proof deals to other seats than the table did."));
  if (!chairs.every((chair) => seen.holders.has(chair) || hasFolded(chair))) return false;

  const logged = stepsOf(log.lines, streets.split(","), (chair) => chairs.indexOf(Number(chair)) + 1);
  insist(logged.join("\n") === steps.join("\n"), _("The proof’s steps are not those of the hand."));
  return true;
}
