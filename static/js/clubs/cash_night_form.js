// A cash night's form is long: after a refusal, this brings the first fault into view.
const fault = document.querySelector("#terms :is([aria-invalid=true], .error)");
fault?.closest("details")?.toggleAttribute("open", true);
fault?.scrollIntoView({ block: "center" });
fault?.focus({ preventScroll: true });
