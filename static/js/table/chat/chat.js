// The table's chat. Messages come by push, and from the history whenever some may have been missed.
import "./form.js";
import "./options.js";
import { dropLines, follow, idOf, merge } from "./lines.js";

const byId = (id) => document.getElementById(id);
let known = null;
let latestRefresh = 0;
let waiting;

function showAccess({ silent, readable, betweenHands }) {
  const field = byId("chat-text");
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
  const html = await fetch(byId("chat").dataset.history).then((response) => response.ok && response.text()).catch(() => "");
  if (!html || turn !== latestRefresh) return;
  const history = Object.assign(document.createElement("template"), { innerHTML: html }).content.firstElementChild;
  const [muted, isReadable] = [history.dataset.muted.split(" "), "readable" in history.dataset];
  dropLines((line) => !isReadable || muted.includes(line.dataset.author));
  // What was said before the reader came, or by somebody whom they have just unmuted, is not news.
  merge(history.children, (line) => known && idOf(line) > known.newest && !known.muted.includes(line.dataset.author));
  known = isReadable ? { muted, newest: Math.max(0, ...[...history.children].map(idOf)) } : null;
  showAccess(history.dataset);
}

// Several reasons to refresh may come at once.
function refreshSoon() {
  waiting ??= setTimeout(() => {
    waiting = null;
    refresh();
  }, 100);
}

document.addEventListener("pushed", ({ detail }) => {
  const push = detail.find(({ id }) => id === "chat-push");
  if (push?.children.length) merge(push.children);
  else if (push) refreshSoon();
});
// A new connection is not among these reasons. "noticed" follows it, and the site staggers that for a crowd.
document.addEventListener("redrawn", refreshSoon);
document.body.addEventListener("noticed", refreshSoon);
byId("chat-apart").addEventListener("granted", refreshSoon);
byId("chat-panel").addEventListener("shown", () => {
  follow();
  refreshSoon();
});

// Inside a hidden panel, a live region would be silent and a dialog invisible.
document.body.append(byId("chat-apart"));
refresh();
