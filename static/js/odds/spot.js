// The cards on the odds page, as rows of card names with "" for an empty place, and what can be done to them.
// A place is { row, at }, where the row is a hand's index, "board" or "dead".

const blank = (size) => Array(size).fill("");
const fitted = (cards, size) => [...cards, ...blank(size)].slice(0, size);
const spelt = (cards) => cards.map((card) => card || "xx").join("");

export class Spot {
  constructor(element) {
    const cardsOf = (row) => [...row.querySelectorAll(".place")].map((place) => place.dataset.card);
    const board = element.querySelector("#row-board");
    this.game = element.dataset.game;
    this.wild = element.dataset.wild;
    this.hands = [...element.querySelectorAll(".held")].map(cardsOf);
    this.board = board ? cardsOf(board) : [];
    this.dead = cardsOf(element.querySelector("#row-dead"));
  }

  cards(row) {
    return (this.hands[row] ?? this[row]) || [];
  }

  cardAt({ row, at }) {
    return this.cards(row)[at];
  }

  get used() {
    return new Set([...this.hands.flat(), ...this.board, ...this.dead].filter(Boolean));
  }

  get query() {
    const hands = this.hands.map((cards) => ["hand", spelt(cards)]);
    const board = this.board.some(Boolean) ? spelt(this.board) : "";
    return new URLSearchParams([["game", this.game], ...hands, ["board", board], ["dead", this.dead.join("")], ["wild", this.wild]]);
  }

  put({ row, at }, card) {
    this.cards(row)[at] = card;
    this.dead = [...this.dead.filter(Boolean), ""];
  }

  // Every place but the dead cards', in the order that they are filled.
  get places() {
    return [...this.hands.keys(), "board"].flatMap((row) => this.cards(row).map((_card, at) => ({ row, at })));
  }

  emptyAfter(place) {
    if (place.row === "dead") return { row: "dead", at: this.dead.length - 1 };
    return this.places.slice(this.#indexOf(place) + 1).find((each) => !this.cardAt(each));
  }

  filledBefore(place) {
    if (place.row === "dead") return place.at ? { row: "dead", at: place.at - 1 } : undefined;
    return this.places.slice(0, this.#indexOf(place)).reverse().find((each) => this.cardAt(each));
  }

  #indexOf({ row, at }) {
    return this.places.findIndex((each) => each.row === row && each.at === at);
  }

  addHand() {
    this.hands.push(blank(this.hands[0].length));
  }

  // Two hands always stay.
  removeHand(row) {
    if (this.hands.length > 2) this.hands.splice(row, 1);
    else this.hands[row].fill("");
  }

  clear() {
    const held = this.hands[0].length;
    Object.assign(this, { hands: [blank(held), blank(held)], board: blank(this.board.length), dead: [""], wild: "" });
  }

  // The cards that have a place in the new game stay.
  changeGame(key, { held, shared, seats }) {
    this.hands = this.hands.slice(0, seats).map((cards) => fitted(cards, Number(held)));
    Object.assign(this, { game: key, board: fitted(this.board, Number(shared)), wild: "" });
  }
}
