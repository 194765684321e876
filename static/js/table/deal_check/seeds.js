// This browser's part in each shuffle: a fresh seed for every hand, revealed only to a closed list with its hash in it.
// Seeds and pledges are stored, so that a reload or a second tab keeps them.
import { sha256 } from "../../../vendor/js-sha256-1.1.0/sha256.min.mjs";

const KEPT_MS = 24 * 3600 * 1000;
const NEAR_HANDS = 2;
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

// What the table promised before `hand`: its root, hashes, streets and game, with this browser's seed if that was listed.
export const pledgeFor = (hand) => stored().find((each) => each.hand === hand && each.root);

// A server that has the seeds knows the deal, and could pledge deck after deck until it liked one.
// So a seed proves a shuffle only if it is the first revealed since this browser was last dealt a hand.
const tries = () => stored().find(({ name }) => name === "tries") ?? { count: 0, dealt: [] };

export function dealtInto(hand) {
  const { dealt } = tries();
  if (!dealt.includes(hand)) store("tries", { count: 0, dealt: [...dealt, hand].slice(-4 * NEAR_HANDS) });
}

// The message that answers a pledge. The first pledge for a hand is the one that counts, unless its game changes.
export function answer({ hand: digits, root, hashes, streets, game }) {
  const hand = Number(digits);
  let pledge = pledgeFor(hand);
  if (root && (!pledge || (pledge.game && pledge.game !== game))) {
    const own = unused(hand).find(({ name }) => hashes.split(" ").includes(name));
    const { count, dealt } = tries();
    pledge = store(hand, { hand, root, hashes, streets, game, seed: own?.seed, isFirstTry: !count });
    if (own) store("tries", { count: count + 1, dealt });
  }
  const next = root ? hand + 1 : hand;
  // Pledges far ahead go too: a site that is restored from a backup uses their numbers again.
  for (const each of stored()) if (each.root ? Math.abs(each.hand - hand) > NEAR_HANDS : each.hand < next) forget(each);
  const { name: hash } = unused(next)[0] ?? freshSeed(next);
  const isSame = pledge?.root === root && pledge?.hashes === hashes;
  return { do: "seed", hand: next, hash, seed: (isSame && pledge?.seed) || "" };
}
