// The terminal: its text size, and how many cells fit.
import { Unicode11Addon } from "./runtime/addon-unicode11.mjs";
import { Terminal } from "./runtime/xterm.mjs";
import { recall, remember } from "./texts.js";

const FONT = '"Table Mono"';
// From 15 px, a button of three rows and five columns is 44 px each way.
const TEXT_SIZES = [15, 16, 18, 20, 22, 24, 28];
const USUAL_SIZE = 16;
// Only for screens on which the app would not fit otherwise.
const LAST_RESORTS = [14, 13];
const LEAST = { columns: 40, rows: 20 };
const PHONE_WIDTH = 500;
const CLEAR = "\x1b[2J";

const stage = document.getElementById("stage");

export class Screen {
  // xterm.js measures the font once, so it must be there first.
  static async open() {
    await Promise.all(["", "bold"].map((weight) => document.fonts.load(`${weight} 16px ${FONT}`)));
    return new Screen();
  }

  constructor() {
    this.terminal = new Terminal({
      fontFamily: `${FONT}, monospace`,
      scrollback: 0,
      disableStdin: true,
      allowProposedApi: true,
      drawBoldTextInBrightColors: false,
    });
    // So that an emoji in a name takes two cells here, as it does for Textual.
    this.terminal.loadAddon(new Unicode11Addon());
    this.terminal.unicode.activeVersion = "11";
    this.frame = 0;
    this.terminal.open(document.getElementById("terminal"));
    this.terminal.textarea.disabled = true;
    this.grid = this.terminal.element.querySelector(".xterm-screen");
    const isPhone = Math.min(innerWidth, innerHeight) < PHONE_WIDTH;
    this.wanted = Number(recall("textSize")) || (isPhone ? TEXT_SIZES[0] : USUAL_SIZE);
    this.fit();
  }

  get size() {
    return { columns: this.terminal.cols, rows: this.terminal.rows };
  }

  get cell() {
    const { width, height } = this.grid.getBoundingClientRect();
    return { width: width / this.terminal.cols, height: height / this.terminal.rows };
  }

  get text() {
    const size = this.terminal.options.fontSize;
    const next = TEXT_SIZES.find((one) => one > size);
    const scale = size / next;
    const { columns, rows } = this.size;
    return {
      size,
      canShrink: size > TEXT_SIZES[0],
      canGrow:
        this.wanted <= size && columns * scale >= LEAST.columns && rows * scale >= LEAST.rows,
    };
  }

  cellAt(x, y) {
    const { left, top } = this.grid.getBoundingClientRect();
    const within = (value, count) => Math.max(0, Math.min(count - 1, Math.floor(value)));
    return {
      x: within((x - left) / this.cell.width, this.terminal.cols),
      y: within((y - top) / this.cell.height, this.terminal.rows),
    };
  }

  // Takes the largest text, up to the wanted size, at which the app has the room that it needs.
  fit() {
    const sizes = [...TEXT_SIZES.filter((size) => size <= this.wanted).reverse(), ...LAST_RESORTS];
    let columns, rows;
    for (const size of sizes) {
      this.terminal.options.fontSize = size;
      columns = Math.floor(stage.clientWidth / this.cell.width);
      rows = Math.floor(stage.clientHeight / this.cell.height);
      if (columns >= LEAST.columns && rows >= LEAST.rows) break;
    }
    if (!(columns > 1 && rows > 1)) return;
    // xterm.js would keep the text beyond the new edge, and screen readers would read it.
    if (columns < this.terminal.cols) this.terminal.write(CLEAR);
    this.terminal.resize(columns, rows);
  }

  changeTextSize(step) {
    const now = Math.max(0, TEXT_SIZES.indexOf(this.terminal.options.fontSize));
    this.wanted = TEXT_SIZES[now + step] ?? TEXT_SIZES[now];
    remember("textSize", this.wanted);
  }

  write(text) {
    this.terminal.write(text, () => this.frame++);
  }

  // Calls back when everything written so far is on the screen.
  afterPaint(callback) {
    this.terminal.write("", () => (document.hidden ? callback() : requestAnimationFrame(callback)));
  }

  // The margin around the cells takes the app's colour.
  blendIn(background, dark) {
    if (background === this.background) return;
    this.background = background;
    this.terminal.options.theme = { background };
    document.documentElement.style.setProperty("--background", background);
    document.documentElement.toggleAttribute("data-light", !dark);
    document.querySelector("meta[name=theme-color]").content = background;
  }
}
