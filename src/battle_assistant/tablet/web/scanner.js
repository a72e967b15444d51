// Reads a QR code from the camera or from a photo. The reader is loaded only when it is needed.
import { element } from "./notices.js";
import { say } from "./texts.js";

const CAMERA = { video: { facingMode: "environment", width: { ideal: 1920 }, height: { ideal: 1080 } } };
const BETWEEN_FRAMES = 120;
// In pixels. A photo that is too fine to be read is often read at a smaller size.
const SIDES_TRIED = [2400, 1200];

let reader;

async function loadReader() {
  const zxing = await import("./runtime/zxing/reader/index.js");
  // By default it would fetch itself from another host.
  const locateFile = (name) => new URL(`runtime/zxing/${name}`, location.href).href;
  await zxing.prepareZXingModule({ overrides: { locateFile }, fireImmediately: true });
  return zxing;
}

async function codeIn(source, width, height, longest) {
  const scale = Math.min(longest / Math.max(width, height), 1);
  const [across, down] = [width, height].map((side) => Math.ceil(side * scale));
  const brush = element("canvas", { width: across, height: down }).getContext("2d", {
    willReadFrequently: true,
  });
  Object.assign(brush, { imageSmoothingQuality: "high" }).drawImage(source, 0, 0, across, down);
  const options = { formats: ["QRCode"], tryHarder: true, maxNumberOfSymbols: 1 };
  const [found] = await (await reader).readBarcodes(brush.getImageData(0, 0, across, down), options);
  return found?.text;
}

async function codeInPhoto(file) {
  const photo = await createImageBitmap(file);
  for (const longest of SIDES_TRIED) {
    const code = await codeIn(photo, photo.width, photo.height, longest);
    if (code) return code;
  }
}

// Gives the code's text, or null if the user gives up.
export function scan() {
  reader ??= loadReader();
  reader.catch(() => (reader = undefined));
  const video = element("video", { muted: true, playsInline: true, autoplay: true });
  const status = element("p", {}, say("holdCode"));
  const picker = element("input", { type: "file", accept: "image/*", hidden: true });
  const button = (key, onclick) => element("button", { type: "button", className: "button", onclick }, say(key));
  const buttons = [button("cancel", () => dialog.close()), button("photo", () => picker.click())];
  const heading = element("h1", { id: "scanner-title" }, say("scan"));
  const row = element("div", { className: "buttons" }, ...buttons);
  const dialog = element("dialog", { id: "scanner" }, heading, video, status, row, picker);
  status.setAttribute("role", "status");
  dialog.setAttribute("aria-labelledby", heading.id);
  const tell = (key) => (status.textContent = say(key));
  const found = (code) => code && dialog.open && dialog.close(code);
  const stop = (stream) => stream?.getTracks().forEach((track) => track.stop());

  async function watch() {
    video.srcObject = await navigator.mediaDevices.getUserMedia(CAMERA);
    while (dialog.open) {
      if (video.videoWidth) found(await codeIn(video, video.videoWidth, video.videoHeight, SIDES_TRIED[0]));
      await new Promise((resolve) => setTimeout(resolve, BETWEEN_FRAMES));
    }
  }

  picker.onchange = async () => {
    const code = await codeInPhoto(picker.files[0]).catch(() => null);
    picker.value = "";
    if (!found(code)) tell("noCode");
  };
  // The app's keys and its Back are not for the page behind.
  dialog.addEventListener("keydown", (event) => event.stopPropagation());
  const leave = () => dialog.close();
  addEventListener("popstate", leave, { once: true });
  document.body.append(dialog);
  dialog.showModal();
  watch()
    .catch(() => {
      video.hidden = true;
      tell("noCamera");
    })
    .finally(() => stop(video.srcObject));
  return new Promise((resolve) => {
    dialog.onclose = () => {
      removeEventListener("popstate", leave);
      stop(video.srcObject);
      dialog.remove();
      resolve(dialog.returnValue || null);
    };
  });
}
