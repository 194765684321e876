// The server's "something changed" comments become events for htmx, and a new seat's notice is followed.
import "./local_times.js";

const seatLink = () => document.querySelector("#notices [data-follow]")?.href;
let known = seatLink();

export function relay(text) {
  const name = text.match(/^<!--(changed|noticed)-->$/)?.[1];
  if (name) document.body.dispatchEvent(new Event(name));
}

document.addEventListener("htmx:afterSettle", () => {
  const link = seatLink();
  if (link && link !== known) location.assign(link);
  known = link;
});
