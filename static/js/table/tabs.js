// The side panel's tabs. A panel gets a "shown" event each time that it comes into view.
import { closeDialogs } from "../shared/dialogs.js";

const side = document.getElementById("side");
const tabs = [...side.querySelectorAll("[role=tab]")];
const panelOf = (tab) => document.getElementById(tab.getAttribute("aria-controls"));

export function showTab(name) {
  const chosen = document.getElementById(`${name}-tab`);
  if (!chosen) return;
  closeDialogs();
  side.classList.add("open");
  for (const tab of tabs) {
    tab.setAttribute("aria-selected", tab === chosen);
    panelOf(tab).hidden = tab !== chosen;
  }
  chosen.focus();
  panelOf(chosen).dispatchEvent(new Event("shown"));
}

document.addEventListener("click", ({ target }) => {
  const name = target.closest("[data-tab]")?.dataset.tab ?? target.closest("[role=tab]")?.id.replace("-tab", "");
  if (name) showTab(name);
});

side.addEventListener("keydown", ({ target, key }) => {
  const step = { ArrowRight: 1, ArrowLeft: -1 }[key];
  if (step && tabs.includes(target)) tabs.at((tabs.indexOf(target) + step) % tabs.length).click();
  if (key === "Escape") side.classList.remove("open");
});

document.getElementById("hand-panel").addEventListener("shown", ({ target }) => {
  target.firstElementChild.scrollTop = target.firstElementChild.scrollHeight;
});
