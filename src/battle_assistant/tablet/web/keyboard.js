// The on-screen keyboard, which opens for the app's text fields alone, and a real one.
import { say } from "./texts.js";

// Android reports Backspace only by deleting something, so there is always something to delete.
const PADDING = " ".repeat(200);
const NAMED_KEYS = {
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
  Backspace: "backspace",
  Delete: "delete",
  End: "end",
  Enter: "enter",
  Escape: "escape",
  Home: "home",
  PageDown: "pagedown",
  PageUp: "pageup",
  Tab: "tab",
};
// With Ctrl, these stay with the browser: paste, reload, the address and tabs.
const BROWSER_KEYS = "vrltw";

const box = document.getElementById("keyboard");
const stage = document.getElementById("stage");

function keyName(event) {
  const shift = event.shiftKey ? "shift+" : "";
  const ctrl = event.ctrlKey && !event.altKey ? "ctrl+" : "";
  const named = NAMED_KEYS[event.key] ?? (/^F[1-4]$/.test(event.key) && event.key.toLowerCase());
  if (named) return ctrl + shift + named;
  return ctrl && /^[a-z]$/.test(event.key) && !BROWSER_KEYS.includes(event.key) && ctrl + event.key;
}

export class Keyboard {
  constructor(screen, send) {
    Object.assign(this, { screen, send, fields: [] });
    box.setAttribute("aria-label", say("typing"));
    box.addEventListener("input", (event) => this.passOnChange(event));
    box.addEventListener("blur", () => this.keepInView());
    document.addEventListener("keydown", (event) => this.passOnKey(event));
    document.addEventListener("paste", (event) => {
      if (document.querySelector("dialog")) return;
      event.preventDefault();
      this.reset();
      send({ type: "paste", text: event.clipboardData.getData("text") });
    });
    for (const type of ["resize", "scroll"]) {
      visualViewport.addEventListener(type, () => this.keepInView());
    }
  }

  get isOpen() {
    return document.activeElement === box;
  }

  // Must be called within the gesture, or iOS keeps its keyboard shut.
  tapped({ x, y }) {
    const under = (f) => x >= f.x && x < f.x + f.width && y >= f.y && y < f.y + f.height;
    const field = this.fields.find(under);
    // Android's back button hides the keyboard and leaves the focus, so it is given anew.
    if (!field || visualViewport.height >= stage.clientHeight) box.blur();
    if (!field) return;
    box.inputMode = field.numeric ? "numeric" : "text";
    box.focus({ preventScroll: true });
    this.reset();
    this.row = y;
    this.keepInView();
  }

  // `isCurrent`: the app has seen every tap, so its focus is the last word.
  update(fields, isCurrent) {
    this.fields = fields;
    if (!isCurrent || !this.isOpen) return;
    const field = fields.find((one) => one.focused);
    if (!field) return box.blur();
    box.inputMode = field.numeric ? "numeric" : "text";
    this.row = Math.max(field.y, Math.min(field.y + field.height - 1, field.cursorRow));
    this.keepInView();
  }

  // The terminal slides up and keeps its size: the strip above a keyboard is too low for the app.
  keepInView() {
    let shift = 0;
    if (this.isOpen) {
      const top = stage.parentElement.offsetTop;
      const needed = top + (this.row + 3) * this.screen.cell.height;
      const bottom = Math.min(needed, top + this.screen.grid.offsetHeight);
      shift = visualViewport.offsetTop - Math.max(0, bottom - visualViewport.height);
    }
    stage.style.transform = shift ? `translateY(${Math.round(shift)}px)` : "";
  }

  reset() {
    box.value = this.typed = PADDING;
    box.setSelectionRange(PADDING.length, PADDING.length);
  }

  // Sends the difference, so that a word shows while the keyboard is still composing it.
  passOnChange(event) {
    const [before, after] = [[...this.typed], [...box.value]];
    let same = 0;
    while (same < before.length && before[same] === after[same]) same++;
    // Anything that wipes the padding has replaced the box's text, not the field's.
    const removed = before.length - same - (same ? 0 : PADDING.length);
    for (let i = 0; i < removed; i++) this.send({ type: "key", key: "backspace" });
    after
      .slice(same)
      .join("")
      .split("\n")
      .forEach((text, line) => {
        if (line) this.send({ type: "key", key: "enter" });
        if (text) this.send({ type: "text", text });
      });
    this.typed = box.value;
    if (!event.isComposing && !box.value.startsWith(PADDING)) this.reset();
  }

  passOnKey(event) {
    const isElsewhere =
      document.querySelector("dialog") || !("ready" in document.documentElement.dataset);
    if (isElsewhere || event.isComposing || event.keyCode === 229 || event.metaKey) return;
    const key = keyName(event);
    const isCharacter = [...event.key].length === 1 && (!event.ctrlKey || event.altKey);
    if (key) {
      this.send({ type: "key", key });
      this.reset();
    } else if (isCharacter && !this.isOpen) {
      this.send({ type: "text", text: event.key });
    } else {
      return;
    }
    event.preventDefault();
  }
}
