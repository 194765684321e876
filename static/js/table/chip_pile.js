// <chip-pile n="1225"> draws that many chips, as stacks by denomination. Of a long number it draws the largest.

// Each denomination, with its colour and that of its edge spots.
const CHIPS = [
  [25e6, "#14857c", "#ffe08a"],
  [5e6, "#a8781c", "#22252b"],
  [1e6, "#aab3be", "#8d2431"],
  [5e5, "#7d1f35", "#ffe08a"],
  [1e5, "#e86aa6", "#fff"],
  [25e3, "#2f74dd", "#fff"],
  [5000, "#e8731a", "#fff"],
  [1000, "#f2c530", "#4a3410"],
  [500, "#8146cf", "#fff"],
  [100, "#272a31", "#fff"],
  [25, "#23a455", "#fff"],
  [5, "#d5303c", "#fff"],
  [1, "#f1ede2", "#2f62c4"],
];
const MAX_HEIGHT = 6;
const THICKNESS = 2.8;

function stacksOf(amount) {
  const stacks = [];
  let left = amount;
  for (const [value, ...colours] of CHIPS) {
    // One or two lone chips do not look like a bet, so they are changed for smaller ones.
    const isMeagre = !stacks.length && value > 1 && left < 1.3 * value;
    if (left < value || isMeagre) continue;
    stacks.push({ value, colours, count: Math.min(MAX_HEIGHT, Math.floor(left / value)) });
    left %= value;
  }
  return stacks;
}

// A chip is 20 wide, and seen from a chair.
function stack({ value, colours: [body, spots], count }, x, y) {
  let svg = `<ellipse cy="1.2" rx="10.8" ry="6.2" opacity=".4"/>`;
  for (let n = 0; n < count; n++) {
    const rim = `M-10 ${-n * THICKNESS}a10 5.6 0 0 0 20 0v-${THICKNESS}a10 5.6 0 0 1-20 0z`;
    const marks = (n % 2 ? [-8.6, -1.7, 5.6] : [-5.8, 2.6]).map((at) => {
      const below = (across) => (0.56 * Math.sqrt(100 - across ** 2) - n * THICKNESS).toFixed(1);
      return `M${at} ${below(at)}L${at + 3.2} ${below(at + 3.2)}v-${THICKNESS}L${at} ${below(at) - THICKNESS}z`;
    });
    svg += `<path d="${rim}" fill="${body}"/><path d="${marks.join("")}" fill="${spots}"/>
      <path d="${rim}" fill-opacity=".2" stroke="#000" stroke-opacity=".45" stroke-width=".5"/>`;
  }
  return `<g transform="translate(${x} ${y})" data-value="${value}" data-count="${count}">${svg}
    <g transform="translate(0 ${-count * THICKNESS})scale(1 .56)" fill="none" stroke="${spots}">
    <circle r="10" fill="${body}" stroke="#fff" stroke-opacity=".35" stroke-width=".6"/>
    <circle r="8.4" stroke-width="3" stroke-dasharray="3.6 5.2"/>
    <circle r="4.8" fill="#fff" fill-opacity=".2" stroke-width=".8"/></g></g>`;
}

class ChipPile extends HTMLElement {
  connectedCallback() {
    const stacks = stacksOf(Number(this.getAttribute("n"))).slice(0, this.closest(".pot") ? 5 : 3);
    // Two staggered rows, with the tallest stacks at the back.
    stacks.sort((a, b) => b.count - a.count);
    const behind = Math.ceil(stacks.length / 2);
    const drawn = stacks.map((each, n) => (n < behind ? stack(each, 11 + 20 * n, stacks.length > 1 ? 24 : 28) : stack(each, 21 + 20 * (n - behind), 31.5)));
    this.innerHTML = `<svg viewBox="0 0 ${12 + 10 * stacks.length} 38" aria-hidden="true">${drawn.join("")}</svg>`.replace(/>\s+</g, "><");
  }
}

customElements.define("chip-pile", ChipPile);
