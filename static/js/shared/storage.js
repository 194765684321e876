// Choices that this browser keeps. With its storage turned off, they last as long as the page.

export function remember(key, isOn) {
  try {
    localStorage.setItem(key, isOn);
  } catch {}
}

export function recall(key, usually = false) {
  try {
    return (localStorage.getItem(key) ?? String(usually)) === "true";
  } catch {
    return usually;
  }
}
