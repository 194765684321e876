// Keeps the page in step with a game that changes: the felt's layout, and the dialogs of rules and rankings.
const byId = (id) => document.getElementById(id);
let shownRules = byId("game").dataset.rules;

// After every push, before anything is measured.
export function followGame() {
  const { hold, stud, powers, rules } = byId("game").dataset;
  const felt = byId("felt");
  if (!felt.matches(`.hold-${hold}`)) felt.className = felt.className.replace(/hold-\d/, `hold-${hold}`);
  felt.classList.toggle("stud", stud !== undefined);
  document.body.classList.toggle("with-powers", powers !== undefined);
  if (rules === shownRules) return;
  shownRules = rules;
  htmx.ajax("GET", byId("rules-body").dataset.address, "#rules-body").catch(askAgain);
}

// After a failure, the next push asks again. htmx does not count an error page as one.
const askAgain = () => (shownRules = "");
document.addEventListener("htmx:responseError", ({ detail }) => detail.target.id === "rules-body" && askAgain());
