// Every change that start-up makes to the browser's globals, and to Pyodide. Each prevents a
// failure for which Pyodide and PyScript have no setting. `install` returns what restores the globals.
import { URLS, download, held } from "./downloads.js";

// Pyodide and micropip take URLs, not bytes. By themselves they would fail on our gzipped library,
// or on a Wi-Fi portal's answer. These files are checked, and are here or on their way.
function lendingFetch(library) {
  const original = globalThis.fetch;
  return async (resource, options) => {
    const url = new URL(resource.url ?? resource, location.href).href;
    if (url === URLS.wasm) return new Response();
    // A real Response would copy it twice.
    if (url === URLS.library) return { ok: true, arrayBuffer: async () => (await library).buffer };
    return held.has(url) ? download(url) : original(resource, options);
  };
}

// When WebAssembly fails, Pyodide only warns, and then waits for ever. This also lets the page and
// its worker share one compilation.
function lendingInstantiate(compiling, onFailure) {
  return async (_unread, imports) => {
    try {
      const module = await compiling;
      return { module, instance: await WebAssembly.instantiate(module, imports) };
    } catch (error) {
      onFailure(error);
      throw error;
    }
  };
}

// PyScript opens an IndexedDB cache even when told not to use one. That fails where storage is
// blocked, and elsewhere leaves a database on a shared origin. This one is empty and forgets.
function forgetfulIndexedDB() {
  const answered = (result) => {
    const request = { result };
    queueMicrotask(() => request.onsuccess({ target: request }));
    return request;
  };
  const store = { getAllKeys: () => answered([]), clear: () => answered() };
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };
  return { open: () => answered(database) };
}

// PyScript would fail to fetch micropip, which npm's Pyodide lacks. Ours is in a pack, compiled.
export function markMicropipLoaded(pyodide) {
  pyodide.loadedPackages.micropip = "default channel";
}

export function install({ compiling, library, onFailure }) {
  const originals = [];
  function replace(owner, name, value) {
    originals.push([owner, name, Object.getOwnPropertyDescriptor(owner, name)]);
    Object.defineProperty(owner, name, { value, configurable: true, writable: true });
  }
  replace(globalThis, "fetch", lendingFetch(library));
  replace(WebAssembly, "instantiateStreaming", lendingInstantiate(compiling, onFailure));
  replace(globalThis, "indexedDB", forgetfulIndexedDB());
  return function restore() {
    for (const [owner, name, original] of originals)
      if (original) Object.defineProperty(owner, name, original);
      else delete owner[name];
  };
}
