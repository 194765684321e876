// Runs each clock bar down from what the server said was left.

const URGENT_MS = 5000;

function start(clock) {
  const left = Number(clock.dataset.left);
  const endsAt = performance.now() + left;
  const digits = clock.parentElement.querySelector("[data-seconds-left]");
  clock.classList.add("running");
  clock.firstElementChild.animate(
    { transform: [`scaleX(${Math.min(1, left / clock.dataset.total)})`, "scaleX(0)"] },
    { duration: left, fill: "forwards" },
  );
  (function tick() {
    const ms = Math.max(0, endsAt - performance.now());
    clock.classList.toggle("urgent", ms <= URGENT_MS);
    if (digits) digits.textContent = `${Math.ceil(ms / 1000)} s`;
    if (clock.isConnected && ms) setTimeout(tick, ms % 1000 || 1000);
  })();
}

export function startClocks() {
  document.querySelectorAll(".clock:not(.running)").forEach(start);
}
