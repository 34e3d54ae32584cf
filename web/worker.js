// A second Python, off the page's thread, that answers one job at a time.
// In: {files}, once, and {id, game, request}. Out: {id, answer} or {id, error}.
import { URLS, download, held, lendDownloads } from "./downloads.js";
import { collectGarbage, finishStartUp, install, loadExtra, loadPyodide } from "./interpreter.js";

let filesArrived;
const files = new Promise((resolve) => (filesArrived = resolve));

async function boot() {
  for (const [url, blob] of await files) held.set(url, Promise.resolve(new Response(blob)));
  lendDownloads();
  const pyodide = await loadPyodide();
  await install(pyodide, await download(URLS.wheel));
  held.clear();
  const { run } = pyodide.pyimport("flipside.ui.jobs");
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
  if (data.files) filesArrived(data.files);
  else queue = queue.then(() => answer(data));
};
