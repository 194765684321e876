// data-open shows a dialog, data-toggle a panel, and data-copy copies a field.
import { _ } from "./words.js";

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
}

export function openDialog(id) {
  const dialog = document.getElementById(id);
  if (!(dialog instanceof HTMLDialogElement)) return;
  closeDialogs();
  dialog.dispatchEvent(new Event("opening"));
  dialog.showModal();
}

async function copy(button) {
  const field = document.getElementById(button.dataset.copy);
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
  } catch {
    // Plain HTTP on a home network has no clipboard API.
    if (!document.execCommand("copy")) return;
  }
  button.dataset.label ??= button.textContent;
  button.textContent = _("Copied");
  setTimeout(() => (button.textContent = button.dataset.label), 2000);
}

function isOutside({ target, clientX: x, clientY: y }) {
  if (!(target instanceof HTMLDialogElement)) return false;
  const box = target.getBoundingClientRect();
  return x < box.left || x > box.right || y < box.top || y > box.bottom;
}

// Selecting a field's text, or a finger that slips, can end outside the dialog too.
let didPressOutside = false;
document.addEventListener("pointerdown", (event) => (didPressOutside = isOutside(event)));

document.addEventListener("click", (event) => {
  if (didPressOutside && isOutside(event)) event.target.close();
  const button = event.target.closest("[data-open], [data-toggle], [data-copy]");
  if (button?.dataset.open) openDialog(button.dataset.open);
  if (button?.dataset.copy) copy(button);
  if (button?.dataset.toggle) {
    closeDialogs();
    const panel = document.getElementById(button.dataset.toggle);
    if (panel.classList.toggle("open")) panel.querySelector("button")?.focus();
  }
});

if (location.hash === "#invite") {
  openDialog("invite");
  history.replaceState(null, "", location.pathname);
}
