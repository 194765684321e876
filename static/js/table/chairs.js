// What a screen reader gets from the chairs beyond their markup.
import { _ } from "../shared/words.js";
import { say, sentences } from "./speech.js";

const nameIn = (part) => part.closest(".chair").querySelector(".name span").textContent;
let lastSaid = "";

function nameButtons() {
  for (const button of document.querySelectorAll(".chair .who:not([aria-label])")) {
    button.setAttribute("aria-label", _("About {name}", { name: nameIn(button) }));
    button.setAttribute("aria-haspopup", "dialog");
  }
}

function sayChances() {
  const chances = [...document.querySelectorAll(".chair .chance .spoken")];
  const text = sentences(chances.map((chance) => `${nameIn(chance)}: ${chance.textContent}`));
  if (text !== lastSaid) say(text);
  lastSaid = text;
}

document.addEventListener("pushed", nameButtons);
document.addEventListener("pushed", sayChances);
nameButtons();
