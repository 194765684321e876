// The shortcuts that the Keyboard dialog lists.
import { openDialog } from "../shared/dialogs.js";
import { sayDiscard } from "./discards.js";
import { prefers, toggle } from "./preferences.js";
import * as speech from "./speech.js";
import { showTab } from "./tabs.js";
import { _ } from "../shared/words.js";

const control = (selector) => document.querySelector(`#controls.controls :is(${selector})`);

function press(selector) {
  const button = control(selector);
  if (button) button.click();
  else speech.say(speech.turn());
}

// It bets nothing by itself: the focus goes to the button, which says the amount and waits for Enter.
function pickSize(place) {
  const shortcut = control(".shortcuts")?.children[place];
  if (!shortcut || shortcut.disabled) return false;
  shortcut.click();
  const button = control("[value=raise]");
  if (document.activeElement === button) speech.say(button.innerText);
  button.focus();
  return true;
}

const KEYS = {
  f: () => press("[value=fold]"),
  k: () => press("[value=check], [value=call], [value=bring_in]"),
  d: () => press("[value=discard]"),
  ...Object.fromEntries([1, 2, 3, 4, 5].map((number) => [number, () => pickSize(number - 1) || sayDiscard(number - 1)])),
  r: () => (control(".sizing [name=amount], [value=raise]") ?? { focus: KEYS.w }).focus(),
  a: () => document.dispatchEvent(new Event("asking")),
  c: () => speech.say(speech.sentences([speech.ownCards() || _("You have no cards"), speech.peek()])),
  b: () => speech.say(speech.board()),
  g: () => speech.say(speech.game()),
  p: () => speech.say(speech.pot()),
  s: () => speech.say(speech.stacks()),
  w: () => speech.say(speech.turn()),
  h: () => openDialog("chart"),
  t: () => showTab("chat"),
  m: () => (toggle("sound"), speech.say(prefers("sound") ? _("Sound on") : _("Sound off"))),
  "?": () => openDialog("keys"),
};

document.addEventListener("keydown", (event) => {
  const { target, key, ctrlKey, metaKey, altKey, repeat } = event;
  if (key === "Escape" && target.matches(".sizing input")) document.getElementById("controls").focus();
  const isTyping = target.closest("input:not([type=range], [type=checkbox]), textarea, select, dialog[open]");
  const action = KEYS[key?.toLowerCase()];
  if (!action || isTyping || ctrlKey || metaKey || altKey || repeat || !prefers("keys")) return;
  event.preventDefault();
  action();
});
