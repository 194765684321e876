// Checking the proof of a deal by itself, as engine/proof does. docs/provable-deal.md has the rules.
import { sha256 } from "../../../vendor/js-sha256-1.1.0/sha256.min.mjs";
import { _ } from "../../shared/words.js";

const POSITIONS = [...Array(52).keys()];
const OPENED = /^([a-z]+\d{0,2}\.\d{1,2}) ([2-9TJQKA][cdhs]) (\d{1,2}) ([0-9a-f]{32})$/;

export function insist(isTrue, otherwise) {
  if (!isTrue) throw new Error(otherwise);
}

function dealingOrder(root, seeds) {
  const key = sha256([root, ...seeds.map(({ value }) => value ?? "")].join(":"));
  const keys = POSITIONS.map((position) => sha256(`${key}:${position}`));
  return [...POSITIONS].sort((one, other) => (keys[one] < keys[other] ? -1 : 1));
}

// The position that is due at each place.
function places(players, steps, order) {
  const [deck, peeked, found, counts] = [[...order], new Set(), new Map(), {}];
  let live = POSITIONS.slice(1, players + 1);
  const give = (owner, position) => found.set(`${owner}.${(counts[owner] = (counts[owner] ?? 0) + 1)}`, position);
  for (const step of steps) {
    const [word, number] = [step.split(" ")[0], Number(step.split(" ")[1])];
    const times = POSITIONS.slice(0, number);
    if (word === "deal") times.forEach(() => live.forEach((player) => give(`p${player}`, deck.shift())));
    else if (word === "fold") live = live.filter((player) => player !== number);
    else if (word === "extra") give("extra", deck.shift());
    else if (word === "draw") give(`p${number}`, deck.shift());
    else if (word === "swap") give(`p${number}`, ...deck.splice(deck.findIndex((position) => !peeked.has(position)), 1));
    else if (word === "peek") {
      peeked.add(deck[1]);
      give(`peek${number}`, deck[1]);
    } else {
      insist(word === "board" || word === "second", _("The proof has an unknown step."));
      deck.shift();
      times.forEach(() => give(word, deck.shift()));
    }
  }
  return found;
}

function treeHash(commitments, unopened, start = 0, end = POSITIONS.length) {
  if (![...commitments.keys()].some((position) => start <= position && position < end)) {
    insist(/^[0-9a-f]{64}$/.test(unopened[0]), _("A hash is missing from the proof."));
    return unopened.shift();
  }
  if (end - start === 1) return commitments.get(start);
  const middle = Math.floor((start + end) / 2);
  return sha256(treeHash(commitments, unopened, start, middle) + treeHash(commitments, unopened, middle, end));
}

// Gives its seeds, and the card at each place that it opens. Throws if it does not hold.
export function check(proof) {
  const seeds = proof.seeds.map((line) => line.split(" ")).map(([hash, value]) => ({ hash, value }));
  for (const { hash, value } of seeds) insist(!value || sha256(value) === hash, _("A seed is not the one whose hash was listed."));
  const due = places(proof.players, proof.steps, dealingOrder(proof.root, seeds));
  const [commitments, positions, cards] = [new Map(), new Map(), new Map()];
  for (const line of proof.cards) {
    insist(OPENED.test(line), _("An opening is damaged."));
    const [, place, card, digits, salt] = OPENED.exec(line);
    const position = Number(digits);
    const commitment = sha256(`${position}:${card}:${salt}`);
    insist(due.get(place) === position, _("{card} is not from the position that the seeds chose.", { card }));
    insist((commitments.get(position) ?? commitment) === commitment, _("A position is opened in two ways."));
    insist((positions.get(card) ?? position) === position, _("The deck held {card} twice.", { card }));
    commitments.set(position, commitment);
    positions.set(card, position);
    cards.set(place, card);
  }
  const unopened = [...proof.unopened];
  insist(treeHash(commitments, unopened) === proof.root && !unopened.length, _("The cards and their salts do not give the root hash."));
  return { seeds, cards };
}
