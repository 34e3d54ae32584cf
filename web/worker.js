// A second Python, off the page's thread, that answers one job at a time.
// In: {files, wasm}, once; then {id, packs, request}, with `messages` when the language has changed.
// Out: {id, answer} or {id, error}.
import { URLS, held, unpacked } from "./downloads.js";
import { finishStartUp, packInWheel, startPyodide } from "./interpreter.js";
import { loadPacks } from "./packs.js";
import { install } from "./patches.js";

let takeLoan;
const loan = new Promise((resolve) => (takeLoan = resolve));

async function boot() {
  const { files, wasm } = await loan;
  for (const [url, blob] of files) held.set(url, Promise.resolve(new Response(blob)));
  let onFailure;
  const failure = new Promise((_never, reject) => (onFailure = reject));
  const [library, pack] = [unpacked(URLS.library), packInWheel()];
  const restore = install({ compiling: wasm, library, onFailure });
  const [pyodide] = await Promise.race([Promise.all([startPyodide({ pack }), library, pack]), failure]);
  restore();
  held.clear();
  const { run } = pyodide.pyimport("flipside.ui.thinking.jobs");
  const { collect } = pyodide.pyimport("gc");
  finishStartUp(pyodide);
  return { pyodide, run, collect };
}

const booted = boot();
let queue = booted.catch(() => {});

async function answer({ id, packs, request, messages }) {
  try {
    const { pyodide, run, collect } = await booted;
    if (messages !== undefined) pyodide.pyimport("flipside.locale.speaking").speak(messages);
    await loadPacks(pyodide, packs);
    postMessage({ id, answer: request ? run(request) : "" });
    // A search leaves few objects but large ones, which Python by itself collects far too late.
    collect();
  } catch (error) {
    postMessage({ id, error: String(error) });
  }
}

self.onmessage = ({ data }) => {
  if (data.files) takeLoan(data);
  else queue = queue.then(() => answer(data));
};
