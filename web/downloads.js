// The large files, each fetched once however the host caches, and then lent to whoever asks:
// Pyodide, micropip, the worker and the offline cache.
import { release } from "./release.js";

export const resolved = (path) => new URL(path, import.meta.url).href;

export const URLS = {
  runtime: resolved(release.runtime),
  wasm: resolved(`${release.runtime}pyodide.asm.wasm`),
  library: resolved(release.library),
  wheel: resolved(release.wheel),
  micropip: resolved("micropip.pack"),
};

// Promises of responses, by URL. Only clones are ever read.
export const held = new Map();

const fromNetwork = globalThis.fetch.bind(globalThis);
// A captive portal answers every request with its own page, and the browser may cache that.
const isPortal = (response) => /html/.test(response.headers.get("Content-Type"));

async function fetchChecked(url, options) {
  let response = await fromNetwork(url, options);
  if (isPortal(response)) response = await fromNetwork(url, { ...options, cache: "reload" });
  if (!response.ok || isPortal(response))
    throw new Error(`${url.split("/").pop()}: ${response.status}`, { cause: response.status });
  return response;
}

export const download = async (url, options) =>
  held.has(url) ? (await held.get(url)).clone() : fetchChecked(url, options);

// With `after`, the download waits its turn.
export function hold(url, after) {
  held.set(url, Promise.resolve(after).then(() => fetchChecked(url)));
  held.get(url).catch(() => {});
}

// A .pack is one gzip stream, which the browser inflates much faster than Python can.
export async function inflated(packed) {
  const bytes = new Response(packed.pipeThrough(new DecompressionStream("gzip")));
  return new Uint8Array(await bytes.arrayBuffer());
}

export const unpacked = async (url) => inflated((await download(url)).body);

// Chromium keeps compiled code from one visit to the next only for the response as it came.
export async function compile(arriving) {
  const response = await arriving;
  const headers = { "Content-Type": "application/wasm" };
  const isTyped = response.headers.get("Content-Type") === headers["Content-Type"];
  return WebAssembly.compileStreaming(isTyped ? response : new Response(response.body, { headers }));
}
