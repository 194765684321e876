// Answers each pledge with a seed, checks each proof, and says how the last deal stands.
import { sha256 } from "../../../vendor/js-sha256-1.1.0/sha256.min.mjs";
import { check, insist } from "./proof.js";
import { answer, dealtInto, pledgeFor } from "./seeds.js";
import { agreesWith, gameSeen, look } from "./witness.js";
import { _ } from "../../shared/words.js";

const byId = (id) => document.getElementById(id);
const TITLES = {
  verified: _("Last deal verified"),
  starting: _("Deal checks start soon"),
  partial: _("Last deal partly checked"),
  unchecked: _("Last deal not checked"),
  unproved: _("Shuffles not proved"),
  failed: _("Deal failed its check"),
};
// A hand or two without a full proof is usual. A run of them is what a site that picked its decks would show.
const MAX_USUAL_RUN = 3;

let played = 0;
let judged = 0;
let hasFailed = false;
let hasVerified = false;
const unprovedRun = new Set();

// As in a proof's file. A pushed one has a revealed seed without its hash, and the unopened hashes in base 64.
function unpacked(proof) {
  const seeds = proof.seeds.map((seed) => (seed.length === 32 ? `${sha256(seed)} ${seed}` : seed));
  const digits = [...atob(proof.unopened)].map((byte) => byte.charCodeAt().toString(16).padStart(2, "0")).join("");
  return { ...proof, seeds, unopened: digits.match(/.{1,64}/g) ?? [] };
}

function judge(proof, hand) {
  const pledge = pledgeFor(hand);
  insist(proof.hand === hand, _("The proof is of another hand."));
  const { seeds, cards } = check(proof);
  const isOtherGame = pledge?.game && gameSeen() && pledge.game !== gameSeen();
  if (isOtherGame || (pledge && proof.replaced && proof.root !== pledge.root)) {
    insist(proof.root !== pledge.root, _("The game was changed after the order of its deck was fixed."));
    agreesWith(proof, cards);
    return ["partial", _("The game was chosen afresh just before this hand, so the deck that had been promised was thrown away. Your browser had no part in shuffling the new one.")];
  }
  if (pledge) {
    insist(proof.root === pledge.root, _("The deck is not the one that was promised before the deal."));
    insist(seeds.map(({ hash }) => hash).join(" ") === pledge.hashes, _("The list of seeds changed after it was closed."));
  }
  const isWitnessed = agreesWith(proof, cards, pledge?.streets);
  const notJoined = hasVerified ? "partial" : "starting";
  if (!pledge?.seed) return [notJoined, _("This deck was shuffled before your browser could join in, so it cannot vouch for the order. That is usual for your first hand or two at a table, and after a break.")];
  if (!pledge.isFirstTry) return [notJoined, _("Your browser’s last seed went to a deck that you were not dealt from, so it cannot vouch for this one’s order. That is usual after sitting out or waiting, and when the game changes just before a hand.")];
  if (!seeds.every(({ value }) => value)) return ["partial", _("Your cards came from the promised deck, but one player’s seed never reached the shuffle. That is usual when somebody leaves or loses their connection.")];
  if (!isWitnessed) return ["partial", _("The proof holds, but this page did not see enough of the hand to compare all of it.")];
  return ["verified", _("Every card that you saw came from the promised deck, in the order that the players’ seeds chose.")];
}

function show(hand, verdict, reason) {
  judged = hand;
  // A failure stays on show: a good deal after it must not hide it.
  if (hasFailed) return;
  hasFailed = verdict === "failed";
  hasVerified ||= verdict === "verified";
  if (verdict === "verified") unprovedRun.clear();
  else if (!hasFailed && unprovedRun.add(hand).size > MAX_USUAL_RUN) {
    verdict = "unproved";
    reason += " " + _("But {count} hands in a row is not usual: if your connection is good, ask whoever runs the site why.", { count: unprovedRun.size });
  }
  const pledge = pledgeFor(hand);
  for (const element of document.querySelectorAll("[data-verdict]")) element.dataset.verdict = verdict;
  for (const element of document.querySelectorAll("[data-verdict-title]")) element.textContent = TITLES[verdict];
  byId("verdict-reason").textContent = _("Hand {hand}. {reason}", { hand, reason });
  byId("verdict-root").textContent = pledge?.root ?? _("Not received for this hand");
  byId("verdict-seed").textContent = pledge?.seed ?? _("Not in this shuffle");
  byId("verdict-download").href = `${location.pathname}hands/${hand}/proof.json`;
  byId("deal-failed").hidden = !hasFailed;
}

export function checkDeals(send) {
  let offered = "";
  document.addEventListener("pushed", ({ detail: parts }) => {
    const hand = look();
    const isNew = (id) => parts.some((part) => part.id === id);
    if (played && played !== hand && judged !== played) show(played, "unchecked", _("No proof of it reached this page, as when the connection drops at the end of a hand."));
    const hasCards = byId("own")?.querySelector(".card");
    if (hasCards && played !== hand) dealtInto(hand);
    played = hasCards ? hand : 0;
    if (isNew("proof") && byId("proof").textContent && played) {
      try {
        show(hand, ...judge(unpacked(JSON.parse(byId("proof").textContent)), hand));
      } catch (error) {
        show(hand, "failed", error.constructor === Error ? error.message : _("The proof cannot be read."));
      }
    }
    if (!isNew("pledge") || !Number(byId("pledge").dataset.hand)) return;
    const offer = answer(byId("pledge").dataset);
    // The hash for the next hand went with the last seed. A whole table may mean a new seat, which has neither.
    if (offer.seed || offer.hash !== offered || isNew("felt")) send(offer);
    offered = offer.hash;
  });
}
