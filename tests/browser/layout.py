"""Whether what a player needs is on the screen, and not under something else."""

SIZES = {
    "small-phone": (360, 640),
    "phone": (390, 844),
    "phone-sideways": (844, 390),
    "tablet": (820, 1180),
    "desktop": (1440, 900),
}

_FAULTS = """() => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(".own * { pointer-events: auto }");
  document.adoptedStyleSheets = [sheet];
  const faults = [];
  const shown = (selector) => [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const name = (each) => `${each.closest(".place")?.className ?? ""} ${each.className} “${each.textContent.trim()}”`;

  function check(element, [left, top, right, bottom]) {
    if (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight)
      return faults.push(`${name(element)} is off screen`);
    for (const x of [left, (left + right) / 2, right]) {
      for (const y of [top, (top + bottom) / 2, bottom]) {
        const hit = document.elementFromPoint(x, y);
        if (!element.contains(hit)) return faults.push(`${name(element)} is under ${name(hit)}`);
      }
    }
  }

  // Cards may overlap each other and tuck behind their plate, as long as rank and suit show.
  for (const card of shown(".felt .card:not(.back, .space)")) {
    const { left, top } = card.getBoundingClientRect();
    const suit = getComputedStyle(card, "::after");
    const [x, y, size, em] = [suit.left, suit.top, suit.width, suit.fontSize].map(parseFloat);
    check(card, [left + x + 1, top + 0.25 * em, left + x + 0.85 * size, top + y + 0.85 * size]);
    if (em < 10) faults.push(`${name(card)} has an index of ${em}px`);
  }
  for (const element of shown(".chips b, .wager, .pot, .side-pots, .wilds p, .place .tag")) {
    const { left, top, right, bottom, height } = element.getBoundingClientRect();
    check(element, [left + height / 4, top + height / 4, right - height / 4, bottom - height / 4]);
  }
  for (const control of shown(".dock :is(button, input), .bar button")) {
    const { left, top, right, bottom, width, height } = control.getBoundingClientRect();
    check(control, [left + 5, top + 5, right - 5, bottom - 5]);
    if (Math.min(width, height) < 43.9) faults.push(`${name(control)} is ${width} by ${height}`);
    if (control.scrollWidth > control.clientWidth + 1) faults.push(`${name(control)} does not fit its text`);
  }
  const page = document.documentElement;
  if (page.scrollHeight > innerHeight || page.scrollWidth > innerWidth) faults.push("The page scrolls");
  return faults;
}"""


def layout_faults(page):
    return page.evaluate(_FAULTS)
