// If what the visitor asks for fails, they are told why. htmx by itself shows no error.
import { clearToast, toast } from "./toast.js";
import { _ } from "./words.js";

// A live part that fails to refresh itself is fetched again, and is not worth a message.
const isAskedFor = ({ requestConfig: { verb, elt } }) => verb !== "get" || elt.matches("[data-asked-for]");

// Each of the site's error pages gives its cause in its heading and first paragraph. A proxy's does not.
function reasonIn({ response, status }) {
  const page = new DOMParser().parseFromString(response, "text/html");
  const [heading, cause] = ["main h1", "main h1 + p"].map((selector) => page.querySelector(selector)?.textContent);
  if (heading) return `${heading}. ${cause ?? ""}`;
  return status === 413 ? _("That is too large to send.") : _("The site did not answer. Please try again in a moment.");
}

function on(name, listener) {
  document.addEventListener(`htmx:${name}`, ({ detail }) => isAskedFor(detail) && listener(detail));
}

on("beforeSend", clearToast);
on("sendError", () => toast(_("Not sent: there is no connection.")));
on("responseError", ({ xhr }) => toast(reasonIn(xhr)));

// The browser follows a redirect to the log-in unseen, and htmx would put that whole page into this one.
document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (!detail.shouldSwap || !/^<!doctype/i.test(detail.serverResponse)) return;
  detail.shouldSwap = false;
  if (isAskedFor(detail)) toast(_("You are no longer logged in. Reload the page."));
});
