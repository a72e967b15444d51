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

export async function copy({ text }) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const area = element("textarea", { value: text, readOnly: true });
    return dialog(say("copy"), [area], (finish) => ({
      copy() {
        area.select();
        if (document.execCommand("copy")) finish(true);
      },
      close: () => finish(false),
    }));
  }
}

export function paste({ title }) {
  const area = element("textarea", { placeholder: say("pasteHere"), spellcheck: false });
  return dialog(title, [area], (finish) => ({
    async fromClipboard() {
      const text = await navigator.clipboard?.readText?.().catch(() => "");
      if (text) finish(text);
      else area.focus();
    },
    useText: () => finish(area.value || null),
    cancel: () => finish(null),
  }));
}

export async function showLicences() {
  const text = await fetch("licences.txt").then((response) => response.text(), String);
  await dialog(say("licences"), [element("pre", {}, text)], (close) => ({ close }));
}
