// Starts the app in a worker, and connects it to the screen, the fingers and the device.
import { followDepth, watchBack } from "./back.js";
import build from "./build.js";
import { becomeOnlyTab, keepAwake, setTextSize, textSize } from "./device.js";
import { canShare, dropParcels, keepContent, keepParcel } from "./errands.js";
import { watchGestures } from "./gestures.js";
import { address, passLinkOn, watchLinks } from "./links.js";
import { keepPicture } from "./maps.js";
import * as notices from "./notices.js";
import { Offline } from "./offline.js";
import { Storage } from "./storage.js";
import { browserLanguage, recall, remember, siteName, speak } from "./texts.js";
import { keepScrollOverReloads, over, show } from "./view.js";

const root = document.documentElement;
const darkScheme = matchMedia("(prefers-color-scheme: dark)");
const offline = new Offline(sendStatus, finishSaving);
const storage = new Storage(() => send({ kind: "backUp" }));
// What the players do on the last page, while Python is still loading behind it.
const early = [];
const unanswered = new Set();
// A place that kills Python or the tab, where no handler runs, must not be opened for ever.
const MOST_FAILED_STARTS = 3;
const failedStarts = Number(recall("failedStarts"));
let worker, unpacker, onSavingFinished;
let isRunning = false;
let sent = 0;
let lastRoll = 0;

function status() {
  return {
    language: browserLanguage,
    prefersDark: darkScheme.matches,
    canShare,
    address,
    mayResume: failedStarts < MOST_FAILED_STARTS,
    textSize: textSize(),
    offline: offline.state,
    hasUpdate: offline.hasUpdate,
    storage: { isHealthy: storage.isHealthy, isLasting: storage.isLasting },
    build: build.version,
    version: `${build.release} (${build.version.slice(0, 7)})`,
  };
}

let lastStatus;

function sendStatus() {
  const latest = JSON.stringify(status());
  if (!isRunning || latest === lastStatus) return;
  lastStatus = latest;
  send({ kind: "status", status: status() });
}

// `data-busy` is set from a gesture until the app has drawn its answer.
function send(message, control) {
  // An impatient second tap must not undo two steps, or roll what has not been shown yet.
  if ("failed" in root.dataset || unanswered.has(control)) return;
  if (control && !control.dataset.repeats) unanswered.add(control);
  root.dataset.busy = "";
  dropParcels();
  sent += 1;
  if (control?.dataset.rolls) lastRoll = sent;
  if (isRunning) return worker.postMessage({ ...message, number: sent });
  early.push({ ...message, number: sent });
  control?.classList.add("waiting");
}

// Whether the page may go without losing a step.
async function finishSaving() {
  if (!isRunning) return true;
  worker.postMessage({ kind: "finishSaving" });
  await new Promise((resolve) => (onSavingFinished = resolve));
  return storage.isHealthy;
}

function fail(text, details) {
  if (text === "stopped") remember("failedStarts", MOST_FAILED_STARTS);
  isRunning = false;
  keepAwake(false);
  over.close();
  notices.showFailure(text, details);
  if (isSecureContext) offline.start();
}

async function firstFrameDrawn() {
  isRunning = true;
  unpacker.terminate();
  remember("failedStarts", 0);
  early.forEach((message) => worker.postMessage(message));
  root.dataset.ready = "";
  offline.start();
  await storage.askToLast();
  sendStatus();
}

const HANDLERS = {
  frame(frame) {
    if ("failed" in root.dataset) return;
    if (frame.language !== root.lang) {
      speak(frame.language);
      remember("language", frame.language);
      notices.drawNotice();
    }
    dropParcels();
    show(frame, lastRoll > 0 && frame.handled === lastRoll);
    if (frame.handled >= lastRoll) lastRoll = 0;
    if (frame.handled === sent) {
      unanswered.clear();
      followDepth(frame.depth);
      delete root.dataset.busy;
    }
    if (!isRunning) firstFrameDrawn();
    if (frame.lasts && frame.handled === sent) storage.reconnect();
  },
  parcel(parcel) {
    keepContent(parcel);
    // One that was prepared before the latest tap may tell of an earlier battle.
    if (!("busy" in root.dataset)) keepParcel(parcel);
  },
  picture: keepPicture,
  progress: ({ share }) => notices.showProgress(...(share < 1 ? ["loading", share] : ["starting"])),
  failed: ({ text, details }) => fail(text, details),
  storage({ state }) {
    storage.note(state);
    sendStatus();
  },
  savingFinished: () => onSavingFinished(),
  textSize({ size }) {
    setTextSize(size);
    sendStatus();
  },
  keepAwake: ({ on }) => keepAwake(on),
  update: () => offline.update(),
};

async function start() {
  root.dataset.running = "";
  if (!isSecureContext) return fail("insecure");
  if (!window.isSupported) return;
  keepScrollOverReloads();
  watchGestures(send);
  watchBack(() => send({ kind: "back" }));
  notices.showProgress("loading");
  passLinkOn();
  try {
    // What was tapped before the other tab went on is out of date.
    if (await becomeOnlyTab()) early.length = sent = 0;
  } catch (error) {
    return fail("noStorage", String(error));
  }
  notices.showProgress("loading", 0);
  remember("failedStarts", failedStarts + 1);
  unpacker = new Worker("unpacker.js", { type: "module" });
  worker = new Worker("worker.js", { type: "module" });
  worker.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    HANDLERS[message.kind](message);
  };
  worker.onerror = (event) => fail(isRunning ? "stopped" : "notStarted", event.message);
  unpacker.onerror = worker.onerror;
  const { port1, port2 } = new MessageChannel();
  unpacker.postMessage(null, [port1]);
  worker.postMessage({ siteName, status: status() }, [port2]);
  watchLinks((code) => send({ kind: "link", code }));
  darkScheme.addEventListener("change", sendStatus);
  addEventListener("beforeunload", (event) => storage.isHealthy || event.preventDefault());
}

start().catch((error) => fail("notStarted", String(error)));
