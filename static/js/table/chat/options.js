// The chat's dialogs: what can be done about one message, and who is muted.
import { openDialog } from "../../shared/dialogs.js";
import { recall, remember } from "../../shared/storage.js";
import { follow, idOf } from "./lines.js";

const MUTED = "chat-muted";
const byId = (id) => document.getElementById(id);
const [chat, options, muteAll] = ["chat", "chat-options", "chat-off"].map(byId);

function showMuted(isMuted) {
  muteAll.checked = isMuted;
  chat.classList.toggle("muted", isMuted);
  follow();
}

function setMuted(isMuted) {
  remember(MUTED, isMuted);
  showMuted(isMuted);
}

byId("chat-lines").addEventListener("click", async ({ target }) => {
  if (!target.closest("button")) return;
  options.replaceChildren();
  const path = `${chat.dataset.history}${idOf(target.closest("li"))}/`;
  // requests.js tells of a failure.
  await htmx.ajax("GET", path, { source: options, target: options }).catch(() => {});
  if (options.children.length) openDialog("chat-options");
});

options.addEventListener("granted", () => {
  options.close();
  // The event comes just before htmx swaps the sentence in.
  setTimeout(() => byId("chat-outcome").replaceChildren(...byId("chat-options-outcome").children));
});

byId("chat-mutes").addEventListener("opening", () => {
  for (const id of ["chat-mutes-outcome", "chat-outcome"]) byId(id).replaceChildren();
});

byId("chat-muted-people").addEventListener("htmx:afterSwap", () => {
  if (byId("chat-mutes").open && document.activeElement === document.body) muteAll.focus();
});

muteAll.addEventListener("change", () => setMuted(muteAll.checked));
byId("chat-unmute").addEventListener("click", () => {
  setMuted(false);
  byId("chat-scroller").focus();
});
addEventListener("storage", ({ key }) => key === MUTED && showMuted(recall(MUTED)));
showMuted(recall(MUTED));
