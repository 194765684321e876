// The page's one line for saying why something was not done, or for news. It covers nothing for long, and takes no focus.

const MIN_MS = 6000;
const READING_A_LETTER_MS = 80;
const line = Object.assign(document.createElement("p"), { id: "toast", className: "toast", role: "alert" });
let timer;

export function toast(text, { isNews = false, isSilent = false } = {}) {
  line.classList.toggle("news", isNews);
  line.ariaHidden = isSilent;
  // An open dialog covers the rest of the page, and silences it.
  const head = document.querySelector("dialog[open] .dialog-head");
  if (head) head.after(line);
  else (document.querySelector(".room .above") ?? document.body).append(line);
  line.textContent = text;
  clearTimeout(timer);
  timer = setTimeout(clearToast, Math.max(MIN_MS, text.length * READING_A_LETTER_MS));
}

export function clearToast() {
  line.remove();
}
