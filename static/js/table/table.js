// The table page: sends forms over the socket, and shows what comes back.
import "./chairs.js";
import "./container_fallback.js";
import "./games_form.js";
import "./keys.js";
import "../shared/requests.js";
import "../shared/upgrade.js";
import { choiceToPlay, forgetChoice } from "./act_ahead.js";
import { startClocks } from "./clock.js";
import { showCountdowns } from "../shared/countdown.js";
import { cue } from "./cues.js";
import { checkDeals } from "./deal_check/deal_check.js";
import { closeDialogs } from "../shared/dialogs.js";
import { entriesOf } from "../shared/double_submit.js";
import { followGame } from "./game.js";
import { watchFelt } from "./motion.js";
import { tellNews } from "./news.js";
import { relay } from "../shared/notices.js";
import { withLog } from "./pieces.js";
import { showShortcuts } from "./sizing.js";
import { connect } from "../shared/socket.js";
import { swap } from "./swap.js";
import { controlsChanged, dropStaleQuestion } from "./taps.js";
import { clearToast, toast } from "../shared/toast.js";
import { _, number } from "../shared/words.js";

// A command that changes nothing gets no answer.
const MAX_WAIT_MS = 5000;

const byId = (id) => document.getElementById(id);
const isSeated = () => byId("felt").matches(".seated");
let wasSeated = isSeated();
let isLeaving = false;
let awaitingAnswer;
// The commands, other than decisions, that are on their way: each one's button and timer, by its fields.
const unanswered = new Map();

function setConnected(isConnected) {
  if (document.body.classList.contains(isConnected ? "connected" : "offline")) return;
  document.body.classList.toggle("offline", !isConnected);
  document.body.classList.toggle("connected", isConnected);
  byId("offline").hidden = isConnected;
  for (const control of document.querySelectorAll("#controls button:is(:enabled, [data-offline]), #powers button:is(:enabled, [data-offline])")) {
    control.disabled = control.toggleAttribute("data-offline", !isConnected);
  }
  if (!isConnected) forgetChoice();
}

function release(command) {
  const { button, timer } = unanswered.get(command);
  clearTimeout(timer);
  button?.classList.remove("pending");
  unanswered.delete(command);
}

function releaseCommands() {
  [...unanswered.keys()].forEach(release);
}

function clearPending() {
  releaseCommands();
  for (const element of document.querySelectorAll(".pending")) element.classList.remove("pending");
}

function send(form, button) {
  const fields = Object.fromEntries(entriesOf(form, button));
  const command = JSON.stringify(fields);
  if (form.matches(".pending") || unanswered.has(command)) return;
  clearToast();
  if (!socket.send(fields)) return toast(_("Not sent: there is no connection."));
  button?.classList.add("pending");
  form.dispatchEvent(new Event("sent", { bubbles: true }));
  if (form.elements.decision) form.classList.add("pending");
  else unanswered.set(command, { button, timer: setTimeout(release, MAX_WAIT_MS, command) });
  if (!form.closest("dialog") || form.matches("[data-stay]")) return;
  // What was typed may be refused, and is then still there to correct.
  if (form.dataset.answer) awaitingAnswer = form;
  else closeDialogs();
}

// The log line that the form's data-answer names is its answer. Other players' moves may come first.
function closeIfAnswered(parts) {
  const isAnswer = (part) => part.id === "felt" || part.querySelector(`[data-event^="${awaitingAnswer.dataset.answer}"]`);
  if (!awaitingAnswer || !parts.some(isAnswer)) return;
  awaitingAnswer.closest("dialog")?.close();
  awaitingAnswer = null;
}

function show(parts) {
  const isWhole = parts.some(({ id }) => id === "felt");
  const lines = isWhole ? [] : [...(parts.find(({ id }) => id === "log")?.children ?? [])];
  const hasLogged = (...events) => lines.some((line) => events.includes(line.dataset.event));
  const isNewHand = hasLogged("hand");
  const move = watchFelt();
  if (isWhole) clearPending();
  // Other players' moves change the controls. A command's answer changes the seat's menu or the host's panel.
  else if (parts.some((part) => part.matches("form:not(#controls)"))) releaseCommands();
  const news = swap(parts);
  followGame();
  if (news.some(({ id }) => id === "controls")) showShortcuts();
  if (isWhole && document.body.matches(".connected")) document.dispatchEvent(new Event("redrawn"));
  if (isWhole) setConnected(true);
  else move({ isNewHand, isNewStreet: lines.some((line) => line.matches(".heading")) });
  if (news.some(({ id }) => id === "controls")) controlsChanged(byId("controls"));
  dropStaleQuestion();
  if (!byId("host-panel")?.children.length) document.querySelector("dialog.host[open]")?.close();
  startClocks();
  showCountdowns();

  const word = choiceToPlay();
  if (word) send(byId("controls"), byId("controls").querySelector(`[value=${word}]`));
  cue({ lines, isNewHand, isDeciding: byId("controls").matches(".controls:not(.pending)") });

  if (byId("sit")) tellNews(lines);
  wasSeated ||= isSeated();
  if (isWhole && !isSeated()) document.body.dispatchEvent(new Event("unseated"));
  if (byId("results-panel")?.offsetParent && (news.some(({ id }) => id === "result") || hasLogged("sat-down", "left", "added-chips"))) {
    byId("results-panel").dispatchEvent(new Event("stale"));
  }
  document.dispatchEvent(new CustomEvent("pushed", { detail: news }));
}

function receive(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  const parts = withLog([...template.content.children]);
  if (!parts.length) return relay(html);
  if (parts[0].id !== "refusal") {
    closeIfAnswered(parts);
    return show(parts);
  }
  awaitingAnswer = null;
  clearPending();
  toast(parts[0].textContent);
}

const socket = connect(document.body.dataset.socket, { onMessage: receive, onLost: () => setConnected(false) });
checkDeals(socket.send);

// These forms have method="dialog", with which they submit nothing until this script has loaded.
document.addEventListener("submit", (event) => {
  if (!event.target.matches("[data-send]")) return;
  event.preventDefault();
  send(event.target, event.submitter);
});

byId("add-chips")?.addEventListener("opening", () => {
  byId("chips-to-add").value = number(Number(document.querySelector("[data-room]").dataset.room));
});

// The stakes may have changed since the page was loaded.
byId("host")?.addEventListener("opening", () => {
  for (const [name, value] of Object.entries(byId("host-stakes").dataset)) byId(`stakes_${name}`).value = value;
});

// A player who has been moved is taken to their new table.
byId("standing")?.addEventListener("htmx:afterSettle", () => {
  const link = byId("standing").querySelector("[data-own-seat]");
  if (!link || isLeaving || !wasSeated || isSeated() || link.pathname === location.pathname) return;
  isLeaving = true;
  location.replace(link.href);
});

showShortcuts();
startClocks();
