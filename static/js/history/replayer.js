// The server has drawn every step, each as the fragments that differ from the step before. This shows one.
import "../table/container_fallback.js";
import { recall } from "../shared/storage.js";
import { _, number, pgettext } from "../shared/words.js";

const STEP_MS = 1300;
const SPEEDS = [1, 2, 4, 0.5];

const byId = (id) => document.getElementById(id);
const steps = [...document.querySelectorAll("template.step")];
const lines = [...byId("log").children];
const last = steps.length - 1;
const drawn = new Map();
let at = 0;
let speed = 0;
let timer = null;
let review = null;

function draw() {
  // A decision that is under review is shown as it was faced, with the bets still out.
  const moment = review?.decisions.includes(at) ? at - 1 : at;
  const wanted = new Map();
  for (const step of steps.slice(0, moment + 1)) for (const part of step.content.children) wanted.set(part.id, part);
  for (const [id, part] of wanted) {
    if (drawn.get(id) !== part) byId(id).replaceWith(part.cloneNode(true));
    drawn.set(id, part);
  }
  for (const chair of document.querySelectorAll(".chair")) {
    chair.classList.toggle("on-turn", chair.id === `chair-${steps[moment].dataset.toAct}`);
  }
}

function showLatestLine() {
  lines.findLast((line) => line.dataset.step <= at)?.scrollIntoView({ block: "nearest" });
}

function tell() {
  for (const line of lines) {
    line.hidden = !review && line.dataset.step > at;
    line.classList.toggle("now", Number(line.dataset.step) === at);
  }
  const now = lines.filter((line) => line.classList.contains("now"));
  showLatestLine();
  // The first step's lines are the blinds and antes, and most of the award's are in the result.
  const isAward = "award" in steps[at].dataset;
  const news = at === 0 ? now.slice(-1) : isAward ? now.filter((line) => line.classList.contains("heading")) : now;
  byId("told").textContent = news.map((line) => line.textContent).join(" · ");
  byId("told").classList.toggle("award", isAward);
  byId("position").ariaValueText = _("{step} of {steps}, {street}", { step: at + 1, steps: steps.length, street: steps[at].dataset.street });
}

function show(step) {
  at = Math.max(0, Math.min(last, step));
  draw();
  tell();
  byId("position").value = at;
  byId("position").style.setProperty("--filled", `${(100 * at) / last}%`);
  // Not `disabled`, which would drop the keyboard's focus.
  byId("first").ariaDisabled = byId("back").ariaDisabled = at === 0;
  byId("last").ariaDisabled = byId("forward").ariaDisabled = at === last;
  document.dispatchEvent(new Event("replayer:step"));
}

function pause() {
  clearTimeout(timer);
  timer = null;
  byId("play").textContent = at === last ? pgettext("replay", "Replay") : pgettext("replay", "Play");
}

function play(step) {
  show(step);
  if (at === last) return pause();
  byId("play").textContent = pgettext("replay", "Pause");
  timer = setTimeout(() => play(at + 1), STEP_MS / SPEEDS[speed]);
}

export function go(step) {
  show(step);
  pause();
}

export const position = () => ({ at, last });

// With a review, `{ decisions }` lists their steps, and the whole log shows.
export function setReview(newReview) {
  review = newReview;
  show(at);
}

function changeSpeed() {
  speed = (speed + 1) % SPEEDS.length;
  byId("speed").lastElementChild.textContent = `${number(SPEEDS[speed])}×`;
}

const buttons = {
  first: () => go(0),
  back: () => go(at - 1),
  play: () => (timer ? pause() : play(at === last ? 0 : at + 1)),
  forward: () => go(at + 1),
  last: () => go(last),
  speed: changeSpeed,
};
const keys = { Home: "first", ArrowLeft: "back", " ": "play", ArrowRight: "forward", End: "last" };

for (const [id, press] of Object.entries(buttons)) byId(id).addEventListener("click", press);
byId("position").addEventListener("input", (event) => go(event.target.valueAsNumber));
byId("log").addEventListener("click", ({ target }) => target.closest("li") && go(Number(target.closest("li").dataset.step)));

document.addEventListener("keydown", (event) => {
  const isTaken = event.target.closest(event.key === " " ? "dialog, button" : "dialog");
  if (!keys[event.key] || isTaken || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  buttons[keys[event.key]]();
});

// A hidden log cannot be scrolled, so it catches up when it is opened.
new ResizeObserver(showLatestLine).observe(byId("side"));

for (const preference of ["four-colours", "big-blinds"]) document.body.classList.toggle(preference, recall(preference));

go(0);
