// What the page asks of the device: the only open copy, the text size and a lit screen.
import { showProgress } from "./notices.js";
import { recall, remember, siteName } from "./texts.js";

// After a reload, the page before may hold the lock for a moment longer.
const LOCK_PATIENCE = 500;
const USUAL_TEXT_SIZE = 16;

// Every browser on an iPad or iPhone is Safari within.
export const isApple = /Apple/.test(navigator.vendor);

// Two tabs would overwrite each other's saves. The lock is held until the page closes.
// Gives whether it had to wait for another tab.
export async function becomeOnlyTab() {
  const root = document.documentElement;
  const timer = setTimeout(() => {
    root.dataset.elsewhere = "";
    showProgress("elsewhere");
  }, LOCK_PATIENCE);
  await new Promise((granted, refused) => {
    const holdForEver = () => new Promise(() => granted());
    navigator.locks.request(siteName, holdForEver).catch(refused);
  }).finally(() => clearTimeout(timer));
  const hasWaited = "elsewhere" in root.dataset;
  delete root.dataset.elsewhere;
  return hasWaited;
}

export const textSize = () => Math.max(Number(recall("textSize")) || 0, USUAL_TEXT_SIZE);

export function setTextSize(size) {
  remember("textSize", size);
  document.documentElement.style.setProperty("--text", size / USUAL_TEXT_SIZE);
}

let wantsLight = false;
let wakeLock = null;
let lastChange = Promise.resolve();

export function keepAwake(on = wantsLight) {
  wantsLight = on;
  lastChange = lastChange.then(applyWakeLock).catch(() => {});
}

async function applyWakeLock() {
  const isHeld = wakeLock && !wakeLock.released;
  if (wantsLight && !isHeld && !document.hidden)
    wakeLock = await navigator.wakeLock?.request("screen");
  if (!wantsLight && isHeld) await wakeLock.release();
}

// The browser takes the lock back when the page is hidden, and Safari may want a tap for it.
for (const type of ["visibilitychange", "pointerup"]) {
  document.addEventListener(type, () => keepAwake());
}
