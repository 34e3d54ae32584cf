// Python's WebAssembly, compiled once for the page and its worker.
import { URLS } from "./downloads.js";

// A new response has the right media type whatever the host says. It also keeps Chromium's code
// cache out of it, which would check the whole file on the page's thread, and take longer.
export async function compile(arriving) {
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response((await arriving).body, { headers }));
}

let lent;

export const lentModule = () => lent;

// Pyodide takes only a URL, and starts on it late. This gives it a module that is under way.
// When WebAssembly fails, Pyodide only warns and then waits for ever, so `onFailure` is told.
export function lendModule(compiling, onFailure) {
  const { instantiateStreaming } = WebAssembly;
  const { fetch } = globalThis;
  lent = compiling;
  globalThis.fetch = async (resource, options) =>
    String(resource) === URLS.wasm ? new Response() : fetch(resource, options);
  WebAssembly.instantiateStreaming = async (_unread, imports) => {
    WebAssembly.instantiateStreaming = instantiateStreaming;
    try {
      const module = await compiling;
      return { module, instance: await WebAssembly.instantiate(module, imports) };
    } catch (error) {
      onFailure(error);
      throw error;
    }
  };
}
