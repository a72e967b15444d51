// The page's side of the saves: what it says about them, and the reload that a lost database needs.
import { isApple } from "./device.js";
import { announce, dropNotice, showNotice } from "./notices.js";
import { recall, remember } from "./texts.js";

// The notice for each state in which the latest steps are only in memory.
const WARNINGS = { full: "storageFull", lost: "storageLost" };
const MILLISECONDS_BETWEEN_RELOADS = 5 * 60_000;

export class Storage {
  constructor(backUp) {
    Object.assign(this, { backUp, state: "stored", isLasting: null });
  }

  get isHealthy() {
    return !(this.state in WARNINGS);
  }

  // Safari says yes in any tab, and still deletes the saves of a site that is not visited.
  async askToLast() {
    const hasAgreed = await navigator.storage?.persist?.().catch(() => false);
    const isOnHomeScreen = navigator.standalone || matchMedia("(display-mode: standalone)").matches;
    this.isLasting = Boolean(hasAgreed && (isOnHomeScreen || !isApple));
  }

  // `saves.js` has the states.
  note(state) {
    const wasHealthy = this.isHealthy;
    this.state = state;
    [...Object.values(WARNINGS), "savedAgain", "reconnected"].forEach(dropNotice);
    if (!this.isHealthy) showNotice(WARNINGS[state], { backUp: this.backUp });
    else if (!wasHealthy) announce("savedAgain");
    else if (state === "stored") announce("reconnected");
  }

  // For a moment at which a reload loses nothing. Cache Storage takes the steps meanwhile, so a
  // reload that has not helped, or cannot be remembered, is not repeated.
  reconnect() {
    const now = Date.now();
    const isRecent = () => Math.abs(now - recall("reconnected")) < MILLISECONDS_BETWEEN_RELOADS;
    if (this.state !== "aside" || isRecent()) return;
    remember("reconnected", now);
    if (isRecent()) location.reload();
  }
}
