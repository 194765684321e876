// What is off the screen, covered, too small to read or too small to tap, at the table.
() => {
  // A changed size has not reached the page's scripts yet.
  dispatchEvent(new Event("resize"));
  const own = document.getElementById("own")?.children ?? [];
  for (const part of own) part.style.pointerEvents = "auto";
  const faults = [];
  const shown = (selector) => [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const name = (each) => `${each.closest(".place")?.className ?? ""} ${each.className} “${each.textContent.trim()}”`;

  function check(element, [left, top, right, bottom]) {
    if (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight) return faults.push(`${name(element)} is off screen`);
    for (const x of [left, (left + right) / 2, right]) {
      for (const y of [top, (top + bottom) / 2, bottom]) {
        const hit = document.elementFromPoint(x, y);
        const isUnderOwnButton = hit?.matches(".who") && hit.parentElement.contains(element);
        if (!element.contains(hit) && !isUnderOwnButton) return faults.push(`${name(element)} is under ${name(hit)}`);
      }
    }
  }

  // A hand's cards may overlap each other and tuck behind their plate, as long as rank and suit show.
  for (const card of shown(".felt .card:not(.back, .space)")) {
    const { left, top } = card.getBoundingClientRect();
    const suit = getComputedStyle(card, "::after");
    const [x, y, size, em] = [suit.left, suit.top, suit.width, suit.fontSize].map(parseFloat);
    check(card, [left + x + 1, top + 0.25 * em, left + x + 0.85 * size, top + y + 0.85 * size]);
    if (em < 10) faults.push(`${name(card)} has an index of ${em}px`);
  }
  for (const element of shown(".chips > *, .wager, .chance, .pot, .side-pots, .wilds p, .place .tag")) {
    const { left, top, right, bottom, height } = element.getBoundingClientRect();
    check(element, [left + height / 4, top + height / 4, right - height / 4, bottom - height / 4]);
  }

  // Strips and prompts can leave the felt so little room that everything on it has to shrink.
  const stage = document.querySelector(".stage").getBoundingClientRect();
  const isSqueezed = stage.height < (stage.width > 500 ? 330 : 380);

  // Only a name of nothing but the widest letter may be cut short.
  for (const text of shown(".plate .name span")) {
    const isCut = text.scrollWidth > text.clientWidth || text.scrollHeight > text.clientHeight + 3;
    if (isCut && !/^W+$/.test(text.textContent)) faults.push(`${name(text)} is cut short`);
    if (!isSqueezed && parseFloat(getComputedStyle(text).fontSize) < 8.9) faults.push(`${name(text)} is too small`);
  }
  for (const chips of shown(".plate .chips > *")) {
    if (chips.getBoundingClientRect().right > chips.closest(".plate").getBoundingClientRect().right) faults.push(`${name(chips)} leaves its plate`);
  }

  // On an upright phone, a board of five takes most of the felt's width.
  const [board, ...otherBoards] = shown("#board > .cards");
  if (!isSqueezed && innerWidth < 500 && board?.children.length === 5) {
    const share = board.getBoundingClientRect().width / innerWidth;
    if (share < (otherBoards.length ? 0.36 : 0.6)) faults.push(`The board is only ${Math.round(100 * share)}% of the screen's width`);
  }

  // The result may say less, but what it says is whole, and it names every winner.
  for (const result of shown("#result:not(.open)")) {
    if (result.scrollHeight > result.clientHeight || result.scrollWidth > result.clientWidth) faults.push("The result is clipped");
    for (const winner of result.querySelectorAll("[data-won]")) {
      const [{ left, top, right, bottom } = {}] = winner.getClientRects();
      if (right) check(winner, [left + 2, top + 3, right - 2, bottom - 3]);
      else faults.push(`${name(winner)} is left out of the result`);
    }
  }

  // What belongs to different players, or to the middle, does not overlap at all.
  const pieces = shown(".felt :is(.held, .plate, .tag, .wager, .chance, .pot, .side-pots, .board > .cards, .wilds p, .caption)");
  const boxes = pieces.map((piece) => piece.getBoundingClientRect());
  boxes.forEach((a, n) => {
    if (a.left < stage.left || a.right > stage.right || a.top < stage.top || a.bottom > stage.bottom) faults.push(`${name(pieces[n])} leaves the stage`);
    boxes.slice(0, n).forEach((b, m) => {
      const depth = Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top);
      if (depth > 1 && pieces[n].closest(".place") !== pieces[m].closest(".place")) {
        faults.push(`${name(pieces[n])} touches ${name(pieces[m])} by ${Math.round(depth)}px`);
      }
    });
  });

  for (const control of shown(".dock :is(button, .button, input), .bar button, #prompts button")) {
    if (document.querySelector(".picker.open") && !control.closest(".picker")) continue;
    const { left, top, right, bottom, width, height } = control.getBoundingClientRect();
    check(control, [left + 5, top + 5, right - 5, bottom - 5]);
    if (Math.min(width, height) < 43.9) faults.push(`${name(control)} is ${width} by ${height}`);
    const isSpilling = control.scrollWidth > control.clientWidth + 1 || control.scrollHeight > control.clientHeight + 1;
    if (isSpilling && control.type !== "range") faults.push(`${name(control)} does not fit its text`);
  }
  const page = document.documentElement;
  if (page.scrollHeight > innerHeight || page.scrollWidth > innerWidth) faults.push("The page scrolls");
  for (const part of own) part.style.pointerEvents = "";
  return faults;
}
