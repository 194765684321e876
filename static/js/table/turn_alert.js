// Calls the player back when it is their turn: a chime, and if they wish a vibration or a notification.
import { prefers } from "./preferences.js";
import { sound } from "./sounds.js";
import { _ } from "../shared/words.js";

const PATTERN = [120, 60, 120];
// Outside the static files' versioned folder, so that an upgrade leaves no old worker behind.
const WORKER = "/static/js/notification_worker.js";
const tag = location.pathname;
let notification;
let worker;
let isDue = false;

async function startWorker() {
  const registration = await navigator.serviceWorker.register(WORKER);
  const starting = registration.installing ?? registration.waiting;
  if (!registration.active) await new Promise((done) => (starting.onstatechange = () => registration.active && done()));
  return registration;
}

async function notify(body) {
  // Without renotify, one that replaces the last turn's would be silent.
  const options = { body, tag, renotify: true, ...(prefers("vibrate") && { vibrate: PATTERN }) };
  try {
    notification = new Notification(_("Your turn"), options);
    notification.onclick = () => window.focus();
  } catch {
    // A phone refuses the constructor.
    const registration = await (worker ??= startWorker());
    if (isDue) await registration.showNotification(_("Your turn"), options);
  }
}

export function startTurnAlert(tableName) {
  isDue = true;
  sound("turn");
  if (!document.hidden) {
    if (prefers("vibrate") && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(PATTERN);
  } else if (prefers("notify") && window.Notification?.permission === "granted") {
    // A hidden page may not vibrate, but its notification may. Failing that, the chime and the title remain.
    notify(tableName).catch(() => (worker = null));
  }
}

export function endTurnAlert() {
  if (!isDue) return;
  isDue = false;
  notification?.close();
  worker?.then(async (registration) => (await registration.getNotifications({ tag })).forEach((each) => each.close())).catch(() => {});
}
