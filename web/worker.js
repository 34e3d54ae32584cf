// A second Python, off the page's thread, that answers one job at a time.
// In: {lent, value} for the wasm, the library and the wheel; and {id, packs, request}, with
// `messages` when the language has changed.
// Out: {id, answer} or {id, error}.
import { URLS, held, unpacked } from "./downloads.js";
import { finishStartUp, packInWheel, startPyodide } from "./interpreter.js";
import { loadPacks } from "./packs.js";
import { install } from "./patches.js";

const COLLECT_EVERY_MS = 1000;

const borrowers = {};
const loan = (name) => new Promise((resolve) => (borrowers[name] = resolve));

async function borrow(name) {
  const bytes = await loan(name);
  if (bytes) held.set(URLS[name], Promise.resolve(new Response(bytes)));
}

async function boot() {
  const library = borrow("library").then(() => unpacked(URLS.library));
  const pack = borrow("wheel").then(packInWheel);
  const wasm = await loan("wasm");
  let onFailure;
  const failure = new Promise((_never, reject) => (onFailure = reject));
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

// A search leaves few objects but large ones, which Python by itself collects far too late.
let isCollectionDue = false;
function collectSoon(collect) {
  if (isCollectionDue) return;
  isCollectionDue = true;
  setTimeout(() => {
    isCollectionDue = false;
    collect();
  }, COLLECT_EVERY_MS);
}

async function answer({ id, packs, request, messages }) {
  try {
    const { pyodide, run, collect } = await booted;
    if (messages !== undefined) pyodide.pyimport("flipside.locale.speaking").speak(messages);
    await loadPacks(pyodide, packs);
    postMessage({ id, answer: request ? run(request) : "" });
    collectSoon(collect);
  } catch (error) {
    postMessage({ id, error: String(error) });
  }
}

self.onmessage = ({ data }) => {
  if (data.lent) borrowers[data.lent](data.value);
  else queue = queue.then(() => answer(data));
};
