// A second Python, off the page's thread, that answers one job at a time.
// In: {files, wasm}, once, and {id, game, request}. Out: {id, answer} or {id, error}.
import { held, lendDownloads } from "./downloads.js";
import { collectGarbage, finishStartUp, loadExtra, loadPyodide, unpackWheelAtStart } from "./interpreter.js";
import { lendModule } from "./webassembly.js";

let takeLoan;
const loan = new Promise((resolve) => (takeLoan = resolve));

async function boot() {
  const { files, wasm } = await loan;
  for (const [url, blob] of files) held.set(url, Promise.resolve(new Response(blob)));
  lendDownloads();
  unpackWheelAtStart();
  const failure = new Promise((_never, reject) => lendModule(wasm, reject));
  const pyodide = await Promise.race([loadPyodide(), failure]);
  held.clear();
  const { run } = pyodide.pyimport("flipside.ui.thinking.jobs");
  finishStartUp();
  return { pyodide, run };
}

const booted = boot();
let queue = booted.catch(() => {});

async function answer({ id, game, request }) {
  try {
    const { pyodide, run } = await booted;
    await loadExtra(pyodide, game);
    postMessage({ id, answer: request ? run(request) : "" });
    // A search leaves few objects but large ones, which Python by itself collects far too late.
    collectGarbage();
  } catch (error) {
    postMessage({ id, error: String(error) });
  }
}

onmessage = ({ data }) => {
  if (data.files) takeLoan(data);
  else queue = queue.then(() => answer(data));
};
