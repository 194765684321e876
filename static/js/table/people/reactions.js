// What is pushed over a seat, a reaction or a new avatar, and the tray from which reactions are sent.
import { toast } from "../../shared/toast.js";
import { prefers } from "../preferences.js";
import { say } from "../speech.js";

const SHOWN_FOR_MS = 3000;
const byId = (id) => document.getElementById(id);
const [opener, tray] = ["react", "reactions"].map(byId);

function showReaction(place, { dataset: { reaction, author }, textContent }) {
  const isHidden = prefers("no-reactions") || byId("chat").matches(".muted");
  if (!place || (isHidden && author !== byId("chat").dataset.reader)) return;
  const face = Object.assign(document.createElement("i"), { className: `reaction face-${reaction}` });
  place.querySelector(".reaction")?.remove();
  place.append(face);
  setTimeout(() => face.remove(), SHOWN_FOR_MS);
  say(textContent);
}

function showAvatar(place, { for: seat, author, avatar }) {
  const elsewhere = document.querySelectorAll(`.avatar[data-of="${seat}"], li[data-author="${author}"] .avatar`);
  for (const each of [...(place?.querySelectorAll(".avatar") ?? []), ...elsewhere]) {
    each.className = each.className.replace(/\bis-\S+/, `is-${avatar}`);
  }
}

document.addEventListener("pushed", ({ detail }) => {
  const push = detail.find(({ id }) => id === "over-a-seat");
  if (!push) return;
  const place = document.querySelector(`.who[data-seat="${push.dataset.for}"]`)?.closest(".place");
  if (push.dataset.reaction) showReaction(place, push);
  else showAvatar(place, push.dataset);
});

function setOpen(isOpen) {
  const hadFocus = tray.contains(document.activeElement);
  tray.hidden = !isOpen;
  opener.setAttribute("aria-expanded", isOpen);
  if (!isOpen) return hadFocus && opener.focus();
  const { left, width } = opener.getBoundingClientRect();
  tray.style.setProperty("--from-right", `${innerWidth - left - (width + tray.offsetWidth) / 2}px`);
  tray.querySelector("button").focus();
}

if (tray) {
  const closeIfAway = ({ target }) => tray.hidden || target.closest("#react, #reactions") || setOpen(false);
  opener.addEventListener("click", () => setOpen(tray.hidden));
  document.addEventListener("pointerdown", closeIfAway);
  document.addEventListener("focusin", closeIfAway);
  document.addEventListener("keydown", ({ key }) => key === "Escape" && setOpen(false));
  // On a phone on its side, the tray lies over the controls.
  document.addEventListener("pushed", ({ detail }) => detail.some((part) => part.matches("#controls.controls")) && setOpen(false));
  tray.addEventListener("htmx:beforeRequest", () => setOpen(false));
  tray.addEventListener("htmx:afterRequest", ({ detail: { xhr } }) => {
    const refusal = new DOMParser().parseFromString(xhr.response, "text/html").querySelector("body > .message");
    if (refusal) toast(refusal.textContent);
  });
}
