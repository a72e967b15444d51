// The app's folder lives in memory. This copies every change to IndexedDB, all files or none.
import { Unsaved } from "./unsaved.js";

export const HOME = "/saves";
const STORE = "files";
const MILLISECONDS_BETWEEN_RETRIES = 3000;
const MILLISECONDS_TO_REOPEN = 5000;
// What Safari throws once it has lost its database. Only a reload connects it again.
const LOST = "UnknownError";
const asLost = (error) => new DOMException(String(error), LOST);

function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function openDatabase(name) {
  const request = indexedDB.open(name, 1);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE, { keyPath: "path" });
  return result(request);
}

// A lost database may also never answer.
function reopenDatabase(name) {
  return new Promise((resolve, reject) => {
    const giveUp = (error) => reject(asLost(error));
    setTimeout(giveUp, MILLISECONDS_TO_REOPEN, "no answer");
    Promise.resolve(name).then(openDatabase).then(resolve, giveUp);
  });
}

function beginWriting(database) {
  try {
    return database.transaction(STORE, "readwrite", { durability: "strict" });
  } catch (error) {
    throw asLost(error);
  }
}

export class Saves {
  // `onState` is told where the changes are, whenever that is another place than before:
  // "stored", "aside" in Cache Storage, or only in memory as the database is "full" or "lost".
  constructor(name, onState) {
    Object.assign(this, { name, onState, state: "stored", isDue: false });
    this.unsaved = new Unsaved(name);
    this.changed = new Set();
    this.stored = new Set();
    // Settles when every change so far is stored, or its failure has been reported.
    this.settled = Promise.resolve();
  }

  // The database's files, with what an earlier page has put aside laid over them.
  async read() {
    const aside = await this.unsaved.read();
    this.database = await openDatabase(this.name);
    const files = await result(this.database.transaction(STORE).objectStore(STORE).getAll());
    this.stored = new Set(files.map(({ path }) => path));
    if (!aside) return files;
    this.state = "aside";
    this.changed = new Set(aside.files.map(({ path }) => path));
    const isCurrent = ({ path }) => aside.present.has(path) && !this.changed.has(path);
    return [...files.filter(isCurrent), ...aside.files];
  }

  mount(FS, files) {
    this.FS = FS;
    FS.mkdirTree(HOME);
    for (const { path, content, modified } of files) {
      FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      FS.writeFile(path, content);
      FS.utime(path, modified, modified);
    }
    if (this.unsaved.exists) this.schedule();
    const note = (path) => {
      if (!path?.startsWith(`${HOME}/`)) return;
      this.changed.add(path);
      this.schedule();
    };
    Object.assign(FS.trackingDelegate, {
      onWriteToFile: note,
      onDeletePath: note,
      onMovePath: (from, to) => [from, to].forEach(note),
    });
  }

  // A promise's callback runs only when Python has paused, so never within an SQLite transaction.
  schedule() {
    if (this.isDue) return;
    this.isDue = true;
    this.settled = this.settled.then(() => this.store());
  }

  async store() {
    this.isDue = false;
    const changed = this.changed;
    this.changed = new Set();
    const state = await this.keep(changed).catch(() => "full");
    if (state !== "stored") changed.forEach((path) => this.changed.add(path));
    clearTimeout(this.retry);
    if (["full", "lost"].includes(state))
      this.retry = setTimeout(() => this.schedule(), MILLISECONDS_BETWEEN_RETRIES);
    if (state !== this.state) this.onState((this.state = state));
  }

  // Gives the state that it ends in.
  async keep(changed) {
    const present = new Set(this.paths());
    const files = [...present]
      .filter((path) => changed.has(path) || !this.stored.has(path))
      .map((path) => ({
        path,
        content: this.FS.readFile(path),
        modified: +this.FS.stat(path).mtime,
      }));
    try {
      await this.write(present, files).catch(async (error) => {
        // While Cache Storage takes the steps, none of them waits for a new connection.
        if (this.needsReload) throw asLost(error);
        // iOS drops the connection while a page sleeps, and a new one may work.
        this.database.close();
        this.database = await reopenDatabase(this.name);
        await this.write(present, files);
      });
    } catch (error) {
      if (error?.name !== LOST) return "full";
      const state = await this.unsaved.put(present, files).then(
        () => "aside",
        () => "lost",
      );
      this.needsReload = state === "aside";
      return state;
    }
    // Before the step is shown, or the next start would lay older changes over it.
    await this.unsaved.drop();
    this.needsReload = false;
    return "stored";
  }

  *paths(folder = HOME) {
    for (const name of this.FS.readdir(folder)) {
      if (name === "." || name === "..") continue;
      const path = `${folder}/${name}`;
      if (this.FS.isDir(this.FS.lstat(path).mode)) yield* this.paths(path);
      else yield path;
    }
  }

  async write(present, files) {
    const transaction = beginWriting(this.database);
    const store = transaction.objectStore(STORE);
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
      for (const file of files) store.put(file);
      for (const path of this.stored) if (!present.has(path)) store.delete(path);
      // Now, so that the disk works while Python draws.
      transaction.commit();
    });
    this.stored = present;
  }
}
