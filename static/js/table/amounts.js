// A typed amount of chips, read exactly as accounts/amounts.py reads it. What that refuses is NaN.
import { THOUSANDS } from "../shared/words.js";

const MAX_CHIPS = 1e9;
const GROUPED = /^(?:\d+|[1-9]\d{0,2}([,. '’_])\d{3}(?:\1\d{3})*)$/;
const SCALED = /^(\d+)(?:([.,])(\d{1,3}))? ?([km]?)$/;
const ZEROS = { "": 0, k: 3, m: 6 };

function scaled(text) {
  const [, whole, mark, fraction = "", scale] = text.match(SCALED) ?? [];
  // "1,500k" could mean two amounts.
  if (!whole || (fraction.length === 3 && mark === THOUSANDS)) return NaN;
  const digits = fraction.replace(/0+$/, "");
  return digits.length > ZEROS[scale] ? NaN : Number(whole + digits.padEnd(ZEROS[scale], "0"));
}

export function readChips(typed) {
  const text = typed.slice(0, 40).normalize("NFKC").trim().toLowerCase();
  const amount = GROUPED.test(text) ? Number(text.replace(/\D/g, "")) : scaled(text);
  return amount <= MAX_CHIPS ? amount : NaN;
}
