// Starts the page's Python through PyScript, and says how far it has got.
import { URLS, download, held, hold, lendDownloads } from "./downloads.js";
import { reportHeight } from "./frame.js";
import { finishStartUp, unpackWheelAtStart } from "./interpreter.js";
import { isServedOffline, keepOffline } from "./offline.js";
import release from "./release.js";
import { compile, lendModule } from "./webassembly.js";

class StartFailed extends Error {
  name = "StartFailed";
}

// Each file's share of the bar. WebAssembly travels at about a third of its size.
const WEIGHTS = { wasm: 0.37, library: 1, wheel: 1 };
const SHARE_FOR_DOWNLOADS = 0.92;
// Counting bytes takes time, so files that come from a cache within this long are not counted.
const COUNT_AFTER_MS = 200;

async function downloadAll(onProgress) {
  const names = Object.keys(WEIGHTS);
  const total = names.reduce((sum, name) => sum + release.sizes[name] * WEIGHTS[name], 0);
  const pause = new Promise((resume) => setTimeout(resume, COUNT_AFTER_MS));
  let arrived = 0;
  async function follow(name) {
    const count = (bytes) =>
      onProgress((SHARE_FOR_DOWNLOADS * (arrived += bytes * WEIGHTS[name])) / total);
    // Holding the largest file costs a copy, and the offline cache has no need of one.
    if (name === "wasm" && isServedOffline()) return count(release.sizes[name]);
    await Promise.all([hold(URLS[name]), pause]);
    if (performance.getEntriesByName(URLS[name]).length) return count(release.sizes[name]);
    const reader = (await download(URLS[name])).body.getReader();
    for (let chunk; (chunk = (await reader.read()).value); ) count(chunk.length);
  }
  await Promise.all(names.map(follow));
}

// PyScript opens an IndexedDB cache even when told not to use one. That fails where storage is
// blocked, and elsewhere leaves a database on a shared origin. This one is empty and forgets.
function hideIndexedDB() {
  const answered = (result) => {
    const request = { result };
    queueMicrotask(() => request.onsuccess({ target: request }));
    return request;
  };
  const store = { getAllKeys: () => answered([]), clear: () => answered() };
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };
  const original = Object.getOwnPropertyDescriptor(globalThis, "indexedDB");
  const value = { open: () => answered(database) };
  Object.defineProperty(globalThis, "indexedDB", { value, configurable: true });
  return () => original && Object.defineProperty(globalThis, "indexedDB", original);
}

// Settles when index.html's Python has run, or when anything on the way there has failed.
function outcome(signal) {
  return new Promise((resolve, reject) => {
    const failed = (cause) => reject(new StartFailed(cause?.message ?? cause));
    const finished = () =>
      "ready" in document.documentElement.dataset ? resolve() : failed("Python stopped early.");
    addEventListener("py:done", finished, { signal });
    addEventListener("unhandledrejection", ({ reason }) => failed(reason), { signal });
    const blame = (error) =>
      error instanceof WebAssembly.CompileError || error instanceof RangeError
        ? failed(error)
        : reject(error);
    const compiling = compile(download(URLS.wasm));
    compiling.catch(blame);
    lendModule(compiling, blame);
  });
}

// The one file with a fixed name: its checksum keeps out the copy of any other release.
async function configuration(url, checksum) {
  const response = await download(`${url}?${encodeURIComponent(checksum)}`, { integrity: checksum });
  if (!isServedOffline()) return response;
  // Importing micropip is a seventh of a warm start. The wheel is in the offline cache, already
  // checked, so interpreter.js unpacks it as it does for the worker.
  unpackWheelAtStart();
  return new Response((await response.text()).replace(/^packages = .*$/m, ""));
}

export async function start({ configChecksum, painted, onProgress }) {
  const starting = new AbortController();
  const restorers = [lendDownloads(), hideIndexedDB()];
  const config = new URL("pyscript.toml", location.href).href;
  held.set(config, configuration(config, configChecksum));
  try {
    await Promise.all([
      downloadAll(onProgress),
      Promise.all([held.get(config), painted]).then(() => import(`${URLS.runtime}core.js`)),
      import(`${URLS.runtime}pyodide.asm.mjs`),
      outcome(starting.signal),
    ]);
  } finally {
    starting.abort();
  }
  for (const restore of restorers) restore();
  held.delete(config);
  finishStartUp();
  if (top === self) keepOffline();
  else reportHeight();
}
