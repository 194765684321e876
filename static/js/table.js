// The table page: sends forms over the socket, and swaps in the fragments that come back.
import "./sizing.js";
import "./tabs.js";
import { startClocks } from "./clock.js";
import { showCountdowns } from "./countdown.js";
import { closeDialogs } from "./dialogs.js";
import { relay } from "./notices.js";
import { connect } from "./socket.js";

const MOST_LOG_LINES = 300;
const byId = (id) => document.getElementById(id);
const isSeated = () => byId("felt").matches(".seated");
const wasSeated = isSeated();
let toastTimer;

function toast(text) {
  byId("toast").textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (byId("toast").textContent = ""), 5000);
}

function setConnected(isConnected) {
  document.body.classList.toggle("offline", !isConnected);
  document.body.classList.toggle("connected", isConnected);
  byId("offline").hidden = isConnected;
}

function clearPending() {
  for (const form of document.querySelectorAll(".pending")) form.classList.remove("pending");
}

function swap(parts) {
  const scroller = byId("log").parentElement;
  const isFollowing = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < 40;
  // The same decision again, as after a reconnection: a half-typed amount stays.
  const fresh = parts.filter(({ id, dataset }) => !dataset.keep || byId(id)?.dataset.keep !== dataset.keep);
  for (const part of fresh) part.setAttribute("hx-swap-oob", part.getAttribute("hx-swap-oob") ?? "true");
  htmx.swap(document.body, fresh.map((part) => part.outerHTML).join(""), { swapStyle: "none" });
  while (byId("log").children.length > MOST_LOG_LINES) byId("log").firstElementChild.remove();
  if (isFollowing) scroller.scrollTop = scroller.scrollHeight;
  startClocks();
  showCountdowns();
  document.dispatchEvent(new CustomEvent("pushed", { detail: fresh }));
  if (parts[0].id === "felt" && !isSeated()) document.body.dispatchEvent(new Event("unseated"));
}

function receive(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  const parts = [...template.content.children];
  if (!parts.length) return relay(html);
  const isRefusal = parts[0].id === "refusal";
  if (isRefusal || parts[0].id === "felt") clearPending();
  if (isRefusal) toast(parts[0].textContent);
  else swap(parts);
  setConnected(true);
}

const socket = connect(document.body.dataset.socket, { onMessage: receive, onLost: () => setConnected(false) });

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!form.matches("[data-send]")) return;
  event.preventDefault();
  if (form.matches(".pending")) return;
  if (!socket.send(Object.fromEntries(new FormData(form, event.submitter)))) toast("Not sent: there is no connection.");
  else if (form.elements.decision) form.classList.add("pending");
  if (form.closest("dialog")) closeDialogs();
});

byId("add-chips")?.addEventListener("opening", () => {
  byId("chips-to-add").value = Number(document.querySelector("[data-room]").dataset.room).toLocaleString("en-US");
});

// A player who has been moved is taken to their new table.
byId("standing")?.addEventListener("htmx:afterSettle", () => {
  const link = byId("standing").querySelector("[data-own-seat]");
  if (!link || isSeated()) return;
  if (wasSeated && link.pathname !== location.pathname) location.replace(link.href);
});

startClocks();
