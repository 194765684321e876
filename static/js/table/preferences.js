// Each preference is a check box, kept in this browser, and a class on the body for the style sheets.
import { recall, remember } from "../shared/storage.js";
import { _ } from "../shared/words.js";

const boxes = [...document.querySelectorAll("[data-preference]")];
const note = document.getElementById("preferences-note");
const usualNote = note.textContent;
const boxOf = (name) => boxes.find((box) => box.dataset.preference === name);

export const prefers = (name) => boxOf(name).checked;
export const toggle = (name) => boxOf(name).click();

async function askToNotify(box) {
  if ((await window.Notification?.requestPermission()) === "granted") return;
  box.click();
  note.textContent = _("This browser does not allow notifications here. They need HTTPS, and your permission.");
}

for (const box of boxes) {
  const name = box.dataset.preference;
  const apply = () => document.body.classList.toggle(name, box.checked);
  box.checked = recall(name, box.defaultChecked);
  apply();
  box.addEventListener("change", () => {
    remember(name, box.checked);
    apply();
    note.textContent = usualNote;
    if (name === "notify" && box.checked) askToNotify(box);
    if (name === "vibrate" && box.checked && !prefers("notify")) {
      note.textContent = _("A page in the background cannot vibrate, but a notification can: tick “Notify me” for that.");
    }
  });
}

document.getElementById("preferences").addEventListener("opening", async () => (await import("./bet_sizes_form.js")).showSizes());

// Safari and Firefox cannot.
boxOf("vibrate").closest("label").hidden = !navigator.vibrate;
