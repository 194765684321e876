// Cards and chips travel to where the server has already put them, so motion never holds anything up.
import { sound } from "./sounds.js";

const [DEALING_MS, CARD_MS] = [220, 320];
const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const felt = () => document.getElementById("felt");
const all = (selector) => [...felt().querySelectorAll(selector)];
const ownerOf = (element) => element.closest("[id]").id;

function centre(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

function travel(element, place, { direction = "normal", delay = 0, duration = CARD_MS } = {}) {
  if (stillness.matches || document.hidden) return Promise.resolve();
  const here = centre(element);
  const away = { transform: `translate(${place.x - here.x}px, ${place.y - here.y}px) scale(0.5)`, opacity: 0 };
  const timing = { direction, delay, duration, easing: "ease-out", fill: "backwards" };
  return element.animate([away, { transform: "none", opacity: 1 }], timing).finished.catch(() => {});
}

// The old figure stays until the cards that changed it have landed.
function holdBack(chance, old) {
  if (stillness.matches || document.hidden || chance === old) return;
  const hidden = chance.animate({ opacity: [0, 0] }, DEALING_MS + CARD_MS);
  if (!old) return;
  old.ariaHidden = true;
  chance.closest(".place").append(old);
  hidden.onfinish = hidden.oncancel = () => old.remove();
}

function cardsBy(owner) {
  return all(`#${owner} .card:not(.space)`);
}

// Call before a swap, and call its result after.
export function watchFelt() {
  const owners = all(".chair, #own, #board").map(({ id }) => id);
  const counts = new Map(owners.map((owner) => [owner, cardsBy(owner).length]));
  const onBoard = new Set(cardsBy("board").map((card) => card.ariaLabel));
  const chances = new Map(all(".chair .chance").map((chance) => [ownerOf(chance), chance]));
  const wagers = new Map(all(".wager").map((wager) => [ownerOf(wager), wager]));

  return function move({ isNewHand, isNewStreet }) {
    const middle = centre(felt().querySelector(".middle"));
    // With two boards, the new cards are not all at the end.
    const isNew = (owner) => (card, n) => isNewHand || (owner === "board" ? !onBoard.has(card.ariaLabel) : n >= counts.get(owner));
    const dealt = owners.flatMap((owner) => cardsBy(owner).filter(isNew(owner)));
    dealt.forEach((card, n) => travel(card, middle, { delay: (DEALING_MS * n) / dealt.length }));
    if (dealt.length) sound("deal");
    if (dealt.length) all(".chair .chance").forEach((chance) => holdBack(chance, chances.get(ownerOf(chance))));

    for (const [owner, wager] of wagers) {
      const chair = document.getElementById(owner);
      const isGathered = isNewStreet || !chair.querySelector(".wager:not(.won)");
      if (wager.isConnected || wager.matches(".won") || !isGathered) continue;
      const ghost = wager.cloneNode(true);
      ghost.className = "ghost";
      ghost.ariaHidden = true;
      chair.parentElement.append(ghost);
      travel(ghost, middle, { direction: "reverse" }).then(() => ghost.remove());
    }
    for (const wager of all(".wager")) {
      if (wagers.get(ownerOf(wager))?.textContent === wager.textContent) continue;
      if (wager.matches(".won")) travel(wager, middle, { delay: 300, duration: 600 });
      else travel(wager, centre(wager.closest(".place")), { duration: 200 });
    }
  };
}
