// Stops a double tap, or an impatient second one, from sending a request twice. The admin loads this too.

const DOUBLE_TAP_MS = 450;
const FINGER_PX = 40;
// A download, or the browser's Stop button, ends a submission and tells the page nothing.
const MAX_WAIT_MS = 10_000;
const submittedAt = new Map();
let press = {};
let firstTap = { timeStamp: -Infinity };

const submits = (button) => button.form && button.type === "submit";

// Safari on a phone does not count taps as it counts clicks.
function isSecondTap({ detail }) {
  const isNear = Math.hypot(press.clientX - firstTap.clientX, press.clientY - firstTap.clientY) < FINGER_PX;
  return press.timeStamp - firstTap.timeStamp < DOUBLE_TAP_MS && (detail > 1 || (press.pointerType === "touch" && isNear));
}

addEventListener("pointerdown", (event) => (press = event), { capture: true });

// The second tap is dropped whatever it lands on: by then a dialog may have closed, or the next row moved up.
addEventListener(
  "click",
  (event) => {
    // A key or a script makes no pointer event, and a label passes its own click on.
    if (!event.detail || press === firstTap) return;
    if (isSecondTap(event)) {
      event.preventDefault();
      event.stopImmediatePropagation();
      return;
    }
    const button = event.target.closest("button, input[type=submit]");
    if (button && (submits(button) || button.matches("[hx-post], [data-open]"))) firstTap = press;
  },
  { capture: true },
);

// What a form would send, with the button that was pressed. FormData takes a button only from Safari 16.4.
export function entriesOf(form, button) {
  return [...new FormData(form), ...(button?.name ? [[button.name, button.value]] : [])];
}

// A form that has been corrected, or another of its buttons, is a new request and goes at once.
document.addEventListener("submit", (event) => {
  const { target: form, submitter, timeStamp } = event;
  if (event.defaultPrevented || form.getAttribute("method")?.toLowerCase() !== "post") return;
  // A page that refreshes itself gets a new token each time.
  const entries = entriesOf(form, submitter).filter(([name]) => name !== "csrfmiddlewaretoken");
  const address = submitter?.getAttribute("formaction") ?? form.getAttribute("action");
  const request = JSON.stringify([address, entries.map(([name, value]) => [name, value.name ?? value])]);
  if (timeStamp - (submittedAt.get(request) ?? -Infinity) < MAX_WAIT_MS) event.preventDefault();
  else submittedAt.set(request, timeStamp);
});

// The Back button can bring this page back as it was left.
addEventListener("pageshow", ({ persisted }) => persisted && submittedAt.clear());

// htmx would queue the repeat, and send it after the answer. hx-sync marks a part that wants otherwise.
document.addEventListener("htmx:confirm", (event) => {
  const { elt, verb } = event.detail;
  if (verb !== "get" && elt.matches(".htmx-request") && !elt.closest("[hx-sync]")) event.preventDefault();
});
