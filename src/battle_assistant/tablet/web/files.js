// Files and text on their way in and out. Browsers allow most of this only just after a tap. If
// the app took too long to ask, a dialog gets a fresh one.
import { dialog, element } from "./notices.js";
import { say } from "./texts.js";

const LARGEST_FILE = 64e6;
const TYPES = {
  json: "application/json",
  html: "text/html",
  csv: "text/csv",
  txt: "text/plain",
  md: "text/markdown",
  zip: "application/zip",
};

const isJustTapped = () => navigator.userActivation?.isActive ?? false;

function download(file) {
  const href = URL.createObjectURL(file);
  element("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return "downloaded";
}

async function share(file) {
  try {
    await navigator.share({ files: [file] });
    return "shared";
  } catch (error) {
    // Chrome offers to share, then refuses some kinds of file, JSON among them.
    return error.name === "AbortError" ? null : download(file);
  }
}

export function handOver({ name, content }) {
  const bytes = Uint8Array.from(atob(content), (character) => character.charCodeAt(0));
  const type = TYPES[name.split(".").pop()] ?? "application/octet-stream";
  const file = new File([bytes], name, { type });
  if (!navigator.canShare?.({ files: [file] })) return download(file);
  if (isJustTapped()) return share(file);
  return dialog(name, [], (finish) => ({
    share: () => finish(share(file)),
    download: () => finish(download(file)),
    cancel: () => finish(null),
  }));
}

function encoded(file) {
  return new Promise((resolve) => {
    if (file.size > LARGEST_FILE) return resolve(null);
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(";base64,")[1] ?? "");
    reader.onerror = () => resolve(null);
    reader.readAsDataURL(file);
  });
}

export async function pickFiles({ title, several }) {
  // No filter by type: messengers rename files, and iOS greys out endings that it does not know.
  const input = element("input", { type: "file", multiple: several, hidden: true });
  const choice = dialog(title, [input], (finish) => {
    input.onchange = () => finish([...input.files]);
    input.oncancel = () => finish(null);
    return {
      [several ? "chooseFiles" : "chooseFile"]: () => input.click(),
      cancel: () => finish(null),
    };
  });
  if (isJustTapped()) input.click();
  const picked = [];
  for (const file of (await choice) ?? []) {
    const content = await encoded(file);
    if (content !== null) picked.push({ name: file.name, content });
    else await dialog(`${say("unreadable")} ${file.name}`, [], (close) => ({ close }));
  }
  return picked;
}

async function isWritten(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

// Gives true only when the browser has said that it copied.
export async function copy({ text }) {
  if (await isWritten(text)) return true;
  const area = element("textarea", { value: text, readOnly: true });
  const note = element("p", { role: "alert" });
  return dialog(say("copy"), [area, note], (finish) => ({
    async copy() {
      // On iOS, `select` alone may select nothing.
      area.select();
      area.setSelectionRange(0, area.value.length);
      if (document.execCommand("copy") || (await isWritten(text))) finish(true);
      else note.textContent = say("copyRefused");
    },
    close: () => finish(false),
  }));
}

export function paste({ title }) {
  const area = element("textarea", { placeholder: say("pasteHere"), spellcheck: false });
  const note = element("p", { role: "alert" });
  return dialog(title, [area, note], (finish) => ({
    async fromClipboard() {
      const text = await navigator.clipboard?.readText?.().catch(() => "");
      if (text) return finish(text);
      note.textContent = say("pasteRefused");
      area.focus();
    },
    useText: () => finish(area.value || null),
    cancel: () => finish(null),
  }));
}

export async function showLicences() {
  const text = await fetch("licences.txt").then((response) => response.text(), String);
  await dialog(say("licences"), [element("pre", {}, text)], (close) => ({ close }));
}
