// Changes that the database could not take, kept in Cache Storage until it can.
// They are one entry, so that all are kept or none: a line of JSON, then the files.

const KEY = "unsaved-changes";

export class Unsaved {
  constructor(siteName) {
    // `first.js` knows this name too. The service worker clears those that begin with the site's.
    this.name = `unsaved:${siteName}`;
    this.exists = false;
  }

  // `present` has every path that exists, and `files` those that differ from the database.
  async put(present, files) {
    const list = files.map(({ path, modified, content }) => [path, modified, content.length]);
    const line = `${JSON.stringify({ present: [...present], list })}\n`;
    const whole = await new Blob([line, ...files.map(({ content }) => content)]).arrayBuffer();
    this.exists = true;
    await (await caches.open(this.name)).put(KEY, new Response(whole));
  }

  // Nothing, if no changes are kept.
  async read() {
    // A browser without Cache Storage has kept none.
    this.exists = Boolean(await self.caches?.has(this.name).catch(() => false));
    const entry = this.exists && (await caches.match(KEY, { cacheName: this.name }));
    if (!entry) return null;
    const whole = new Uint8Array(await entry.arrayBuffer());
    let at = whole.indexOf(10) + 1;
    const { present, list } = JSON.parse(new TextDecoder().decode(whole.subarray(0, at)));
    const files = list.map(([path, modified, length]) => ({
      path,
      modified,
      content: whole.subarray(at, (at += length)),
    }));
    return { present: new Set(present), files };
  }

  async drop() {
    if (this.exists) await caches.delete(this.name);
    this.exists = false;
  }
}
