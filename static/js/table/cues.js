// What a push should sound like and say.
import { sound } from "./sounds.js";
import * as speech from "./speech.js";
import { giveToStyles } from "./style_words.js";
import { endTurnAlert, startTurnAlert } from "./turn_alert.js";
import { _ } from "../shared/words.js";

// By a log line's data-event. Of several in one push, the earliest here is played.
const SOUND_OF_EVENT = { win: "win", call: "chips", bet: "chips", raise: "chips", discard: "fold", check: "check", fold: "fold" };
const title = document.title;
const lastSaid = {};

giveToStyles("your-turn", _("Your turn"));

function sayIfNew(subject, text, mark = text) {
  if (lastSaid[subject] !== mark) speech.say(text);
  const isNew = lastSaid[subject] !== mark;
  lastSaid[subject] = mark;
  return isNew;
}

// `lines` are the log's new elements. `isDeciding` is false for a turn that was answered ahead.
export function cue({ lines, isNewHand, isDeciding }) {
  speech.say(speech.sentences(lines.map((line) => line.textContent)));
  const heard = Object.keys(SOUND_OF_EVENT).find((event) => lines.some((line) => line.dataset.event === event));
  if (heard) sound(SOUND_OF_EVENT[heard]);
  if (isNewHand) delete lastSaid.cards;
  sayIfNew("cards", speech.ownCards(), speech.cardsIn(document.getElementById("own")));
  sayIfNew("peek", speech.peek());
  sayIfNew("status", document.querySelector("#controls.status p")?.textContent ?? "");
  sayIfNew("bank", document.querySelector(".seated .bottom .clock.bank") ? _("Your time bank is running") : "");

  const decision = isDeciding ? document.getElementById("controls").elements.decision.value : "";
  if (sayIfNew("turn", isDeciding ? speech.turn() : "", decision) && isDeciding) startTurnAlert(title);
  document.title = isDeciding ? `▶ ${_("Your turn")} · ${title}` : title;
  if (!isDeciding) endTurnAlert();
}
