// The projector's clock: full screen, a screen that stays awake, and a warning when it cannot reach the site.

const button = document.getElementById("full-screen");
button.hidden = !document.fullscreenEnabled;
button.addEventListener("click", () => {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
});
document.addEventListener("fullscreenchange", () => {
  button.textContent = document.fullscreenElement ? "Leave full screen" : "Full screen";
});

// The browser lets go of the lock whenever the page is hidden, and refuses it on a low battery.
const stayAwake = () => navigator.wakeLock?.request("screen").catch(() => {});
document.addEventListener("visibilitychange", stayAwake);
stayAwake();

document.addEventListener("htmx:afterRequest", ({ detail }) => {
  document.getElementById("stale").hidden = Boolean(detail.successful);
});
