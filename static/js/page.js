// Every page but the table: live parts, dialogs, and times in the reader's own zone.
import "./countdown.js";
import "./dialogs.js";
import "./requests.js";
import { relay } from "./notices.js";
import { connect } from "./socket.js";

const WHEN = new Intl.DateTimeFormat(undefined, {
  weekday: "short", day: "numeric", month: "short", hour: "numeric", minute: "2-digit",
});

function showLocalTimes() {
  for (const time of document.querySelectorAll("time[datetime]")) time.textContent = WHEN.format(new Date(time.dateTime));
}

showLocalTimes();
document.addEventListener("htmx:afterSwap", showLocalTimes);

const topic = document.body.dataset.watch;
if (topic || document.getElementById("notices")) connect(`/ws/watch/${topic && `${topic}/`}`, { onMessage: relay });
