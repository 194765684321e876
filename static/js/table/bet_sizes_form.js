// The fields in which a player types their own bet sizes. It is fetched when the Preferences dialog first opens.
import { keepSizes, POT, sizesFor, USUAL, written } from "./bet_sizes.js";
import { showShortcuts } from "./sizing.js";
import { _ } from "../shared/words.js";

const MAX_MULTIPLE = 100;
const [MIN_PERCENT, MAX_PERCENT] = [10, 1000];
// After the flop, a bare 0.5 or 2 counts pots, and a bare 33 is per cent.
const MAX_BARE_POTS = 5;

const editor = document.getElementById("bet-sizes");
const note = document.getElementById("bet-sizes-note");
const rows = [...editor.querySelectorAll("[data-stage]")];
const fieldsOf = (row) => [...row.querySelectorAll("input")];

function partOfPot(percent, size, typed) {
  if (percent >= MIN_PERCENT && percent <= MAX_PERCENT) return { size: percent === 100 ? POT : size };
  return { refusal: _("“{typed}” is not between {least}% and {most}% of the pot.", { typed, least: MIN_PERCENT, most: MAX_PERCENT }) };
}

function multiple(times, stage, typed) {
  if (times > MAX_MULTIPLE) return { refusal: _("“{typed}” is too large: the most is {most}×.", { typed, most: MAX_MULTIPLE }) };
  if (stage === "opening" && times < 2) return { refusal: _("“{typed}” is too small: a raise is to at least 2× the big blind.", { typed }) };
  return times > 1 ? { size: `${times}x` } : { refusal: _("“{typed}” is too small: a raise is to more than 1× the bet.", { typed }) };
}

function read(typed, stage) {
  // Normalising spells ½ out, with a slash of its own. The space keeps 1½ from becoming 11/2.
  const plain = typed.replace(/(\d)([¼-¾⅐-⅞])/, "$1 $2").normalize("NFKC").toLowerCase().replace("⁄", "/");
  const pot = ["pot", written(POT).toLowerCase()].find((word) => plain.endsWith(word)) ?? "";
  const text = plain.slice(0, plain.length - pot.length).trim();
  if (!text) return { size: pot && POT };
  const [, above, below] = text.match(/^([1-9]\d?) ?\/ ?([1-9]\d?)$/) ?? [];
  if (above) return partOfPot((100 * above) / below, `${above}/${below}`, typed);
  const [, digits, unit] = text.match(/^(\d{1,4}(?:[.,]\d{1,2})?|[.,]\d{1,2}) ?(%|[x×χ*]|bb|)$/) ?? [];
  const figure = Number(digits?.replace(",", "."));
  const isPart = unit === "%" || pot || (stage === "later" && !unit);
  if (digits && isPart) {
    const percent = unit === "%" || (!pot && figure > MAX_BARE_POTS) ? figure : Math.round(figure * 100);
    return partOfPot(percent, `${percent}%`, typed);
  }
  if (stage === "later") return { refusal: _("“{typed}” is not a part of the pot. Type one such as 33%, 1/2 or pot.", { typed }) };
  if (digits && (unit !== "bb" || stage === "opening")) return multiple(figure, stage, typed);
  return { refusal: _("“{typed}” is not a size. Type one such as 3x, 2.5x, 75% or pot.", { typed }) };
}

function tell(text, isRefusal = false) {
  note.textContent = text;
  note.classList.toggle("error", isRefusal);
  if (isRefusal) note.scrollIntoView({ block: "nearest" });
}

export function showSizes() {
  for (const row of rows) {
    const sizes = sizesFor(row.dataset.stage);
    fieldsOf(row).forEach((field, place) => {
      field.value = written(sizes[place]);
      field.removeAttribute("aria-invalid");
    });
  }
  tell("");
  editor.disabled = false;
}

editor.addEventListener("change", ({ target: field }) => {
  const row = field.closest("[data-stage]");
  const { stage } = row.dataset;
  const { size, refusal } = read(field.value.trim(), stage);
  field.setAttribute("aria-invalid", Boolean(refusal));
  if (refusal) return tell(refusal, true);
  keepSizes(stage, sizesFor(stage).map((kept, place) => (fieldsOf(row)[place] === field ? size : kept)));
  field.value = written(size);
  // The refusal of another field stays until that one is mended.
  if (!editor.querySelector("[aria-invalid=true]")) tell(_("Saved."));
  showShortcuts();
});

editor.addEventListener("focusin", ({ target }) => target.select?.());

document.getElementById("usual-sizes").addEventListener("click", () => {
  for (const [stage, sizes] of Object.entries(USUAL)) keepSizes(stage, sizes);
  showSizes();
  showShortcuts();
  tell(_("The usual sizes are back."));
});
