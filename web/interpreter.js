// Pyodide as pyscript.toml and the worker load it: on our library, and with no package index.
import { URLS, download, held, importScript, unpacked } from "./downloads.js";
import release from "./release.js";
import { lentModule } from "./webassembly.js";

let gc;
let unpacksWheel = false;

export const unpackWheelAtStart = () => (unpacksWheel = true);

export async function loadPyodide(options = {}) {
  const stock = await import(`${URLS.runtime}pyodide.mjs`);
  const pyodide = await stock.loadPyodide({
    ...options,
    indexURL: URLS.runtime,
    stdLibURL: URLS.library,
    packageBaseUrl: URLS.runtime,
    lockFileContents: release.lock,
    env: { FLIPSIDE_WHEEL: URLS.wheel },
  });
  // micropip is in the library already, so there is nothing for PyScript to load.
  pyodide.loadPackage = async () => [];
  // PyScript writes its Python half, as source, to the working folder. The library's is compiled.
  pyodide.pyimport("sys").path.remove("");
  pyodide.registerJsModule("flipside_runtime", {
    load_extra: (name) => loadExtra(pyodide, name),
    import_script: importScript,
    start_worker: startWorker,
  });
  gc = pyodide.pyimport("gc");
  if (unpacksWheel) await install(pyodide, await download(URLS.wheel));
  return pyodide;
}

// What start-up made lasts as long as the page, so the garbage collector need never look at it.
export function finishStartUp() {
  gc.freeze();
  gc.enable();
}

export const collectGarbage = () => gc.collect();

const extraUrl = (name) =>
  release.extras.includes(name) ? new URL(`${name}.pack`, import.meta.url).href : null;

async function install(pyodide, response) {
  const extractDir = pyodide.pyimport("site").getsitepackages().get(0);
  pyodide.unpackArchive(await response.arrayBuffer(), "zip", { extractDir });
  pyodide.pyimport("importlib").invalidate_caches();
  return extractDir;
}

const installed = new Set();

// Installs a pack. A game that has no opponents of its own needs nothing.
export async function loadExtra(pyodide, name) {
  if (installed.has(name) || !extraUrl(name)) return;
  const folder = await install(pyodide, await unpacked(extraUrl(name)));
  pyodide.pyimport("flipside_bundles").add_file(`${folder}/${name}.bundle`);
  installed.add(name);
}

// The worker's first message brings what the page has already fetched and compiled.
function startWorker() {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  const copy = async (url) => [url, await (await download(url)).blob()];
  const urls = [...held.keys()].filter((url) => url !== URLS.wasm);
  const copies = Promise.all(urls.map(copy)).catch(() => []);
  Promise.all([copies, lentModule()]).then(([files, wasm]) => worker.postMessage({ files, wasm }));
  return worker;
}
