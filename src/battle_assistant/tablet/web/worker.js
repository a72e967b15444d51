// Runs Python beside the page, so that the page still takes taps while the app is thinking.
import "./without-wasm-gc.js";
import build from "./build.js";
import { loadPyodide } from "./runtime/pyodide.js";
import { HOME, Saves } from "./saves.js";

const STANDARD_LIBRARY = "runtime/python.bundle";
const BUNDLES = ["runtime/libraries.bundle", "app.bundle"];
const DOWNLOADS = [STANDARD_LIBRARY, ...BUNDLES, "runtime/pyodide.asm.wasm"];
const PYTHON = "/python";
const PACKAGES = "/app";

let isLoaded = false;

const tell = (kind, details) => postMessage(JSON.stringify({ kind, ...details }));
const fail = (text, error) => tell("failed", { text, details: String(error) });

// Pyodide fetches its own files, reports no progress, and waits for ever if one of them is bad.
function watchDownloads() {
  const total = DOWNLOADS.reduce((sum, name) => sum + build.sizes[name], 0);
  const plainFetch = fetch;
  let loaded = 0;
  let told = 0;
  async function count(body) {
    const reader = body.getReader();
    for (let part; !(part = await reader.read()).done;) {
      loaded += part.value.length;
      const percent = Math.floor((100 * loaded) / total);
      if (percent > told) tell("progress", { share: (told = percent) / 100 });
    }
  }
  const reported = (error) => {
    fail("notStarted", error);
    throw error;
  };
  self.fetch = async (url, options) => {
    const response = await plainFetch(url, { ...options, cache: "no-cache" }).catch(reported);
    if (!response.ok) reported(new Error(`${response.status} for ${url}`));
    if (DOWNLOADS.some((name) => String(url).endsWith(name)))
      count(response.clone().body).catch(reported);
    return response;
  };
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (response, imports) =>
    instantiate(asWasm(await response), imports).catch(reported);
}

// Not every host knows this type. A response that has it stays, as browsers keep its compiled code.
function asWasm(response) {
  const headers = { "Content-Type": "application/wasm" };
  const isTyped = response.headers.get("Content-Type") === headers["Content-Type"];
  return isTyped ? response : new Response(response.body, { headers });
}

async function fetchBundle(name, unpacker) {
  const packed = await (await fetch(name)).arrayBuffer();
  const { port1, port2 } = new MessageChannel();
  unpacker.postMessage(packed, [packed, port2]);
  const { data } = await new Promise((resolve) => (port1.onmessage = resolve));
  port1.close();
  if (data.error) throw new Error(`${name}: ${data.error}`);
  return data.bundle;
}

// A line of JSON with each file's name and length, then the files.
function install(FS, bundle, root) {
  let at = bundle.indexOf(10) + 1;
  const folders = new Set();
  for (const [name, length] of JSON.parse(new TextDecoder().decode(bundle.subarray(0, at)))) {
    const path = `${root}/${name}`;
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (!folders.has(folder)) FS.mkdirTree(folder);
    folders.add(folder);
    FS.writeFile(path, bundle.subarray(at, (at += length)), { canOwn: true });
  }
}

function startPython(unpacker) {
  const library = fetchBundle(STANDARD_LIBRARY, unpacker);
  return loadPyodide({
    indexURL: new URL("runtime/", location.href).href,
    env: { BATTLE_ASSISTANT_HOME: HOME, PYTHONPATH: `${PYTHON}:${PACKAGES}` },
    createPyodideModule: async (settings) =>
      (await import("./runtime/pyodide.asm.js")).default(settings),
    fsInit: async (FS) => install(FS, await library, PYTHON),
  });
}

// Python waits for this, so the page stays busy until a code is sealed or opened.
async function sealing(name, given) {
  const seals = await import("./seals.js");
  return JSON.stringify(await seals[name](...JSON.parse(given)));
}

async function start({ siteName, status }, unpacker) {
  const saves = new Saves(siteName, (state) => tell("storage", { state }));
  watchDownloads();
  const [files, pyodide, ...bundles] = await Promise.all([
    saves.read().catch((error) => {
      fail(saves.unsaved.exists ? "stillLost" : "noStorage", error);
      throw error;
    }),
    startPython(unpacker),
    ...BUNDLES.map((name) => fetchBundle(name, unpacker)),
  ]);
  for (const bundle of bundles) install(pyodide.FS, bundle, PACKAGES);
  isLoaded = true;
  saves.mount(pyodide.FS, files);
  pyodide.runPython("import importlib; importlib.invalidate_caches()");

  // Nothing reaches the page before the saves written ahead of it: what is shown is saved.
  const post = (message) => void saves.settled.then(() => postMessage(message));
  const python = pyodide.pyimport("battle_assistant.tablet.start");
  const link = python.connect(post, JSON.stringify(status), sealing);
  onmessage = ({ data }) => {
    if (data.kind === "finishSaving") post(JSON.stringify({ kind: "savingFinished" }));
    else link.receive(JSON.stringify(data));
  };
  const details = await python.run(link);
  post(JSON.stringify({ kind: "failed", text: "stopped", details }));
}

// The page sends nothing more until the first screen is drawn.
onmessage = ({ data, ports }) => start(data, ...ports).catch((error) => fail("notStarted", error));
addEventListener("unhandledrejection", ({ reason }) => {
  // While it loads, Pyodide leaves some failures unhandled and goes on waiting.
  if (!isLoaded) fail("notStarted", reason);
  else if (reason?.pyodide_fatal_error) fail("stopped", reason);
});
