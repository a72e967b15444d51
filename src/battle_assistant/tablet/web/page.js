// Starts the app in a worker, and connects it to the screen, the fingers and the device.
import build from "./build.js";
import { askForLastingStorage, becomeOnlyTab, keepAwake } from "./device.js";
import { copy, handOver, paste, pickFiles, showLicences } from "./files.js";
import { Keyboard } from "./keyboard.js";
import {
  announce,
  drawNotice,
  dropNotice,
  showFailure,
  showNotice,
  showProgress,
  uncover,
} from "./notices.js";
import { Offline } from "./offline.js";
import { Screen } from "./screen.js";
import { browserLanguage, remember, siteName, speak } from "./texts.js";
import { watchTouches } from "./touch.js";

const root = document.documentElement;
const stage = document.getElementById("stage");
const offline = new Offline(sendStatus, finishSaving);
const storage = { isHealthy: true, isLasting: null };
let screen, keyboard, worker, appSize, onSavingFinished;
let isRunning = false;
let gestures = 0;

function status() {
  return {
    language: browserLanguage,
    size: screen.size,
    text: screen.text,
    offline: offline.state,
    hasUpdate: offline.hasUpdate,
    storage,
    version: `${build.release} (${build.version.slice(0, 7)})`,
  };
}

function sendStatus() {
  if (isRunning) worker.postMessage({ kind: "status", status: status() });
}

// `data-busy` is set from a gesture until the app has drawn its answer.
function sendGesture(gesture) {
  if (!isRunning) return;
  root.dataset.busy = "";
  worker.postMessage({ kind: "gesture", count: ++gestures, ...gesture });
}

function refit() {
  if (!isRunning) return;
  screen.fit();
  const { columns, rows } = screen.size;
  if (columns !== appSize.columns || rows !== appSize.rows) {
    appSize = screen.size;
    sendGesture({ type: "resize", ...appSize });
  }
  sendStatus();
}

function watchRoom() {
  const page = stage.parentElement;
  let room = { width: page.clientWidth, height: page.clientHeight };
  new ResizeObserver(() => {
    const { clientWidth: width, clientHeight: height } = page;
    // Some browsers shrink the page for their keyboard. The app keeps its size then.
    if (keyboard.isOpen && width === room.width && height < room.height) return;
    room = { width, height };
    refit();
  }).observe(stage);
}

// Whether the page may go without losing a step.
async function finishSaving() {
  if (!isRunning) return true;
  worker.postMessage({ kind: "finishSaving" });
  await new Promise((resolve) => (onSavingFinished = resolve));
  return storage.isHealthy;
}

function fail(text, details) {
  isRunning = false;
  keepAwake(false);
  showFailure(text, details);
  if (isSecureContext) offline.start();
}

const backUp = () => worker.postMessage({ kind: "backUp" });

async function firstScreenDrawn() {
  isRunning = true;
  uncover();
  watchRoom();
  offline.start();
  storage.isLasting = await askForLastingStorage(backUp);
  sendStatus();
}

const HANDLERS = {
  output: ({ text }) => screen.write(text),
  drawn({ handled, fields, background, dark, language }) {
    screen.blendIn(background, dark);
    if (language !== root.lang) {
      speak(language);
      remember("language", language);
      drawNotice();
    }
    screen.afterPaint(() => {
      keyboard.update(fields, handled === gestures);
      if (handled === gestures) delete root.dataset.busy;
      if (!isRunning && !("failed" in root.dataset)) firstScreenDrawn();
    });
  },
  progress: ({ share }) => (share < 1 ? showProgress("loading", share) : showProgress("starting")),
  failed: ({ text, details }) => fail(text, details),
  storage({ isHealthy }) {
    storage.isHealthy = isHealthy;
    dropNotice(isHealthy ? "storageFull" : "savedAgain");
    if (isHealthy) announce("savedAgain");
    else showNotice("storageFull", { backUp });
    sendStatus();
  },
  savingFinished: () => onSavingFinished(),
  textSize({ step }) {
    screen.changeTextSize(step);
    refit();
  },
  keepAwake: ({ on }) => keepAwake(on),
  update: () => offline.update(),
  showLicences,
  handOver,
  pickFiles,
  copy,
  paste,
};

async function receive({ data }) {
  const message = JSON.parse(data);
  let value = null;
  try {
    value = await HANDLERS[message.kind](message);
  } finally {
    if ("number" in message) worker.postMessage({ kind: "answer", number: message.number, value });
  }
}

async function start() {
  root.dataset.running = "";
  if (!isSecureContext) return fail("insecure");
  if (!(navigator.locks && window.WebAssembly && window.DecompressionStream))
    return fail("oldBrowser");
  showProgress("loading");
  try {
    await becomeOnlyTab();
  } catch (error) {
    return fail("noStorage", String(error));
  }
  showProgress("loading", 0);
  worker = new Worker("worker.js", { type: "module" });
  worker.onmessage = receive;
  worker.onerror = (event) => fail(isRunning ? "stopped" : "notStarted", event.message);
  screen = await Screen.open();
  appSize = screen.size;
  worker.postMessage({ siteName, status: status() });

  keyboard = new Keyboard(screen, sendGesture);
  watchTouches(screen, {
    onTap(cell, frame, time) {
      sendGesture({ type: "tap", ...cell, frame, time });
      keyboard.tapped(cell);
    },
    onSwipe: (cell, rows) => sendGesture({ type: "swipe", ...cell, rows }),
  });
  addEventListener("beforeunload", (event) => storage.isHealthy || event.preventDefault());
}

start().catch((error) => fail("notStarted", String(error)));
