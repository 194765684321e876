// The coach at a practice table: advice when it is asked for and, for those who want it, a word on each move.
import { prefers } from "./preferences.js";
import { say, sentences } from "./speech.js";
import { toast } from "../shared/toast.js";
import { _, number } from "../shared/words.js";

const COMMENT_MS = 12_000;

const all = (selector) => [...document.querySelectorAll(selector)];
const [advice, comment] = ["advice", "comment"].map((id) => document.getElementById(id));
const turn = () => document.querySelector("#controls.controls:has([value=fold], [value=bring_in], [value=discard])");
const decision = () => document.querySelector("#controls [name=decision]")?.value;
let answered;
let commentTimer;

// Gives the answer. requests.js tells of a failure.
async function fetchInto(card, quoted) {
  const source = card.firstElementChild;
  source.replaceChildren();
  await htmx.ajax("GET", `${source.dataset.address}?decision=${quoted}`, { source, target: source }).catch(() => {});
  return source.querySelector("article");
}

function readOut(article) {
  say(sentences([...article.querySelectorAll("h2, .why, .figures > span")].map((part) => part.textContent.trim())));
}

function showAdvice(isShown) {
  if (!isShown && advice.contains(document.activeElement)) turn()?.focus();
  advice.hidden = !isShown;
  for (const button of all(".ask-coach")) button.setAttribute("aria-expanded", isShown);
}

function hideComment() {
  if (comment.contains(document.activeElement)) turn()?.focus();
  comment.hidden = true;
}

// It sets the amount or picks the discards, and marks the button. The player still has to press it.
function prepare({ button, amount, cards }) {
  const form = turn();
  const field = form.querySelector(".sizing [name=amount]");
  if (field && amount) {
    field.value = number(Number(amount));
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }
  const boxes = button ? all(".discards input") : [];
  for (const box of boxes) box.checked = cards.split(" ").includes(box.value);
  boxes[0]?.dispatchEvent(new Event("change", { bubbles: true }));
  form.querySelector(`.actions [value="${button}"]`)?.classList.add("advised");
}

async function ask() {
  if (!advice.hidden) return showAdvice(false);
  if (!turn()) return toast(_("The coach can advise you when it is your turn."), { isNews: true });
  const buttons = all(".ask-coach:not(.pending)");
  if (!buttons.length) return;
  let article = advice.querySelector(`[data-button][data-decision="${decision()}"]`);
  for (const button of buttons) button.classList.add("pending");
  article ??= await fetchInto(advice, decision());
  for (const button of buttons) button.classList.remove("pending");
  if (!turn() || article?.dataset.decision !== decision()) return;
  comment.hidden = true;
  showAdvice(true);
  prepare(article.dataset);
  readOut(article);
}

async function commentOn(quoted) {
  const article = await fetchInto(comment, quoted);
  if (!article || answered || !advice.hidden) return;
  comment.hidden = false;
  readOut(article);
  clearTimeout(commentTimer);
  commentTimer = setTimeout(hideComment, COMMENT_MS);
}

document.addEventListener("click", ({ target }) => {
  if (target.closest(".ask-coach")) ask();
  if (target.closest("#advice > button")) showAdvice(false);
  if (target.closest("#comment > button")) hideComment();
  // The table waits while its player reads the review.
  if (target.closest("a[href$='?review=1'], #learn-now") && !document.querySelector("#controls [form=again]")) document.getElementById("sitting")?.click();
});

document.addEventListener("asking", ask);
// On a phone the coach's words stand where the amount is typed.
function makeRoom({ key }) {
  if (!["Escape", "r", "R"].includes(key)) return;
  showAdvice(false);
  hideComment();
}
addEventListener("keydown", makeRoom, { capture: true });

document.addEventListener("sent", ({ target }) => {
  if (target !== turn()) return;
  comment.hidden = true;
  answered = decision();
});

document.addEventListener("pushed", () => {
  if (!turn() || advice.querySelector("article")?.dataset.decision !== decision()) showAdvice(false);
  if (!answered || (turn() && answered === decision())) return;
  if (prefers("commenting")) commentOn(answered);
  answered = null;
});
