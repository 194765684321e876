// A choice made before one's turn. It never leaves the browser until it is played.
import { giveToStyles } from "./style_words.js";
import { say } from "./speech.js";
import { _ } from "../shared/words.js";

giveToStyles("act-ahead", _("Tick one to act ahead of your turn"));

let choice = null;

const controls = () => document.getElementById("controls");

function show() {
  for (const button of controls().querySelectorAll("[data-ahead]")) button.ariaPressed = button.dataset.ahead === choice?.word;
}

document.addEventListener("click", ({ target }) => {
  const word = target.closest("[data-ahead]")?.dataset.ahead;
  if (!word) return;
  const { round, call } = controls().dataset;
  choice = choice?.word === word ? null : { word, round, call };
  show();
});

export function forgetChoice() {
  choice = null;
  show();
}

// After each push: the action to send now, if it is the player's turn and their choice still stands.
export function choiceToPlay() {
  const { round, call } = controls().dataset;
  // Check/fold is an answer to a bet that has yet to come. Every other choice was about the bet as it stood.
  const outlastsABet = choice?.word === "fold" && choice.call === "0";
  const hasBetChanged = choice && round === choice.round && call !== choice.call && !outlastsABet;
  if (hasBetChanged) say(_("The bet changed, so your choice was dropped"));
  if (hasBetChanged || round !== choice?.round) choice = null;
  show();
  if (!choice || !controls().matches(".controls")) return null;
  const word = call === "0" ? "check" : choice.word;
  choice = null;
  return word;
}
