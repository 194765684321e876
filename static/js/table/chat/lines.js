// The messages on show, and which are unread. They are merged by id, so nothing is drawn twice.
import { _ } from "../../shared/words.js";

const MAX_LINES = 200;
const MAX_SPOKEN = 10;
const byId = (id) => document.getElementById(id);
const [chat, lines, scroller] = ["chat", "chat-lines", "chat-scroller"].map(byId);
const unread = new Set();
let isFollowing = true;
let lastTop = 0;

export const idOf = (line) => Number(line.dataset.id);
const isOnShow = () => !document.hidden && chat.getClientRects().length > 0;
const isMuted = () => chat.matches(".muted");

function element(tag, className, text) {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

function showUnread() {
  if (isFollowing && isOnShow()) scroller.scrollTop = scroller.scrollHeight;
  for (const line of unread) if (!line.isConnected || isMuted() || (isFollowing && isOnShow())) unread.delete(line);
  byId("chat-newer").hidden = isFollowing || !unread.size;
  for (const button of document.querySelectorAll("#chat-tab, #chat-button")) {
    button.querySelector(".unread")?.remove();
    if (!unread.size) continue;
    button.append(element("span", "unread", unread.size > 9 ? "9+" : unread.size));
    button.lastChild.append(element("span", "spoken", ` ${_("unread")}`));
  }
}

function announce(line) {
  const spoken = byId("chat-spoken");
  const [name, text] = ["bdi", "p"].map((part) => line.querySelector(part).textContent);
  spoken.append(element("p", "", _("Chat from {name}: {text}", { name, text })));
  if (spoken.children.length > MAX_SPOKEN) spoken.firstChild.remove();
}

// The messages are one stop for the Tab key, and the arrows move between them.
function chooseTabStop() {
  const buttons = [...lines.querySelectorAll("button")];
  const stop = buttons.includes(document.activeElement) ? document.activeElement : buttons.at(-1);
  for (const button of buttons) button.tabIndex = button === stop ? 0 : -1;
}

function drop(line) {
  if (line.contains(document.activeElement)) scroller.focus({ preventScroll: true });
  line.remove();
}

export function dropLines(isUnwanted) {
  [...lines.children].filter(isUnwanted).forEach(drop);
}

export function merge(arrivals, isNews = () => true) {
  for (const arrival of arrivals) {
    const next = [...lines.children].find((line) => idOf(line) >= idOf(arrival));
    if (next && idOf(next) === idOf(arrival)) continue;
    const line = lines.insertBefore(arrival.cloneNode(true), next ?? null);
    const isOwn = line.dataset.author === chat.dataset.reader;
    line.classList.toggle("chat-own", isOwn);
    if (isOwn || chat.dataset.reader === "0") line.querySelector("button").remove();
    if (!isOwn && !isMuted() && isNews(line)) {
      unread.add(line);
      announce(line);
    }
  }
  while (isFollowing && lines.children.length > MAX_LINES) drop(lines.firstChild);
  chooseTabStop();
  showUnread();
}

// Go to the newest message, and stay with it.
export function follow() {
  isFollowing = true;
  showUnread();
}

document.addEventListener("visibilitychange", showUnread);
new ResizeObserver(showUnread).observe(scroller);

byId("chat-newer").addEventListener("click", () => {
  follow();
  scroller.focus();
});

scroller.addEventListener("scroll", () => {
  const isAtEnd = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < 24;
  // Only the reader scrolls upward; the end can also move away when the panel shrinks.
  if (isAtEnd || scroller.scrollTop < lastTop) isFollowing = isAtEnd;
  lastTop = scroller.scrollTop;
  if (isAtEnd && unread.size) showUnread();
});

lines.addEventListener("keydown", (event) => {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const buttons = [...lines.querySelectorAll("button")];
  buttons[buttons.indexOf(event.target) + step]?.focus();
  chooseTabStop();
});
