// A tournament's form: the browser's time zone, the games' seat limit, and the structure's tools.

const form = document.getElementById("terms");
const { game, start, time_zone: zone } = form.elements;
const seats = form.elements.table_size ?? form.elements.least_players;
const places = [...form.querySelectorAll("#own-list select")];
const OWN_LIST = "mix:own";
const QUARTER_HOUR_MS = 15 * 60_000;
const DECIDE_LATE_REGISTRATION = ["late_levels", "shares", "least_players", "most_players", "table_size", "bots_fill", "has_rebuys", "has_add_on"];
const MARKED_IN_THE_LEVELS = ["late_levels", "rebuy_levels", "has_rebuys", "has_add_on"];
const MAX_SENT_BYTES = 512 * 1024;
const CHOOSING_MS = 400;
let redrawing;

function suggestStart() {
  const here = Intl.DateTimeFormat().resolvedOptions().timeZone;
  if ([...zone.options].some(({ value }) => value === here)) zone.value = here;
  const soon = new Date(Math.ceil(Date.now() / QUARTER_HOUR_MS + 2) * QUARTER_HOUR_MS);
  // Swedish writes a date and time as the field wants them.
  start.value = soon.toLocaleString("sv", { timeZone: zone.value }).replace(" ", "T").slice(0, 16);
}

function limitSeats() {
  const chosen = game.value === OWN_LIST ? [game, ...places] : [game];
  seats.max = Math.min(...chosen.map((select) => select.selectedOptions[0].dataset.seats));
  if (!seats.disabled && Number(seats.value) > Number(seats.max)) seats.value = seats.max;
}

// A Sit & Go says what its first level's stakes are in the chosen game.
function showFirstStakes() {
  const hint = document.getElementById("id_minutes_helptext");
  if (hint) hint.textContent = game.selectedOptions[0].dataset.hint ?? "";
}

// Levels that name their games decide what is played, so the choice above them follows.
function followLevels() {
  const named = document.getElementById("structure")?.dataset.games;
  if (!named) return;
  const values = JSON.parse(named);
  for (const select of [game, ...places]) select.value = values[select.name] ?? "";
  limitSeats();
}

function showResult(within, ...selectors) {
  const found = selectors.map((selector) => within.querySelector(selector)).find(Boolean);
  if (!found) return;
  if (found.tabIndex < 0) found.tabIndex = -1;
  found.focus({ preventScroll: true });
  found.scrollIntoView({ block: "center" });
}

// Only this part and the first level’s stakes are replaced, so that a click or a keystroke in the rest of the structure is not lost.
function refresh(part) {
  const source = document.querySelector(part);
  if (source) htmx.ajax("post", location.pathname, { source, target: part, select: part, values: { tool: "show" } });
}

form.addEventListener("change", ({ target }) => {
  const isGame = target === game || places.includes(target);
  if (isGame) limitSeats();
  if (isGame) showFirstStakes();
  if (isGame || target.name === "antes") document.getElementById("tool-follow")?.click();
  if (target.name === "row_game") {
    // The arrow keys change a select at every press, and an early answer would put it back.
    clearTimeout(redrawing);
    redrawing = setTimeout(refresh, CHOOSING_MS, "#structure");
  }
  if (["stack", "generate-entrants"].includes(target.name)) refresh("#structure-summary");
  if (MARKED_IN_THE_LEVELS.includes(target.name)) refresh("#ladder");
  if (target.type !== "file" || !target.files.length) return;
  // The first part is enough for the site to say what is wrong with a file that it would not take whole.
  const [file] = target.files;
  if (file.size > MAX_SENT_BYTES) {
    const part = new DataTransfer();
    part.items.add(new File([file.slice(0, MAX_SENT_BYTES)], file.name));
    target.files = part.files;
  }
  document.getElementById("tool-import").click();
});

form.addEventListener("input", ({ target }) => {
  if (!DECIDE_LATE_REGISTRATION.includes(target.name)) return;
  document.getElementById("late-warning")?.dispatchEvent(new Event("recheck"));
});

// Inside the structure, Enter runs the tool at hand instead of saving the event.
form.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !event.target.matches("#structure input:not([type=file])")) return;
  event.preventDefault();
  event.target.closest(".tool")?.querySelector("button").click();
});

// A tool's answer holds a draft that is saved nowhere, so upgrade.js must not reload this page.
form.addEventListener("htmx:beforeRequest", () => form.toggleAttribute("data-posted", true));

form.addEventListener("htmx:afterSettle", ({ target, detail }) => {
  followLevels();
  if (document.querySelector("#structure[data-custom]") && target.id === "structure") target.closest("details").open = true;
  if (["follow", "show", "warn"].includes(detail.requestConfig.parameters.tool)) return;
  showResult(target, ".tool [aria-invalid=true]", ".tool .error", "[data-added]", ".faulty input:not([type=hidden])");
  if (detail.requestConfig.parameters.tool.startsWith("preset:")) return;
  if (!target.contains(document.activeElement) || document.activeElement.closest("details:not([open])")) {
    showResult(target, "#structure-news", "#tool-edit");
  }
});

followLevels();
if (start && !start.value && form.matches("[data-blank]")) suggestStart();
showResult(form, "[aria-invalid=true]:enabled", ".tool .error", ".faulty input:not([type=hidden])", "#structure-news", ".error");
