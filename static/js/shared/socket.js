// A WebSocket that comes back by itself and never queues: what cannot be sent now is not sent later.
// htmx's own extension does neither, which is why it is not used.

const RELOAD = 4000;
const OVER_A_LIMIT = 4029;
const MAX_SILENCE_MS = 9000;

// Logging out closes this page's socket before the answer comes, and a reload would cancel the wait for that answer.
let isLoggingOut = false;
addEventListener("submit", ({ target, defaultPrevented }) => {
  isLoggingOut ||= !defaultPrevented && target.hasAttribute("data-logs-out");
});
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) isLoggingOut = false;
});

export function connect(path, { onMessage, onLost = () => {} }) {
  let socket;
  let timer;
  let failures = 0;
  let isFirst = true;

  function later(action, ms) {
    clearTimeout(timer);
    timer = setTimeout(action, ms);
  }

  function open() {
    const address = new URL(path, location.href.replace(/^http/, "ws"));
    address.searchParams.set("language", document.documentElement.lang);
    // A page that has just been loaded, and shows no notice, need not ask for them again unless there are any.
    if (isFirst && !document.querySelector("#notices .notice")) address.searchParams.set("fresh", "1");
    isFirst = false;
    socket = new WebSocket(address);
    later(lose, MAX_SILENCE_MS);
    socket.onmessage = ({ data }) => {
      failures = 0;
      later(lose, MAX_SILENCE_MS);
      onMessage(data);
    };
    socket.onclose = ({ code }) => (code === RELOAD ? reload() : lose(code));
  }

  function reload() {
    clearTimeout(timer);
    if (!isLoggingOut) location.reload();
  }

  function drop() {
    socket.onmessage = socket.onclose = null;
    socket.close();
  }

  function lose(code) {
    drop();
    onLost();
    const wait = code === OVER_A_LIMIT ? 8000 : Math.min(3000, 250 * 2 ** failures++);
    later(open, wait * (0.75 + Math.random() / 2));
  }

  // After a locked screen or a change of network, a socket may look open and be dead.
  function renew() {
    if (document.hidden) return;
    drop();
    open();
  }

  document.addEventListener("visibilitychange", renew);
  addEventListener("online", renew);
  addEventListener("offline", lose);
  open();

  return {
    send(fields) {
      if (socket.readyState !== WebSocket.OPEN) return false;
      socket.send(JSON.stringify(fields));
      return true;
    },
  };
}
