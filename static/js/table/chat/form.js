// Writing a message. It stays in the field until the site has taken it.
import { _ } from "../../shared/words.js";
import { follow, merge } from "./lines.js";

const byId = (id) => document.getElementById(id);
const [form, field, counter] = ["chat-form", "chat-text", "chat-count"].map(byId);
const most = Number(byId("chat").dataset.most);
const limit = counter.textContent;
let sent = "";

function count() {
  const { length } = [...field.value];
  counter.textContent = length > most * 0.75 ? _("{length} of {most} characters", { length, most }) : limit;
  counter.classList.toggle("error", length > most);
  field.setAttribute("aria-invalid", length > most);
}

field.addEventListener("input", () => {
  count();
  byId("chat-outcome").replaceChildren();
});

// Typed with the focus left on Send, the next message would be taken for the table's shortcuts.
form.querySelector("button").addEventListener("click", () => field.focus());
form.addEventListener("htmx:beforeRequest", () => (sent = field.value));

form.addEventListener("said", () => {
  // Whatever was typed while it was on its way is the start of the next message.
  if (field.value.startsWith(sent)) field.value = field.value.slice(sent.length);
  count();
  follow();
  merge(byId("chat-push").children);
});
