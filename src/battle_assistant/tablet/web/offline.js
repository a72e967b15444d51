// The page's side of the service worker: is this version kept, and is there a newer one?
import build from "./build.js";
import { dropNotice, offer } from "./notices.js";

function ask(worker, question) {
  return new Promise((resolve) => {
    const channel = new MessageChannel();
    channel.port1.onmessage = (event) => resolve(event.data);
    worker.postMessage(question, [channel.port2]);
  });
}

function installed(worker) {
  return new Promise((resolve) => {
    const look = () => ["activated", "redundant"].includes(worker.state) && resolve();
    worker.addEventListener("statechange", look);
    look();
  });
}

export class Offline {
  // `onChange` is called when `state` (waiting, ready, failed) or `hasUpdate` changes.
  constructor(onChange, mayReload) {
    Object.assign(this, { onChange, mayReload, state: "waiting", hasUpdate: false });
  }

  start() {
    if (this.isStarted) return;
    this.isStarted = true;
    navigator.serviceWorker?.addEventListener("controllerchange", () => this.look());
    addEventListener("online", () => this.check());
    // An app on the home screen can stay open for weeks.
    document.addEventListener("visibilitychange", () => document.hidden || this.check());
    this.check();
  }

  async check() {
    try {
      const workers = navigator.serviceWorker;
      const known = await workers.getRegistration();
      const isOurs = known?.scope === new URL(".", location.href).href && known.active;
      this.registration = isOurs ? known : await workers.register("service-worker.js");
      if (isOurs) known.update().catch(() => {});
      else
        await installed(
          this.registration.installing ?? this.registration.waiting ?? this.registration.active,
        );
    } catch {
      // `look` finds no worker, and says so.
    }
    await this.look();
  }

  async look() {
    const worker = this.registration?.active;
    const kept = worker ? await ask(worker, { running: build.version }) : {};
    const state = kept.isReady ? "ready" : "failed";
    if (kept.isReady) dropNotice("offlineFailed");
    else if (state !== this.state) offer("offlineFailed", { retry: () => this.retry() });
    if (kept.hasUpdate && !this.hasUpdate) offer("update", { updateNow: () => this.update() });
    Object.assign(this, { state, hasUpdate: Boolean(kept.hasUpdate) });
    document.documentElement.dataset.offline = state;
    this.onChange();
  }

  retry() {
    dropNotice("offlineFailed");
    this.state = "waiting";
    this.onChange();
    this.check();
  }

  async update() {
    if (!(await this.mayReload())) return;
    await ask(this.registration.active, { adopt: true });
    location.reload();
  }
}
