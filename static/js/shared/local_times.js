// Shows each <time> in the reader's own zone.

const WHEN = new Intl.DateTimeFormat(undefined, {
  weekday: "short", day: "numeric", month: "short", year: "numeric", hour: "numeric", minute: "2-digit",
});

function showLocalTimes() {
  for (const time of document.querySelectorAll("time[datetime]")) time.textContent = WHEN.format(new Date(time.dateTime));
}

showLocalTimes();
document.addEventListener("htmx:afterSwap", showLocalTimes);
