// Those of the table's shortcuts that mean something in a puzzle.
import { openDialog } from "../shared/dialogs.js";
import { sayDiscard } from "../table/discards.js";
import * as speech from "../table/speech.js";
import { recall } from "../shared/storage.js";

const control = (selector) => document.querySelector(`#controls:not([hidden]) :is(${selector})`);

// It answers nothing by itself: the focus goes to the button, which says the amount and waits for Enter.
function pick(place) {
  if (control(".discards")) return sayDiscard(place);
  const shortcut = control(".shortcuts")?.children[place];
  if (!shortcut || shortcut.disabled) return;
  shortcut.click();
  const button = control("[value=raise]");
  if (document.activeElement === button) speech.say(button.innerText);
  button.focus();
}

const KEYS = {
  f: () => control("[value=fold]")?.click(),
  k: () => control("[value=check], [value=call], [value=bring_in]")?.click(),
  d: () => control("[value=discard]")?.click(),
  ...Object.fromEntries([1, 2, 3, 4, 5].map((number) => [number, () => pick(number - 1)])),
  r: () => control(".sizing [name=amount], [value=raise]")?.focus(),
  c: () => speech.say(speech.sentences([speech.ownCards(), speech.peek()])),
  b: () => speech.say(speech.board()),
  p: () => speech.say(speech.pot()),
  s: () => speech.say(speech.stacks()),
  w: () => speech.say(speech.sentences([document.getElementById("task").innerText, control(".actions") && speech.turn()])),
  h: () => openDialog("chart"),
};

document.addEventListener("keydown", (event) => {
  const { target, key, ctrlKey, metaKey, altKey, repeat } = event;
  if (key === "Escape" && target.matches(".sizing input")) document.getElementById("controls").focus();
  const isTyping = target.closest("input:not([type=range], [type=checkbox]), dialog[open]");
  const action = KEYS[key?.toLowerCase()];
  if (!action || isTyping || ctrlKey || metaKey || altKey || repeat || !recall("keys", true)) return;
  event.preventDefault();
  action();
});
