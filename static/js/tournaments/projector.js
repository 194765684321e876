// The projector's clock: full screen, a screen that stays awake, and a warning when it cannot reach the site.

import { _ } from "../shared/words.js";

const button = document.getElementById("full-screen");
button.hidden = !document.fullscreenEnabled;
button.addEventListener("click", () => {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
});
document.addEventListener("fullscreenchange", () => {
  button.textContent = document.fullscreenElement ? _("Leave full screen") : _("Full screen");
});

// The browser lets go of the lock whenever the page is hidden, and refuses it on a low battery.
// Safari grants it only during a tap or a key press, so the page asks for one.
const hint = Object.assign(document.createElement("span"), { textContent: _("Tap or click to keep the screen on."), hidden: true });
button.after(hint);
let lock;
async function stayAwake({ type } = {}) {
  if (!navigator.wakeLock || document.hidden || (lock && !lock.released)) return;
  lock = await navigator.wakeLock.request("screen").catch(() => null);
  hint.hidden = Boolean(lock) || type === "click";
}
for (const type of ["visibilitychange", "click", "keydown"]) document.addEventListener(type, stayAwake);
stayAwake();

document.addEventListener("htmx:afterRequest", ({ detail }) => {
  document.getElementById("stale").hidden = Boolean(detail.successful);
});
