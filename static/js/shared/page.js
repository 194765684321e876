// Every page but the table: live parts, dialogs and notices.
import "./countdown.js";
import "./dialogs.js";
import "./double_submit.js";
import "./requests.js";
import "./upgrade.js";
import { relay } from "./notices.js";
import { connect } from "./socket.js";

const topic = document.body.dataset.watch;
if (topic || document.getElementById("notices")) connect(`/ws/watch/${topic && `${topic}/`}`, { onMessage: relay });
