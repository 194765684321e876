// The admin's flavour form: shows only the controls that apply, and keeps the preview up to date.
const form = document.querySelector("#flavour_form");
const preview = document.querySelector("#preview");
const dealAgain = document.querySelector("#deal-again");
const controls = form.elements;
let request;

const row = (name) => form.querySelector(`.form-row.field-${name}`);

function showWhatApplies() {
  const isStud = controls.kind.value === "stud";
  form.querySelector(".stud-only").hidden = row("follow").hidden = !isStud;
  form.querySelector(".community-only").hidden = isStud;
  for (let card = 1; row(`card_${card}`); card++) row(`card_${card}`).hidden = card > Number(controls.stud_cards.value);
  const deals = [...form.querySelectorAll("select[name^=deal_]")];
  const last = deals.findLastIndex((deal) => deal.value);
  deals.forEach((deal, index) => (row(deal.name).hidden = index > last + 1));
}

// One choice often implies another.
function keepInStep({ name, value, checked }) {
  if (name === "follow" && value) form.querySelector(`[name=wild][value="${value}"]`).checked = true;
  if (name === "wild" && !checked && controls.follow.value === value) controls.follow.value = "";
  if (name === "stud_cards") controls[`bet_${value}`].checked = true;
  if (name === "kind" && Number(controls.ante.value) <= 1) controls.ante.value = value === "stud" ? 1 : 0;
}

async function refresh() {
  request?.abort();
  request = new AbortController();
  try {
    const options = { method: "POST", body: new FormData(form), redirect: "error", signal: request.signal };
    const response = await fetch(preview.dataset.url, options);
    if (!response.ok) throw new Error(response.statusText);
    preview.innerHTML = await response.text();
  } catch (error) {
    if (error.name !== "AbortError") preview.textContent = "The preview could not be loaded. Saving still checks the game.";
  }
}

// Staff who may only view a flavour get no controls.
if (controls.kind) {
  form.addEventListener("change", ({ target }) => {
    if (["name", "blurb", "is_enabled"].includes(target.name)) return;
    keepInStep(target);
    showWhatApplies();
    refresh();
  });
  dealAgain.addEventListener("click", refresh);
  dealAgain.hidden = false;
  showWhatApplies();
}
