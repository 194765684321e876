// What sticks out sideways or is too small to tap, on an ordinary page or in the open dialog.
() => {
  const faults = [];
  const dialog = document.querySelector("dialog[open]");
  const within = dialog ?? document.documentElement;
  const shown = (selector) => [...within.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const name = (each) => `${each.localName} ${each.className} “${(each.name || each.textContent).trim().slice(0, 40)}”`;

  for (const box of [within, ...shown(".example, .panel")]) {
    if (box.scrollWidth > box.clientWidth) faults.push(`${name(box)} is too wide`);
  }
  if (dialog) {
    const { left, top, right, bottom } = dialog.getBoundingClientRect();
    if (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight) faults.push("The dialog is off screen");
  }
  // A link in a sentence is as large as its words.
  for (const control of shown("button, .button, input, select, summary, .bar a")) {
    const { width, height } = (control.closest("label") ?? control).getBoundingClientRect();
    if (Math.min(width, height) < 43.9) faults.push(`${name(control)} is ${width} by ${height}`);
    if (control.matches("button, .button") && control.scrollWidth > control.clientWidth + 1 && !control.matches(".name")) {
      faults.push(`${name(control)} does not fit its text`);
    }
  }
  return faults;
}
