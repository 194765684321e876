// Starts a new club's form in the founder's own time zone.

const zone = document.getElementById("founding").elements.time_zone;
const here = Intl.DateTimeFormat().resolvedOptions().timeZone;
const isOnOffer = [...zone.options].some((option) => option.value === here);
if (isOnOffer && !document.documentElement.hasAttribute("data-posted")) zone.value = here;
