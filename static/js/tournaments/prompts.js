// A tournament's prompts at the table: a rebuy, the add-on and deals. The server draws them, and this fetches and tells them.
import "../shared/patch.js";
import { isEdited } from "../shared/fields.js";
import { sound } from "../table/sounds.js";
import { say } from "../table/speech.js";
import { toast } from "../shared/toast.js";

const byId = (id) => document.getElementById(id);
const fire = (id, name) => byId(id)?.dispatchEvent(new Event(name));
const words = (element) => element.textContent.replace(/\s+/g, " ").trim();
const strip = byId("prompts");
const TOLD_ON_A_PHONE = /^tournament-(bounty-|deal-(declined|expired|void|made|with))/;
let stamp = "";
let said = [];

// The banner's stamp changes whenever this seat's prompts may have. It is empty while there can be none.
function refresh({ isForced }) {
  const before = stamp;
  stamp = byId("banner").dataset.prompts ?? "";
  if (stamp !== before || (isForced && (stamp || strip.children.length))) fire("prompts-source", "stale");
}

// The log is put away there. A screen reader is told every line of it as it is.
function tellOnAPhone(lines) {
  const news = lines.filter((line) => TOLD_ON_A_PHONE.test(line.dataset.event));
  if (news.length && !byId("log").offsetParent) toast(news.map((line) => words(line).replace(/\.?$/, ".")).join(" "), { isNews: true, isSilent: true });
}

document.body.addEventListener("noticed", () => refresh({ isForced: true }));

document.addEventListener("pushed", ({ detail: parts }) => {
  const part = (id) => parts.find((each) => each.id === id);
  refresh({ isForced: Boolean(part("felt")) });
  if (byId("deal").open && (part("result") || part("banner"))) fire("deal-recount", "recount");
  if (part("log") && !part("felt")) tellOnAPhone([...part("log").children]);
});

byId("prompts-source").addEventListener("htmx:afterSettle", () => {
  htmx.process(strip);
  if (!byId("rebuy")) strip.classList.remove("open");
  if (!byId("menu-deal")) byId("deal").close();
  if (!byId("deal-shares-body").children.length) byId("deal-shares").close();
  const sentences = [...strip.querySelectorAll("[data-say]")];
  const fresh = sentences.filter((each) => !said.includes(words(each)));
  said = sentences.map(words);
  say(fresh.map(words).join(" "));
  if (fresh.some((each) => each.matches("[data-urgent]"))) sound("turn");
});

// The site's answer to a button, or to the form that proposes a deal.
document.addEventListener("answered", ({ target, detail: { refusal } }) => {
  if (byId("deal").contains(target)) {
    byId("deal").close();
    byId("deal-body").replaceChildren();
  } else if (!refusal) putAway();
  if (refusal) toast(refusal);
  fire("prompts-source", "stale");
});

// Focus must not be left on a button that is about to go.
function putAway() {
  if (strip.contains(document.activeElement)) Object.assign(byId("controls"), { tabIndex: -1 }).focus({ preventScroll: true });
  strip.classList.remove("open");
}

document.addEventListener("click", ({ target }) => {
  if (!target.closest("[data-rebuy]")) return;
  if (strip.matches(".open")) return putAway();
  strip.classList.add("open");
  byId("rebuy").focus();
});

// A form that was left for the sake of a turn is still there.
byId("deal").addEventListener("opening", () => {
  const form = byId("deal-form");
  if (form && (form.matches("[data-typed]") || [...form.elements].some(isEdited))) return fire("deal-recount", "recount");
  byId("deal-body").replaceChildren();
  fire("deal-body", "wanted");
});
