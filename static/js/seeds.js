// This browser's part in each shuffle: a fresh seed for every hand, revealed only to a closed list with its hash in it.
// Seeds and pledges are stored, so that a reload or a second tab keeps them.
import { sha256 } from "./sha256.js";

const KEPT_MS = 24 * 3600 * 1000;
const PREFIX = "deal:";
const table = `${PREFIX}${location.pathname}:`;
const memory = new Map();

function stored() {
  try {
    for (const [key, text] of Object.entries(localStorage)) {
      if (!key.startsWith(PREFIX)) continue;
      const value = JSON.parse(text);
      if (Date.now() - value.at > KEPT_MS) localStorage.removeItem(key);
      else if (key.startsWith(table)) memory.set(key, value);
    }
  } catch {
    // Storage is turned off: this page's own memory will do.
  }
  return [...memory.values()];
}

function store(name, fields) {
  const value = { ...fields, name, at: Date.now() };
  memory.set(table + name, value);
  try {
    localStorage.setItem(table + name, JSON.stringify(value));
  } catch {
    // As above.
  }
  return value;
}

function forget({ name }) {
  memory.delete(table + name);
  try {
    localStorage.removeItem(table + name);
  } catch {
    // As above.
  }
}

const unused = (hand) => stored().filter((each) => each.hand === hand && !each.root);

function freshSeed(hand) {
  const seed = [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  return store(sha256(seed), { hand, seed });
}

// What the table promised before `hand`: its root, hashes and streets, with this browser's seed if that was listed.
export const pledgeFor = (hand) => stored().find((each) => each.hand === hand && each.root);

// The message that answers a pledge. The first pledge for a hand is the one that counts.
export function answer({ hand: digits, root, hashes, streets }) {
  const hand = Number(digits);
  let pledge = pledgeFor(hand);
  if (root && !pledge) {
    const own = unused(hand).find(({ name }) => hashes.split(" ").includes(name));
    pledge = store(hand, { hand, root, hashes, streets, seed: own?.seed });
  }
  // A hand's number is never used twice, so nothing older can be asked for again.
  for (const each of stored()) if (each.root ? each.hand < hand - 2 : each.hand < hand + Boolean(root)) forget(each);
  const next = root ? hand + 1 : hand;
  const { name: hash } = unused(next)[0] ?? freshSeed(next);
  const isSame = pledge?.root === root && pledge?.hashes === hashes;
  return { do: "seed", hand: next, hash, seed: (isSame && pledge?.seed) || "" };
}
