// The app's folder lives in memory. This copies every change to IndexedDB, all files or none.

export const HOME = "/saves";
const STORE = "files";
const MILLISECONDS_BETWEEN_RETRIES = 3000;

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

export class Saves {
  // `onHealth` is called with false when a write fails, and with true when all is stored again.
  constructor(name, onHealth) {
    Object.assign(this, { name, onHealth, isHealthy: true, isDue: false });
    this.changed = new Set();
    this.stored = new Set();
    // Settles when every change so far is stored, or its failure has been reported.
    this.settled = Promise.resolve();
  }

  async read() {
    this.database = await openDatabase(this.name);
    return result(this.database.transaction(STORE).objectStore(STORE).getAll());
  }

  mount(FS, files) {
    this.FS = FS;
    FS.mkdirTree(HOME);
    for (const { path, content, modified } of files) {
      FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      FS.writeFile(path, content);
      FS.utime(path, modified, modified);
      this.stored.add(path);
    }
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
    let isHealthy = true;
    try {
      // iOS drops the connection while a page sleeps, so the second attempt opens a new one.
      await this.write(changed).catch(async () => {
        this.database.close();
        this.database = await openDatabase(this.name);
        await this.write(changed);
      });
    } catch {
      isHealthy = false;
      changed.forEach((path) => this.changed.add(path));
      clearTimeout(this.retry);
      this.retry = setTimeout(() => this.schedule(), MILLISECONDS_BETWEEN_RETRIES);
    }
    if (isHealthy !== this.isHealthy) this.onHealth((this.isHealthy = isHealthy));
  }

  *paths(folder = HOME) {
    for (const name of this.FS.readdir(folder)) {
      if (name === "." || name === "..") continue;
      const path = `${folder}/${name}`;
      if (this.FS.isDir(this.FS.lstat(path).mode)) yield* this.paths(path);
      else yield path;
    }
  }

  async write(changed) {
    const present = new Set(this.paths());
    const files = [...present]
      .filter((path) => changed.has(path) || !this.stored.has(path))
      .map((path) => ({
        path,
        content: this.FS.readFile(path),
        modified: +this.FS.stat(path).mtime,
      }));
    const transaction = this.database.transaction(STORE, "readwrite", { durability: "strict" });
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
