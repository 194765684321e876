// Shows each <time> in the reader's own zone.
import { LANGUAGE } from "./words.js";

// The page's language, with the browser's region for it: British and American English order a date differently.
const REGIONAL = navigator.languages.find((tag) => tag.startsWith(`${LANGUAGE}-`)) ?? LANGUAGE;
// The others have a 24-hour clock, as the server writes them. "μ.μ." would also double a sentence's full stop.
export const LOCALE = LANGUAGE === "en" ? REGIONAL : new Intl.Locale(REGIONAL, { hourCycle: "h23" });
const WHEN = new Intl.DateTimeFormat(LOCALE, {
  weekday: "short", day: "numeric", month: "short", year: "numeric", hour: "numeric", minute: "2-digit",
});

function showLocalTimes() {
  for (const time of document.querySelectorAll("time[datetime]")) time.textContent = WHEN.format(new Date(time.dateTime));
}

showLocalTimes();
for (const name of ["htmx:afterSwap", "patched"]) document.addEventListener(name, showLocalTimes);
