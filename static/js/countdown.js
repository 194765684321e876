// An element with data-countdown, in milliseconds from when it arrived, shows the time that is left.

const endings = new WeakMap();

export function showCountdowns() {
  for (const element of document.querySelectorAll("[data-countdown]")) {
    if (!endings.has(element)) endings.set(element, Date.now() + Number(element.dataset.countdown));
    const left = Math.max(0, Math.ceil((endings.get(element) - Date.now()) / 1000));
    const [hours, minutes, seconds] = [Math.floor(left / 3600), Math.floor(left / 60) % 60, left % 60];
    const padded = (number) => String(number).padStart(2, "0");
    const text = hours ? `${hours}:${padded(minutes)}:${padded(seconds)}` : `${minutes}:${padded(seconds)}`;
    if (element.textContent !== text) element.textContent = text;
  }
}

showCountdowns();
setInterval(showCountdowns, 250);
document.addEventListener("htmx:afterSettle", showCountdowns);
