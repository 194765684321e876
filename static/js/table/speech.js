// The table in words, for screen readers: each event once as it happens, and the state when asked.
import { _, pgettext } from "../shared/words.js";

const RANKS = { J: pgettext("card", "jack"), Q: pgettext("card", "queen"), K: pgettext("card", "king"), A: pgettext("card", "ace") };
const SUITS = { "♣": pgettext("suit", "clubs"), "♦": pgettext("suit", "diamonds"), "♥": pgettext("suit", "hearts"), "♠": pgettext("suit", "spades") };
const MAX_KEPT = 12;

const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const words = (element) => element?.textContent.replace(/\s+/g, " ").trim() ?? "";
export const cardsIn = (within) => (within ? all(".card[aria-label]:not(.back)", within).map((card) => card.ariaLabel).join(", ") : "");
export const sentences = (parts) => parts.filter(Boolean).map((part, at, kept) => (at === kept.length - 1 || /[.!?;]$/.test(part) ? part : `${part}.`)).join(" ");
const one = (selector) => document.querySelector(selector);

// An open dialog silences the rest of the page, so each has a live region of its own.
for (const dialog of all("dialog")) {
  dialog.prepend(Object.assign(document.createElement("div"), { className: "spoken announcer", ariaLive: "polite" }));
  dialog.addEventListener("close", () => dialog.querySelector(".announcer")?.replaceChildren());
}

export function say(text) {
  if (!text) return;
  const line = document.createElement("p");
  line.textContent = text.replace(/(\d+|[JQKA])([♣♦♥♠])/g, (_card, rank, suit) => _("{rank} of {suit}", { rank: RANKS[rank] ?? rank, suit: SUITS[suit] }));
  // A question lies on top of the dialog that led to it.
  const region = one("#confirm[open] .announcer") ?? one("dialog[open] .announcer") ?? one("#announcer");
  region.append(line);
  while (region.children.length > MAX_KEPT) region.firstElementChild.remove();
}

export function ownCards() {
  const held = cardsIn(one("#own"));
  return held ? sentences([_("Your cards: {cards}", { cards: held }), words(one("#own .tag"))]) : "";
}

export function peek() {
  const peeked = one(".peeked");
  return peeked ? `${words(peeked.querySelector("strong"))}: ${cardsIn(peeked)}` : "";
}

export function board() {
  const boards = all("#board > .cards").filter(cardsIn).map((row) => `${row.ariaLabel ?? pgettext("shared cards", "Board")}: ${cardsIn(row)}`);
  const extra = cardsIn(one("#board .extra"));
  const showing = all(".chair").filter(cardsIn).map((chair) => _("{name} shows {cards}", { name: words(chair.querySelector(".name span")), cards: cardsIn(chair) }));
  const wild = words(one(".wilds p > span"));
  return sentences([...boards, ...showing, wild, extra && _("Extra card: {card}", { card: extra })]) || _("No cards are showing");
}

export function game() {
  return sentences(all("#terms, #game span, #game .coming").map(words));
}

export function pot() {
  return sentences(all("#pots p").map(words)) || _("There is no pot");
}

export function stacks() {
  const told = all(".chair:not(.empty)").map((chair) => {
    const part = (selector) => chair.querySelector(selector);
    const name = words(part(".name span")) + (part("abbr") ? `, ${_("bot")}` : "");
    const extras = [part(".dealer") && pgettext("the dealer’s", "button"), part(".host")?.ariaLabel, part(".bounty")?.ariaLabel, part(".glimmers")?.ariaLabel, words(part(".wager")), words(part(".tag")), words(part(".chance .spoken"))];
    return [`${name}: ${words(part(".chips b"))}`, ...extras].filter(Boolean).join(", ");
  });
  return sentences(told);
}

export function turn() {
  const choices = all("#controls.controls :is(.actions button, .games-to-choose span)").map((button) => button.innerText.replace(/\s+/g, " "));
  if (choices.length) return sentences([_("Your turn"), words(one("#controls > p")), choices.join(", ")]);
  const name = words(one(".on-turn .name span"));
  return sentences([name && _("It is {name}’s turn", { name }), words(one("#controls p")), words(one(".caption"))]) || _("Nobody is to act");
}
