// An element with data-countdown, in milliseconds from when it arrived, shows the time that is left.

// By element: the data-countdown that was last seen on it, and when that runs out.
const endings = new WeakMap();

export function showCountdowns() {
  for (const element of document.querySelectorAll("[data-countdown]")) {
    const { countdown } = element.dataset;
    if (endings.get(element)?.countdown !== countdown) endings.set(element, { countdown, at: Date.now() + Number(countdown) });
    const left = Math.max(0, Math.ceil((endings.get(element).at - Date.now()) / 1000));
    const [hours, minutes, seconds] = [Math.floor(left / 3600), Math.floor(left / 60) % 60, left % 60];
    const padded = (number) => String(number).padStart(2, "0");
    const text = hours ? `${hours}:${padded(minutes)}:${padded(seconds)}` : `${minutes}:${padded(seconds)}`;
    if (element.textContent !== text) element.textContent = text;
  }
}

showCountdowns();
setInterval(showCountdowns, 250);
for (const name of ["htmx:afterSettle", "patched"]) document.addEventListener(name, showCountdowns);
