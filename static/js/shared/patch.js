// An htmx swap by Idiomorph, which changes only what differs, so typing, focus, scrolling and open dialogs all survive.
// Each top-level element of the answer patches the page's element with that id. data-fixed is left alone.
import { isEdited } from "./fields.js";

const callbacks = {
  beforeNodeMorphed: (old) => !old.hasAttribute?.("data-fixed"),
  // Whether a dialog is open, and what is in a field, is the reader's to say.
  beforeAttributeUpdated(name, element, change) {
    if (name === "open") return change !== "remove";
    return !(["value", "checked"].includes(name) && isEdited(element));
  },
};

export function patch(fresh) {
  const old = document.getElementById(fresh.id);
  if (old) Idiomorph.morph(old, [...fresh.childNodes], { morphStyle: "innerHTML", callbacks });
}

htmx.defineExtension("patch", {
  handleSwap(style, _target, answer) {
    if (style !== "patch") return false;
    for (const fresh of [...answer.children]) patch(fresh);
    return [];
  },
});

// A page that comes back into view reconnects, and that refreshes it.
document.querySelector("#live, #listing")?.addEventListener("htmx:beforeRequest", (event) => {
  if (document.hidden) event.preventDefault();
});
