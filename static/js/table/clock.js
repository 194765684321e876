// Runs each clock bar down from what the server said was left.
import { _ } from "../shared/words.js";

const URGENT_MS = 5000;
// A bar is always running, and need not be drawn again until it has lost a pixel.
const STEPS = 200;

function start(clock) {
  const left = Number(clock.dataset.left);
  const shareOf = (ms) => Math.min(1, ms / clock.dataset.total);
  const [bar, share] = [clock.firstElementChild, shareOf(left)];
  const endsAt = performance.now() + left;
  const digits = clock.parentElement.querySelector("[data-seconds-left]");
  clock.classList.add("running");
  // With reduced motion it does not glide, but is set once a second.
  const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const timing = { duration: left, fill: "forwards", easing: `steps(${Math.ceil(share * STEPS) || 1})` };
  if (!isStill) bar.animate({ transform: [`scaleX(${share})`, "scaleX(0)"] }, timing);
  (function tick() {
    const ms = Math.max(0, endsAt - performance.now());
    if (isStill) bar.style.transform = `scaleX(${shareOf(ms)})`;
    clock.classList.toggle("urgent", ms <= URGENT_MS);
    if (digits) digits.textContent = _("{seconds} s", { seconds: Math.ceil(ms / 1000) });
    if (clock.isConnected && ms) setTimeout(tick, ms % 1000 || 1000);
  })();
}

export function startClocks() {
  document.querySelectorAll(".clock:not(.running)").forEach(start);
}
