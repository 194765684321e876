// Shows each data-moment in the reader's own zone, in the form that its data-as names. The server gives the club's.

import { LOCALE } from "../shared/local_times.js";

const FORMS = {
  month: { month: "short" },
  day: { day: "numeric" },
  start: { weekday: "long", day: "numeric", month: "long", hour: "numeric", minute: "2-digit" },
};

function showDates() {
  for (const element of document.querySelectorAll("[data-moment]")) {
    element.textContent = new Date(element.dataset.moment).toLocaleString(LOCALE, FORMS[element.dataset.as]);
  }
}

showDates();
document.addEventListener("htmx:afterSwap", showDates);
