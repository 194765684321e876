// The table's chat. Messages come by push and from the history, and are merged by id: nothing on show is drawn again.
import { openDialog } from "./dialogs.js";

const MOST_LINES = 200;
const MOST_SPOKEN = 10;
const MUTED = "chat-muted";
const byId = (id) => document.getElementById(id);
const idOf = (line) => Number(line.dataset.id);
const [chat, lines, scroller, field] = ["chat", "chat-lines", "chat-scroller", "chat-text"].map(byId);

const unread = new Set();
let known = null;
let isFollowing = true;
let latestRefresh = 0;
let waiting;

const isOnShow = () => !document.hidden && chat.getClientRects().length > 0;
const isMuted = () => byId("chat-off").checked;

function element(tag, className, text) {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

function tell(text) {
  byId("chat-outcome").replaceChildren(element("p", "message error", text));
}

function showUnread() {
  if (isFollowing && isOnShow()) scroller.scrollTop = scroller.scrollHeight;
  for (const line of unread) if (!line.isConnected || isMuted() || (isFollowing && isOnShow())) unread.delete(line);
  byId("chat-newer").hidden = isFollowing || !unread.size;
  for (const button of document.querySelectorAll("#chat-tab, #chat-button")) {
    button.querySelector(".unread")?.remove();
    if (!unread.size) continue;
    button.append(element("span", "unread", unread.size > 9 ? "9+" : unread.size));
    button.lastChild.append(element("span", "spoken", " unread"));
  }
}

function announce(line) {
  const spoken = byId("chat-spoken");
  spoken.append(element("p", "", `Chat from ${line.querySelector("bdi").textContent}: ${line.querySelector("p").textContent}`));
  if (spoken.children.length > MOST_SPOKEN) spoken.firstChild.remove();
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

function merge(arrivals, isNews) {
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
  while (isFollowing && lines.children.length > MOST_LINES) drop(lines.firstChild);
  chooseTabStop();
  showUnread();
}

function showAccess({ silent, readable, betweenHands }) {
  byId("chat-silent").textContent = silent;
  byId("chat-silent").hidden = !silent;
  byId("chat-empty").hidden = readable === undefined;
  byId("chat-between").hidden = betweenHands === undefined;
  const isInUse = field.value || document.activeElement === field;
  byId("chat-form").hidden = Boolean(silent) && !isInUse;
  byId("chat-limits").hidden = Boolean(silent);
}

async function refresh() {
  const turn = ++latestRefresh;
  const html = await fetch(chat.dataset.history).then((response) => response.ok && response.text()).catch(() => "");
  if (!html || turn !== latestRefresh) return;
  const history = Object.assign(document.createElement("template"), { innerHTML: html }).content.firstElementChild;
  const muted = history.dataset.muted.split(" ");
  for (const line of [...lines.children]) {
    if (muted.includes(line.dataset.author) || !("readable" in history.dataset)) drop(line);
  }
  // What was said before the reader came, or by somebody whom they have just unmuted, is not news.
  merge(history.children, (line) => known && idOf(line) > known.newest && !known.muted.includes(line.dataset.author));
  known = "readable" in history.dataset ? { muted, newest: Math.max(0, ...[...history.children].map(idOf)) } : null;
  showAccess(history.dataset);
}

// A connection brings several reasons to refresh at once.
function refreshSoon() {
  waiting ??= setTimeout(() => {
    waiting = null;
    refresh();
  }, 100);
}

function follow() {
  isFollowing = true;
  showUnread();
}

function setMuted(isOff) {
  byId("chat-off").checked = isOff;
  chat.classList.toggle("muted", isOff);
  follow();
}

function rememberMuted(isOff) {
  setMuted(isOff);
  try {
    localStorage.setItem(MUTED, isOff);
  } catch {
    // With storage turned off, the choice lasts as long as the page.
  }
}

function wasMuted() {
  try {
    return localStorage.getItem(MUTED) === "true";
  } catch {
    return false;
  }
}

function listenForMessages() {
  document.addEventListener("pushed", ({ detail }) => {
    const push = detail.find(({ id }) => id === "chat-push");
    if (push?.children.length) merge(push.children, () => true);
    else if (push || detail.some(({ id }) => id === "felt")) refreshSoon();
  });
  document.body.addEventListener("noticed", refreshSoon);
  document.addEventListener("visibilitychange", showUnread);
  new ResizeObserver(showUnread).observe(scroller);
  byId("chat-panel").addEventListener("shown", () => {
    follow();
    refreshSoon();
  });
  byId("chat-newer").addEventListener("click", () => {
    follow();
    scroller.focus();
  });
  let lastTop = 0;
  scroller.addEventListener("scroll", () => {
    const isAtEnd = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < 24;
    // Only the reader scrolls upward; the end can also move away when the panel shrinks.
    if (isAtEnd || scroller.scrollTop < lastTop) isFollowing = isAtEnd;
    lastTop = scroller.scrollTop;
    if (isAtEnd && unread.size) showUnread();
  });
}

function listenToForm() {
  const form = byId("chat-form");
  const counter = byId("chat-count");
  const limit = counter.textContent;
  let sent = "";

  function count() {
    const [length, most] = [[...field.value].length, Number(chat.dataset.most)];
    counter.textContent = length > most * 0.75 ? `${length} of ${most} characters` : limit;
    counter.classList.toggle("error", length > most);
    field.setAttribute("aria-invalid", length > most);
  }

  field.addEventListener("input", () => {
    count();
    byId("chat-outcome").replaceChildren();
  });
  // Typed with the focus left on Send, the next message would be taken for the table's shortcuts.
  form.querySelector("button").addEventListener("click", () => field.focus());
  form.addEventListener("htmx:beforeRequest", () => (sent = field.value));
  form.addEventListener("htmx:sendError", () => tell("Not sent: there is no connection."));
  form.addEventListener("htmx:responseError", () => tell("Not sent. Try again, or reload the page."));
  form.addEventListener("said", () => {
    // Whatever was typed while it was on its way is the start of the next message.
    if (field.value.startsWith(sent)) field.value = field.value.slice(sent.length);
    count();
    isFollowing = true;
    merge(byId("chat-push").children, () => true);
  });
}

function listenToOptions() {
  const options = byId("chat-options");
  lines.addEventListener("click", async ({ target }) => {
    if (!target.closest("button")) return;
    const path = `${chat.dataset.history}${idOf(target.closest("li"))}/`;
    options.replaceChildren();
    await htmx.ajax("GET", path, { source: options, target: options }).catch(() => {});
    if (options.children.length) openDialog("chat-options");
    else tell("That did not get through. Please try again.");
  });
  lines.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const buttons = [...lines.querySelectorAll("button")];
    buttons[buttons.indexOf(event.target) + step]?.focus();
    chooseTabStop();
  });
  options.addEventListener("granted", () => {
    options.close();
    // The event comes just before htmx swaps the sentence in.
    setTimeout(() => byId("chat-outcome").replaceChildren(...byId("chat-options-outcome").children));
  });
  byId("chat-apart").addEventListener("granted", refreshSoon);
  for (const failure of ["htmx:sendError", "htmx:responseError"]) {
    byId("chat-apart").addEventListener(failure, ({ target }) => {
      const outcome = target.closest("dialog").querySelector(".outcome");
      outcome?.replaceChildren(element("p", "message error", "That did not get through. Please try again."));
    });
  }
  byId("chat-mutes").addEventListener("opening", () => {
    for (const id of ["chat-mutes-outcome", "chat-outcome"]) byId(id).replaceChildren();
  });
  byId("chat-muted-people").addEventListener("htmx:afterSwap", () => {
    if (byId("chat-mutes").open && document.activeElement === document.body) byId("chat-off").focus();
  });
  byId("chat-off").addEventListener("change", () => rememberMuted(isMuted()));
  byId("chat-unmute").addEventListener("click", () => {
    rememberMuted(false);
    scroller.focus();
  });
  addEventListener("storage", ({ key }) => key === MUTED && setMuted(wasMuted()));
}

if (chat) {
  // Inside a hidden panel, a live region would be silent and a dialog invisible.
  document.body.append(byId("chat-apart"));
  setMuted(wasMuted());
  listenForMessages();
  listenToForm();
  listenToOptions();
  refresh();
}
