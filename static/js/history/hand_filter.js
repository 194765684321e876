// The filter's days are the reader's own. On a wide screen there is room to keep it open.
const form = document.getElementById("filter");

if (form) {
  form.elements.zone.value = Intl.DateTimeFormat().resolvedOptions().timeZone;
  if (matchMedia("(min-width: 700px)").matches) form.closest("details").open = true;
}
