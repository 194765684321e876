// A live page: its parts are pushed, and it fetches the rest again when the server's stamp is no longer its own.
import { patch } from "./patch.js";

const RETRY_MS = 5000;

const ownStamp = () => document.getElementById("stamp")?.dataset.stamp;
const refetch = () => document.body.dispatchEvent(new Event("changed"));
const isOwnFetch = ({ detail }) => detail.elt?.matches("#live, #listing");

export const isLive = Boolean(ownStamp());

let stamp;
// The latest of each part, by id. The server sends only those that differ from what it sent before.
const parts = new Map();
const unshown = new Set();
let isFetching = false;
let hasNews = false;
let hasConnected = false;
let isBehind = false;
let retry;

export function query() {
  const asked = [...new URLSearchParams(location.search)].filter(([name]) => ["page", "name"].includes(name));
  return `?${new URLSearchParams([["live", "1"], ...asked.map(([name, value]) => [name, [...value].slice(0, 60).join("")])])}`;
}

export function take(text) {
  // The server spaces this word out among the pages that connect together.
  if (text === "<!--noticed-->" && isBehind) {
    isBehind = false;
    refetch();
  }
  const latest = text.match(/^<!--live (\w+)-->/)?.[1];
  if (!latest) return;
  if (latest !== stamp) parts.clear();
  stamp = latest;
  hasConnected = hasNews = true;
  for (const part of Object.assign(document.createElement("template"), { innerHTML: text }).content.children) {
    parts.set(part.id, part);
    unshown.add(part.id);
  }
  show();
}

function show() {
  if (isFetching || !hasNews) return;
  hasNews = false;
  if (stamp !== ownStamp()) return refetch();
  for (const id of unshown) if (parts.has(id)) patch(parts.get(id).cloneNode(true));
  unshown.clear();
  document.dispatchEvent(new Event("patched"));
}

// What was said to its reader alone while it had no socket is not said again.
export function fallBehind() {
  isBehind ||= hasConnected;
}

document.addEventListener("visibilitychange", () => document.hidden || fallBehind());
addEventListener("online", fallBehind);

document.addEventListener("htmx:beforeSend", (event) => (isFetching ||= isOwnFetch(event)));
document.addEventListener("htmx:afterRequest", (event) => {
  if (!isOwnFetch(event)) return;
  isFetching = false;
  clearTimeout(retry);
  // A quiet page may never be pushed anything more.
  if (isLive && !event.detail.successful) retry = setTimeout(refetch, RETRY_MS * (1 + Math.random()));
  // The answer was read at another moment than the parts were, so the next push sets them all right.
  for (const id of parts.keys()) unshown.add(id);
  show();
});
