// Putting pushed fragments into the page, without costing the player anything that they were doing.
import { isPiece, putPiece } from "./pieces.js";
import { giveToStyles } from "./style_words.js";
import { _ } from "../shared/words.js";

giveToStyles("empty-log", _("Each hand is told here, move by move."));

const MAX_LOG_LINES = 300;
const byId = (id) => document.getElementById(id);

// The log follows the play until its reader scrolls up. Its box also shrinks by itself, as buttons appear below it.
const scroller = byId("log").parentElement;
let [isFollowing, lastTop] = [true, 0];
scroller.addEventListener("scroll", () => {
  const isAtEnd = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < 40;
  [isFollowing, lastTop] = [isAtEnd || (isFollowing && scroller.scrollTop >= lastTop), scroller.scrollTop];
});

// The same decision again, as after a reconnection, is left alone: a half-typed amount stays.
const isNews = ({ id, dataset }) => !dataset.keep || byId(id)?.dataset.keep !== dataset.keep;

function swapStyle(part) {
  if (part.hasAttribute("data-append")) return "beforeend";
  // A screen reader follows a live region only while the element itself stays.
  return part.hasAttribute("aria-live") ? "innerHTML" : "true";
}

// Focus on something replaced goes to what took its place. It never lands on a button that acts.
function keepFocus(parts) {
  const focused = document.activeElement;
  const id = parts.map((part) => part.id).find((id) => byId(id)?.contains(focused));
  return () => {
    if (!id || focused.isConnected || byId(id).contains(document.activeElement)) return;
    const isSame = (other) => other.textContent === focused.textContent;
    const twin = ["controls", "powers"].includes(id) ? null : [...byId(id).querySelectorAll(focused.tagName)].find(isSame);
    // A strip above the felt is gone once it is answered.
    const place = byId(byId(id).closest(".above") ? "controls" : id);
    if (!twin) place.tabIndex = -1;
    (twin ?? place).focus({ preventScroll: true });
  };
}

// Gives the whole parts that it swapped in.
export function swap(parts) {
  parts.filter(isPiece).forEach(putPiece);
  const news = parts.filter((part) => !isPiece(part) && isNews(part));
  const restoreFocus = keepFocus(news);
  for (const part of news) part.setAttribute("hx-swap-oob", part.getAttribute("hx-swap-oob") ?? swapStyle(part));
  htmx.swap(document.body, news.map((part) => part.outerHTML).join(""), { swapStyle: "none" });
  restoreFocus();
  while (byId("log").children.length > MAX_LOG_LINES) byId("log").firstElementChild.remove();
  if (isFollowing) scroller.scrollTop = scroller.scrollHeight;
  return news;
}
