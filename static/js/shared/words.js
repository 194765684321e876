// The scripts' messages and numbers, in the page's language. The page has loaded Django's catalogue of them.

const { lang: LANGUAGE, dataset } = document.documentElement;
export { LANGUAGE };
export const [THOUSANDS, DECIMAL_MARK] = dataset.marks;

// As the server writes it: a browser's own Spanish leaves the mark out of 1.500.
export const number = (value) => value.toLocaleString("en").replace(/[,.]/g, (mark) => (mark === "," ? THOUSANDS : DECIMAL_MARK));

function fill(message, values = {}) {
  return message.replace(/\{(\w+)\}/g, (_match, name) => (typeof values[name] === "number" ? number(values[name]) : values[name]));
}

export function _(message, values) {
  return fill(django.gettext(message), values);
}

export function pgettext(context, message, values) {
  return fill(django.pgettext(context, message), values);
}

export function ngettext(singular, plural, count, values) {
  return fill(django.ngettext(singular, plural, count), { count, ...values });
}
