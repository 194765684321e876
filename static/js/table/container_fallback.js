// Stands in for the felt's container queries and units, which Safari has only from version 16.
// An iPhone 6s, 7 or first SE stays on Safari 15.

const CONTAINER_RULE = /^@container stage (.+) \{\n([^]*?)^\}/gm;
const stage = document.querySelector(".stage");

// The style sheets ask only for upper limits, joined by `or`.
function holds(query, { width, height }) {
  const measures = { "aspect-ratio": width / height, height, width };
  return [...query.matchAll(/\(max-([a-z-]+): ([\d.]+)/g)].some(([, name, limit]) => measures[name] <= limit);
}

// The browser has dropped these rules, so each is read from its file again, and added as a media rule to switch.
async function restoreRules(sheet) {
  const text = await (await fetch(sheet.href)).text();
  return [...text.matchAll(CONTAINER_RULE)].map(([, query, rules]) => {
    const index = sheet.insertRule(`@media not all { ${rules} }`, sheet.cssRules.length);
    return { query, media: sheet.cssRules[index].media };
  });
}

async function standIn() {
  const rules = [];
  function fit() {
    const size = stage.getBoundingClientRect();
    stage.style.setProperty("--stage-width", `${size.width}px`);
    stage.style.setProperty("--stage-height", `${size.height}px`);
    for (const { query, media } of rules) media.mediaText = holds(query, size) ? "all" : "not all";
  }
  new ResizeObserver(fit).observe(stage);
  const sheets = [...document.styleSheets].filter(({ href }) => href?.startsWith(location.origin));
  rules.push(...(await Promise.all(sheets.map(restoreRules))).flat());
  fit();
}

if (stage && !CSS.supports("container-type", "size")) standIn();
