// What a player must not miss, although a phone hides the log and a change of seat redraws it.
import { sound } from "./sounds.js";
import { toast } from "../shared/toast.js";
import { _ } from "../shared/words.js";

const OF_A_SEAT = {
  "queued seated": _("Your seat is ready."),
  "queued watching": _("You are no longer waiting for a seat."),
  "seated watching": document.body.matches(".for-chips") ? _("You no longer have a seat.") : _("You no longer have a seat. Any chips are back in your credits."),
};

const roleNow = () => ["seated", "queued", "watching"].find((name) => document.getElementById("felt").classList.contains(name));
let role = roleNow();

// After each push to a cash table. `lines` are the log's new elements.
export function tellNews(lines) {
  const change = OF_A_SEAT[`${role} ${roleNow()}`];
  role = roleNow();
  if (change) toast(change, { isNews: true });
  if (change && role === "seated") sound("turn");
  const isLogHidden = !document.getElementById("log").offsetParent;
  const ruling = isLogHidden && !document.querySelector("dialog.host[open]") && lines.findLast((line) => /^(host-|choice-timed-out)/.test(line.dataset.event));
  // The strip that asks them to accept says as much, and covers no cards.
  const isAsked = ruling && /^host-set-(games|house-rules)/.test(ruling.dataset.event) && document.getElementById("accept-stakes");
  // A screen reader is told every line of the log as it is.
  if (ruling && !isAsked) toast(`${ruling.textContent}.`, { isNews: true, isSilent: true });
}
