// Choices that this browser keeps. With its storage turned off, they last as long as the page.

const thisPage = new Map();

export function remember(key, value) {
  thisPage.set(key, String(value));
  try {
    localStorage.setItem(key, value);
  } catch {}
}

export function recallText(key) {
  try {
    return localStorage.getItem(key) ?? thisPage.get(key);
  } catch {
    return thisPage.get(key);
  }
}

export const recall = (key, usually = false) => (recallText(key) ?? String(usually)) === "true";
