// An htmx swap that changes only what differs, so typing, focus, scrolling and open dialogs all survive.
// Each top-level element of the answer patches the page's element with that id. data-fixed is left alone.

function isSameThing(old, fresh) {
  if (old.nodeName !== fresh.nodeName || old.id !== fresh.id) return false;
  // A countdown runs from when its element arrived.
  return old.dataset?.countdown === fresh.dataset?.countdown;
}

function patch(old, fresh) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.data !== fresh.data) old.data = fresh.data;
  } else if (!old.hasAttribute("data-fixed") && !old.isEqualNode(fresh)) {
    for (const name of old.getAttributeNames()) if (name !== "open" && !fresh.hasAttribute(name)) old.removeAttribute(name);
    for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
    patchChildren(old, fresh);
  }
}

function patchChildren(parent, fresh) {
  const unused = new Set(parent.childNodes);
  const wanted = [...fresh.childNodes].map((child) => {
    for (const old of unused) {
      if (!isSameThing(old, child)) continue;
      unused.delete(old);
      patch(old, child);
      return old;
    }
    return child;
  });
  for (const old of unused) old.remove();
  // Moving an element resets its scrolling and its focus, so the elements are put in order first, and text around them.
  const elements = wanted.filter((child) => child.nodeType === Node.ELEMENT_NODE);
  let element = parent.firstElementChild;
  for (const child of elements) {
    if (child === element) element = element.nextElementSibling;
    else parent.insertBefore(child, element);
  }
  let following = null;
  for (const child of wanted.reverse()) {
    const isPlaced = child.parentNode === parent && child.nextSibling === following;
    if (child.nodeType !== Node.ELEMENT_NODE && !isPlaced) parent.insertBefore(child, following);
    following = child;
  }
}

htmx.defineExtension("patch", {
  handleSwap(style, _target, answer) {
    if (style !== "patch") return false;
    const focused = document.activeElement;
    for (const fresh of [...answer.children]) {
      const old = document.getElementById(fresh.id);
      if (old) patchChildren(old, fresh);
    }
    if (focused !== document.activeElement && focused.isConnected) focused.focus({ preventScroll: true });
    return [];
  },
});

// A page that comes back into view reconnects, and that refreshes it.
document.getElementById("live")?.addEventListener("htmx:beforeRequest", (event) => {
  if (document.hidden) event.preventDefault();
});
