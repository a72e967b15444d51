// What a browser allows only within a tap. Each errand gives what the tap brings to the app, or
// undefined if it could not be done, or null if there is nothing left for the app to do.
import { isApple } from "./device.js";
import { element } from "./notices.js";
import { asPng, bytesOf, scaledDown } from "./pictures.js";
import { topLayer } from "./view.js";

const LARGEST_FILE = 64e6;
const PAUSE = 1500;
const TYPES = {
  json: "application/json",
  html: "text/html",
  csv: "text/csv",
  txt: "text/plain",
  png: "image/png",
  jpg: "image/jpeg",
  md: "text/markdown",
  zip: "application/zip",
};

const textOf = ({ bytes }) => new TextDecoder().decode(bytes);
const fileOf = ({ bytes, name }) => new File([bytes], name, { type: TYPES[name.split(".").pop()] });

export const canShare = Boolean(
  navigator.canShare?.({ files: [fileOf({ bytes: "-", name: "a.txt" })] }),
);

// What the buttons will share, copy or print, by their ids. `data-prepared` marks those buttons.
const parcels = new Map();
// Each button's last content, which the app sends only when it has changed.
const contents = new Map();
let drawing;

const draw = (content) =>
  (content.drawn ??= asPng(content.bytes).then((bytes) => Object.assign(content, { bytes, isSvg: false })));

export function keepContent({ id, content, isSvg }) {
  if (content !== undefined) contents.set(id, { bytes: bytesOf(content), isSvg });
}

export function keepParcel({ id, name, stamp }) {
  const content = contents.get(id);
  parcels.set(id, { name, stamp, content });
  // Drawing a PNG takes a while, so it waits for a pause between taps.
  if (content.isSvg) drawing = setTimeout(() => draw(content), PAUSE);
  topLayer()
    .querySelector(`[data-tap="${CSS.escape(id)}"]`)
    ?.toggleAttribute("data-prepared", true);
}

export const stampOf = (id) => parcels.get(id)?.stamp;

export function dropParcels() {
  clearTimeout(drawing);
  parcels.clear();
  for (const button of document.querySelectorAll("[data-prepared]")) delete button.dataset.prepared;
}

function download(parcel) {
  const href = URL.createObjectURL(fileOf(parcel));
  element("a", { href, download: parcel.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return "downloaded";
}

// "shared" says only that an app was chosen, and `AbortError` may be a failure as well.
async function share(content) {
  try {
    await navigator.share(content);
    return "shared";
  } catch (error) {
    // This one is a second tap while the sheet is still open.
    return error.name === "InvalidStateError" ? "busy" : "unshared";
  }
}

function handOver(parcel) {
  // Chrome shares none of these under its own name. The app knows files by content.
  const isRenamed = !isApple && /\.(json|md|yaml)$/.test(parcel.name);
  const files = [fileOf(isRenamed ? { ...parcel, name: `${parcel.name}.txt` } : parcel)];
  const isRefused = !isApple && parcel.name.endsWith(".zip");
  return navigator.canShare?.({ files }) && !isRefused ? share({ files }) : download(parcel);
}

const copy = (parcel) =>
  navigator.clipboard?.writeText(textOf(parcel)).then(
    () => true,
    () => undefined,
  );

// In the page itself, as iOS prints no frame, and the page's policy allows no style element.
function printPage(parcel) {
  const { content } = element("template", { innerHTML: textOf(parcel) });
  const style = new CSSStyleSheet();
  style.replaceSync(content.querySelector("style").textContent);
  content.querySelectorAll("style, meta, title").forEach((one) => one.remove());
  const holder = document.getElementById("paper");
  const paper = holder.shadowRoot ?? holder.attachShadow({ mode: "open" });
  paper.adoptedStyleSheets = [style];
  paper.replaceChildren(element("body", {}, content));
  holder.dataset.filled = "";
  print();
  return true;
}

// So that the browser's own Print gives what is on the screen again.
export const clearPaper = () => delete document.getElementById("paper").dataset.filled;

function encoded(file) {
  return new Promise((resolve) => {
    const give = (content) => resolve({ name: file.name, content });
    if (file.size > LARGEST_FILE) return give(null);
    const reader = new FileReader();
    reader.onload = () => give(reader.result.split(";base64,")[1] ?? "");
    reader.onerror = () => give(null);
    reader.readAsDataURL(file);
  });
}

async function encodedPicture(file) {
  const { blob, ...about } = await scaledDown(file);
  return { ...(blob && (await encoded(blob))), ...about, name: file.name };
}

function pick(multiple, read = (files) => Promise.all(files.map(encoded)), accept = "") {
  // Only pictures are filtered: messengers rename files, and iOS greys out endings that it does not know.
  // It must be in the document, or Safari may drop it while the picker is open.
  const input = element("input", { type: "file", id: "picker", multiple, accept, hidden: true });
  document.getElementById("picker")?.remove();
  document.body.append(input);
  return new Promise((resolve) => {
    input.onchange = () => resolve(read([...input.files]));
    input.oncancel = () => resolve(null);
    input.click();
  });
}

const prepared = (errand) => (id) => {
  const { name, content } = parcels.get(id) ?? {};
  const run = ({ bytes }) => errand({ name, bytes });
  // A tap that comes before the drawing waits for it, which most browsers still count as the tap.
  return content && (content.isSvg ? draw(content).then(run) : run(content));
};

export const ERRANDS = {
  "hand-over": prepared(handOver),
  "share-text": prepared((parcel) => share({ text: textOf(parcel) })),
  download: prepared(download),
  copy: prepared(copy),
  print: prepared(printPage),
  pick: () => pick(false),
  "pick-several": () => pick(true),
  "pick-picture": () => pick(false, ([file]) => encodedPicture(file), "image/*"),
  scan: async () => (await import("./scanner.js")).scan(),
  licences: () =>
    fetch("licences.txt")
      .then((response) => (response.ok ? response.text() : undefined))
      .catch(() => undefined),
  paste: () => navigator.clipboard?.readText?.().catch(() => undefined),
};
