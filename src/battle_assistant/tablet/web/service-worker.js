// Keeps the site for offline use. The build puts BUILD, the version and each file's hash, above.
//
// A browser starts a new service worker once all tabs are closed, and asks nobody. So the worker
// does not decide which version runs: it serves the one that the player has chosen.

const SCOPE = self.registration.scope;
const PREFIX = `battle-assistant:${new URL(SCOPE).pathname}:`;
const CHOICE = { cache: `${PREFIX}choice`, key: `${SCOPE}chosen-version` };
const LIST = `${SCOPE}kept-files`;

const kept = (version, url) => caches.match(url, { cacheName: PREFIX + version, ignoreVary: true });

async function chosenVersion() {
  const choice = await caches.match(CHOICE.key, { cacheName: CHOICE.cache });
  return choice ? choice.text() : BUILD.version;
}

async function choose(version) {
  await (await caches.open(CHOICE.cache)).put(CHOICE.key, new Response(version));
  for (const name of await caches.keys()) {
    const needed = [CHOICE.cache, PREFIX + version, PREFIX + BUILD.version];
    if (name.startsWith(PREFIX) && !needed.includes(name)) await caches.delete(name);
  }
}

async function isComplete(version) {
  const list = await kept(version, LIST);
  if (!list) return false;
  const urls = new Set((await (await caches.open(PREFIX + version)).keys()).map(({ url }) => url));
  return (await list.json()).every((name) => urls.has(SCOPE + name));
}

async function verified(response, hash) {
  if (!response?.ok) return null;
  const content = await response.arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  const found = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  // A new response, as a browser refuses to open a page from one that was redirected.
  const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
  return found === hash ? new Response(content, { headers }) : null;
}

// An update downloads only what has changed. The hashes keep two versions from being mixed.
async function keepFile(cache, name, hash) {
  const url = SCOPE + name;
  const response =
    (await verified(await caches.match(url), hash)) ??
    (await verified(await fetch(url), hash)) ??
    (await verified(await fetch(url, { cache: "reload" }), hash));
  if (!response) throw new Error(`${name} is missing or belongs to another version`);
  await cache.put(url, response);
}

async function keepThisVersion() {
  if (await isComplete(BUILD.version)) return;
  const cache = await caches.open(PREFIX + BUILD.version);
  await Promise.all(Object.entries(BUILD.files).map(([name, hash]) => keepFile(cache, name, hash)));
  await cache.put(LIST, new Response(JSON.stringify(Object.keys(BUILD.files))));
}

async function install() {
  await keepThisVersion();
  const chosen = await chosenVersion();
  await choose((await isComplete(chosen)) ? chosen : BUILD.version);
  await self.skipWaiting();
}

async function answer({ running, adopt }) {
  // Repairs the copy if the browser has thrown a part of it away.
  await keepThisVersion().catch(() => {});
  const isKept = await isComplete(BUILD.version);
  const chosen = await chosenVersion();
  const mayAdopt = adopt || running === BUILD.version || !(await isComplete(chosen));
  if (isKept && mayAdopt && chosen !== BUILD.version) await choose(BUILD.version);
  return {
    isReady: await isComplete(await chosenVersion()),
    hasUpdate: isKept && running !== BUILD.version,
  };
}

async function respond(request) {
  const url = request.url.split(/[?#]/)[0];
  const response = await kept(await chosenVersion(), url === SCOPE ? `${SCOPE}index.html` : url);
  return response ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("message", (event) => {
  const reply = answer(event.data).catch(() => ({}));
  event.waitUntil(reply.then((value) => event.ports[0].postMessage(value)));
});
self.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(SCOPE)) {
    event.respondWith(respond(event.request));
  }
});
