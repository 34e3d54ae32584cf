// Starts the page's Python through PyScript, and says how far it has got.
import { URLS, download, held, hold, lendDownloads } from "./downloads.js";
import { reportHeight } from "./frame.js";
import { keepOffline } from "./offline.js";
import release from "./release.js";

class StartFailed extends Error {
  name = "StartFailed";
}

// Each file's share of the bar. WebAssembly travels at about a third of its size.
const WEIGHTS = { wasm: 0.37, library: 1, wheel: 1 };
const SHARE_FOR_DOWNLOADS = 0.92;

async function downloadAll(onProgress) {
  const names = Object.keys(WEIGHTS);
  const total = names.reduce((sum, name) => sum + release.sizes[name] * WEIGHTS[name], 0);
  let arrived = 0;
  const follow = async (name) => {
    const reader = (await hold(URLS[name])).body.getReader();
    for (let chunk; (chunk = (await reader.read()).value); ) {
      arrived += chunk.length * WEIGHTS[name];
      onProgress((SHARE_FOR_DOWNLOADS * arrived) / total);
    }
  };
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
    const failed = (cause) => reject(new StartFailed(String(cause?.message ?? cause)));
    const finished = () =>
      "ready" in document.documentElement.dataset ? resolve() : failed("Python stopped early.");
    addEventListener("py:done", finished, { signal });
    addEventListener("unhandledrejection", ({ reason }) => failed(reason), { signal });
    // Pyodide only warns when the browser cannot compile it, and then waits for ever.
    const { instantiateStreaming } = WebAssembly;
    WebAssembly.instantiateStreaming = async (response, imports) => {
      WebAssembly.instantiateStreaming = instantiateStreaming;
      const wasm = await response;
      // Streaming needs the right media type, which some hosts do not send.
      const compiled =
        wasm.headers.get("Content-Type") === "application/wasm"
          ? instantiateStreaming(wasm, imports)
          : WebAssembly.instantiate(await wasm.arrayBuffer(), imports);
      compiled.catch((error) => error instanceof TypeError || failed(error));
      return compiled;
    };
  });
}

export async function start({ configChecksum, painted, onProgress }) {
  const starting = new AbortController();
  const restorers = [lendDownloads(), hideIndexedDB()];
  // The one file with a fixed name: its checksum keeps out the copy of any other release.
  const config = new URL("pyscript.toml", location.href).href;
  const query = encodeURIComponent(configChecksum);
  held.set(config, download(`${config}?${query}`, { integrity: configChecksum }));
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
  if (top === self) keepOffline();
  else reportHeight();
}
