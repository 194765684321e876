// Every page but the table: live parts, dialogs, and times in the reader's own zone.
import "./dialogs.js";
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
if (topic) {
  connect(`/ws/watch/${topic}/`, {
    onMessage(text) {
      if (text === "<!--changed-->") document.body.dispatchEvent(new Event("changed"));
    },
  });
}
