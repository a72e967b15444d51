// What the page shows by itself, also when the app has stopped: the cover and the notice bar.
import { say } from "./texts.js";

const root = document.documentElement;
const bar = document.getElementById("notice");
const cover = document.getElementById("cover");

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

// `actions` maps a text's key to what its button does. The first is the main one.
function buttons(actions) {
  const button = ([key, onclick]) =>
    element("button", { type: "button", className: "button", onclick }, say(key));
  return element("div", { className: "buttons" }, ...Object.entries(actions).map(button));
}

export function showProgress(key, share) {
  if ("failed" in root.dataset) return;
  document.getElementById("message").textContent = say(key);
  const progress = cover.querySelector("progress");
  if (share === undefined) progress.removeAttribute("value");
  else progress.value = share;
}

export function showFailure(key, details) {
  if ("failed" in root.dataset) return;
  showProgress(key);
  root.dataset.failed = "";
  delete root.dataset.ready;
  const remedies = document.getElementById("remedies");
  remedies.append(buttons({ startAgain: () => location.reload() }));
  if (details) {
    const summary = element("summary", {}, say("details"));
    remedies.append(element("details", {}, summary, element("pre", {}, details)));
  }
}

// The bar shows one notice at a time, the earliest of these.
const URGENCY = [
  "storageLost",
  "storageFull",
  "savedAgain",
  "reconnected",
  "update",
  "offlineFailed",
];
const notices = new Map();

export function showNotice(key, actions) {
  notices.set(key, actions);
  drawNotice();
}

export const announce = (key) => showNotice(key, { understood: () => dropNotice(key) });

export const offer = (key, action) => showNotice(key, { ...action, later: () => dropNotice(key) });

export function dropNotice(key) {
  if (notices.delete(key)) drawNotice();
}

export function drawNotice() {
  const key = URGENCY.find((one) => notices.has(one));
  bar.hidden = !key;
  bar.dataset.name = key ?? "";
  if (key) bar.replaceChildren(element("p", {}, say(key)), buttons(notices.get(key)));
}
