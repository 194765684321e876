// Each preference is a check box, kept in this browser, and a class on the body for the style sheets.
import { recall, remember } from "./storage.js";

const boxes = [...document.querySelectorAll("[data-preference]")];
const boxOf = (name) => boxes.find((box) => box.dataset.preference === name);

export const prefers = (name) => boxOf(name).checked;
export const toggle = (name) => boxOf(name).click();

async function askToNotify(box) {
  if ((await window.Notification?.requestPermission()) === "granted") return;
  box.click();
  document.getElementById("preferences-note").textContent =
    "This browser does not allow notifications here. They need HTTPS, and your permission.";
}

for (const box of boxes) {
  const name = box.dataset.preference;
  const apply = () => document.body.classList.toggle(name, box.checked);
  box.checked = recall(name, box.defaultChecked);
  apply();
  box.addEventListener("change", () => {
    remember(name, box.checked);
    apply();
    if (name === "notify" && box.checked) askToNotify(box);
  });
}
