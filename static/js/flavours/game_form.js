// A game's form, for hosts and in the admin: shows only the controls that apply, and keeps the preview up to date.
// The admin loads no catalogue of the site's, so the page supplies the two messages.
const preview = document.querySelector("#preview");
const dealAgain = document.querySelector("#deal-again");
const verdict = document.querySelector("#verdict");
const form = preview.closest("form");
const controls = form.elements;
let request;

const row = (name) => form.querySelector(`[name=${name}]`)?.closest(".form-row, .card-row, .field");

function showWhatApplies() {
  const kind = controls.kind.value;
  const isStud = kind === "stud";
  form.querySelector(".stud-only").hidden = row("follow").hidden = row("bring_in").hidden = !isStud;
  form.querySelector(".community-only").hidden = kind !== "community";
  row("ante").hidden = isStud && controls.bring_in.checked;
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
  if (name === "bring_in" && checked) controls.limit.value = "fixed limit";
  if (name === "limit" && value !== "fixed limit") controls.bring_in.checked = false;
  const mayNeedAnte = ["kind", "bring_in", "limit"].includes(name) && controls.kind.value === "stud";
  if (mayNeedAnte && Number(controls.ante.value) < 1) controls.ante.value = 1;
  if (name === "kind" && value !== "stud" && Number(controls.ante.value) === 1) controls.ante.value = 0;
}

function repeatVerdict() {
  const source = preview.querySelector("[data-verdict]");
  const text = source?.dataset.verdict ?? preview.textContent;
  if (verdict.textContent !== text) verdict.textContent = text;
  verdict.classList.toggle("error", !preview.querySelector(".example"));
}

async function refresh() {
  request?.abort();
  request = new AbortController();
  try {
    const options = { method: "POST", body: new FormData(form), redirect: "error", signal: request.signal };
    const response = await fetch(preview.dataset.url, options);
    if (response.status === 429) preview.textContent = preview.dataset.tooMany;
    else if (response.ok) preview.innerHTML = await response.text();
    else throw new Error(response.statusText);
  } catch (error) {
    if (error.name === "AbortError") return;
    preview.textContent = preview.dataset.failed;
  }
  repeatVerdict();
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
  repeatVerdict();
  // The Back button can put the answers back, under the preview that the page first had.
  addEventListener("pageshow", () => {
    if (performance.getEntriesByType("navigation")[0]?.type !== "back_forward") return;
    showWhatApplies();
    refresh();
  });
}
