// Every page but the table: live parts, dialogs and notices.
import "./countdown.js";
import "./dialogs.js";
import "./double_submit.js";
import "./requests.js";
import "./upgrade.js";
import * as live from "./live.js";
import { relay } from "./notices.js";
import { connect } from "./socket.js";

const topic = document.body.dataset.watch;
const path = `/ws/watch/${topic && `${topic}/`}`;

function onMessage(text) {
  relay(text);
  live.take(text);
}

if (live.isLive) connect(path + live.query(), { onMessage, onLost: live.fallBehind });
else if (topic || document.getElementById("notices")) connect(path, { onMessage: relay });
