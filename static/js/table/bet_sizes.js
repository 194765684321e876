// The sizes on a player's bet shortcuts, kept in this browser.
// A size is a multiple of the bet, "2.5x", or a part of the pot: "1/3", "33%" or "100%".
import { recallText, remember } from "../shared/storage.js";
import { _, number, pgettext } from "../shared/words.js";

export const USUAL = {
  opening: ["2x", "2.5x", "3x", "100%"],
  reraising: ["2.5x", "3x", "4x", "100%"],
  later: ["1/3", "1/2", "3/4", "100%"],
};
export const POT = "100%";
const SIZE = /^(\d+(?:\.\d+)?)(?:(x)|%|\/([1-9]\d*))$/;
const GLYPHS = { "1/4": "¼", "1/3": "⅓", "1/2": "½", "2/3": "⅔", "3/4": "¾" };

// A place that the player has emptied is "".
export function sizesFor(stage) {
  const kept = recallText(`sizes-${stage}`)?.split(" ");
  return kept?.length === USUAL[stage].length && kept.every((size) => !size || SIZE.test(size)) ? kept : USUAL[stage];
}

export const keepSizes = (stage, sizes) => remember(`sizes-${stage}`, sizes.join(" "));

// What it raises to. `pot` is as it would be after a call.
export function amountOf(size, bet, pot) {
  const [, figure, isMultiple, parts = 100] = size.match(SIZE);
  const hundredths = Math.round(figure * 100);
  return isMultiple ? Math.round((bet * hundredths) / 100) : bet + Math.floor((pot * hundredths) / (100 * parts));
}

export function written(size) {
  if (size === POT) return pgettext("bet size", "Pot");
  return size.replace(/^[\d.]+/, (figure) => number(Number(figure))).replace("x", "×");
}

export const labelOf = (size) => (GLYPHS[size] ? _("{part} pot", { part: GLYPHS[size] }) : written(size));
