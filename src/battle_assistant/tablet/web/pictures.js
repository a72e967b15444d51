// What the browser does to pictures.
import build from "./build.js";

export const bytesOf = (base64) => Uint8Array.from(atob(base64), (one) => one.charCodeAt(0));

// An image that has loaded knows its size, and is not unpacked yet.
function loaded(blob) {
  const image = new Image();
  return new Promise((resolve, reject) => {
    Object.assign(image, { onload: () => resolve(image), onerror: reject });
    image.src = URL.createObjectURL(blob);
  }).finally(() => URL.revokeObjectURL(image.src));
}

function painted(source, width, height, ...format) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const brush = Object.assign(canvas.getContext("2d"), { imageSmoothingQuality: "high" });
  brush.fillStyle = "#fff";
  brush.fillRect(0, 0, width, height);
  brush.drawImage(source, 0, 0, width, height);
  return new Promise((resolve) => canvas.toBlob(resolve, ...format));
}

export async function asPng(svg) {
  const image = await loaded(new Blob([svg], { type: "image/svg+xml" }));
  return painted(image, image.naturalWidth, image.naturalHeight);
}

// Gives a JPEG with its width and height, or else the `fault`.
export async function scaledDown(file) {
  const { largest, mostPixels, longestSide, quality } = build.pictures;
  try {
    if (file.size > largest) return { fault: "large" };
    const { naturalWidth, naturalHeight } = await loaded(file);
    if (naturalWidth * naturalHeight > mostPixels) return { fault: "large" };
    // Unlike an image, this refuses a file that is cut off.
    const bitmap = await createImageBitmap(file);
    const scale = Math.min(longestSide / Math.max(bitmap.width, bitmap.height), 1);
    const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.ceil(side * scale - 1e-6));
    return { blob: await painted(bitmap, width, height, "image/jpeg", quality / 100), width, height };
  } catch {
    return { fault: "damaged" };
  }
}
