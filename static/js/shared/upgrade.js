// Reloads a page that was loaded before the site was upgraded. The server says so in answer to any htmx request,
// and every page makes one when its socket connects again.
import { isEdited } from "./fields.js";

// While old and new processes run side by side, the page may come back from an old one.
const MIN_AGE_MS = 5000;
const RETRY_MS = 1000;

const touched = new Set();
let waiting;

const holdsInput = (field) => field.isConnected && !field.closest("dialog:not([open])") && isEdited(field);

// A reload would lose what is typed, lose a form that was posted but not saved, or take a projector out of full screen.
const isInUse = () => [...touched].some(holdsInput) || document.querySelector("[data-posted]") || document.fullscreenElement;

function reloadIfIdle() {
  if (performance.now() < MIN_AGE_MS || isInUse()) return;
  clearInterval(waiting);
  location.reload();
}

document.addEventListener("input", ({ target }) => touched.add(target));
document.addEventListener("upgraded", () => {
  waiting ??= setInterval(reloadIfIdle, RETRY_MS);
  reloadIfIdle();
});
