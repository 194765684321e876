// Answers each pledge with a seed, checks each proof, and says how the last deal stands.
import { check, insist } from "./proof.js";
import { answer, dealtInto, pledgeFor } from "./seeds.js";
import { agreesWith, look } from "./witness.js";

const byId = (id) => document.getElementById(id);
const TITLES = { verified: "Last deal verified", unproved: "Shuffle not proved", failed: "Deal failed its check" };

let played = 0;
let judged = 0;
let hasFailed = false;

function judge(proof, hand) {
  const pledge = pledgeFor(hand);
  insist(proof.hand === hand, "The proof is of another hand.");
  const { seeds, cards } = check(proof);
  if (pledge) {
    insist(proof.root === pledge.root, "The deck is not the one that was promised before the deal.");
    insist(seeds.map(({ hash }) => hash).join(" ") === pledge.hashes, "The list of seeds changed after it was closed.");
  }
  const isWitnessed = agreesWith(proof, cards, pledge?.streets);
  if (!pledge?.seed) return ["unproved", "Your seed was not in this shuffle. That is usual for your first hand or two at a table."];
  if (!pledge.isFirstTry) return ["unproved", "Your last seed went to a deck that you were not dealt from. That is usual after sitting out or waiting."];
  if (!seeds.every(({ value }) => value)) return ["unproved", "A seed on the list was never revealed, as when a player loses their connection."];
  if (!isWitnessed) return ["unproved", "This page did not see enough of the hand to check it."];
  return ["verified", "Every card that you saw came from the promised deck, in the order that the players’ seeds chose."];
}

function show(hand, verdict, reason) {
  judged = hand;
  // A failure stays on show: a good deal after it must not hide it.
  if (hasFailed) return;
  hasFailed = verdict === "failed";
  const pledge = pledgeFor(hand);
  for (const element of document.querySelectorAll("[data-verdict]")) element.dataset.verdict = verdict;
  for (const element of document.querySelectorAll("[data-verdict-title]")) element.textContent = TITLES[verdict];
  byId("verdict-reason").textContent = `Hand ${hand.toLocaleString("en-US")}. ${reason}`;
  byId("verdict-root").textContent = pledge?.root ?? "None";
  byId("verdict-seed").textContent = pledge?.seed ?? "None";
  byId("verdict-download").href = `${location.pathname}hands/${hand}/proof.json`;
  byId("deal-failed").hidden = !hasFailed;
}

export function checkDeals(send) {
  document.addEventListener("pushed", ({ detail: parts }) => {
    const hand = look();
    const isNew = (id) => parts.some((part) => part.id === id);
    if (played && played !== hand && judged !== played) show(played, "unproved", "No proof of it reached this page.");
    const hasCards = byId("own")?.querySelector(".card");
    if (hasCards && played !== hand) dealtInto(hand);
    played = hasCards ? hand : 0;
    if (isNew("proof") && byId("proof").textContent && played) {
      try {
        show(hand, ...judge(JSON.parse(byId("proof").textContent), hand));
      } catch ({ message }) {
        show(hand, "failed", message);
      }
    }
    if (isNew("pledge") && Number(byId("pledge").dataset.hand)) send(answer(byId("pledge").dataset));
  });
}
