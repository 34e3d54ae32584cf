// The large files, each fetched once however the host caches, and then lent to whoever asks:
// Pyodide, micropip, the worker and the offline cache.
import release from "./release.js";

const resolved = (path) => new URL(path, import.meta.url).href;

export const URLS = {
  runtime: resolved(release.runtime),
  wasm: resolved(`${release.runtime}pyodide.asm.wasm`),
  library: resolved(release.library),
  wheel: resolved(release.wheel),
  relayLibrary: resolved(release.relayLibrary),
};

// Promises of responses, by URL. Only clones are ever read.
export const held = new Map();

const fromNetwork = globalThis.fetch.bind(globalThis);

export async function download(url, options) {
  if (held.has(url)) return (await held.get(url)).clone();
  const response = await fromNetwork(url, options);
  if (!response.ok) throw new Error(`${url.split("/").pop()}: ${response.status}`);
  return response;
}

export function hold(url) {
  held.set(url, download(url));
  return held.get(url);
}

// A browser remembers an import that failed, so the next try goes by another name.
const failedImports = new Map();

export async function importScript(path) {
  const url = resolved(path);
  const failures = failedImports.get(url) ?? 0;
  try {
    return await import(failures ? `${url}#${failures}` : url);
  } catch (error) {
    failedImports.set(url, failures + 1);
    throw error;
  }
}

export const relayLibrary = async () => (await importScript(URLS.relayLibrary)).default;

// A .pack is a zip compressed as one gzip stream.
export async function unpacked(url) {
  const { body } = await download(url);
  return new Response(body.pipeThrough(new DecompressionStream("gzip")));
}

// Pyodide and PyScript take URLs, not bytes, so while they start fetch() answers for us.
// Returns the function that puts fetch() back.
export function lendDownloads() {
  const original = globalThis.fetch;
  globalThis.fetch = (resource, options) => {
    const url = new URL(resource.url ?? resource, location.href).href;
    if (url === URLS.library) return unpacked(url);
    return held.has(url) ? download(url) : fromNetwork(resource, options);
  };
  return () => (globalThis.fetch = original);
}
