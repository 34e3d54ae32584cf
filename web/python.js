// Starts the page's Python through PyScript, and says how far it has got.
import { URLS, compile, download, held, hold, unpacked } from "./downloads.js";
import * as elements from "./elements.js";
import { reportHeight } from "./frame.js";
import { finishStartUp, packInWheel, startPyodide } from "./interpreter.js";
import { changeLanguage, messagesFor, messagesOf } from "./language.js";
import { canInstall, installApp, keepOffline, keepStorage, mayClearStorage } from "./offline.js";
import { loadPacks, scripts } from "./packs.js";
import { install } from "./patches.js";
import { release } from "./release.js";
import { hasStill, keepStill } from "./still.js";

const { facts, language, languageFor, link, make, site } = flipsideLoader;
const root = document.documentElement;

class StartFailed extends Error {
  name = "StartFailed";
}

// Each file's share of the bar. WebAssembly travels at about a third of its size.
const WEIGHTS = { wasm: 0.37, library: 1, wheel: 1 };
const SHARE_FOR_DOWNLOADS = 0.92;
// Counting bytes takes time, so files that come from a cache within this long are not counted.
const COUNT_AFTER_MS = 200;

async function countDownloads(onProgress) {
  const names = Object.keys(WEIGHTS);
  const total = names.reduce((sum, name) => sum + release.sizes[name] * WEIGHTS[name], 0);
  const pause = new Promise((resume) => setTimeout(resume, COUNT_AFTER_MS));
  let arrived = 0;
  async function follow(name) {
    const count = (bytes) => onProgress((SHARE_FOR_DOWNLOADS * (arrived += bytes * WEIGHTS[name])) / total);
    await Promise.all([held.get(URLS[name]), pause]);
    if (performance.getEntriesByName(URLS[name]).length) return count(release.sizes[name]);
    const reader = (await download(URLS[name])).body.getReader();
    for (let chunk; (chunk = (await reader.read()).value); ) count(chunk.length);
  }
  await Promise.all(names.map(follow));
}

function fromNetwork(onProgress) {
  held.set(URLS.wasm, flipsideLoader.wasm);
  const compiling = compile(download(URLS.wasm));
  // In turn, so that each is set to work while the next travels.
  hold(URLS.library, compiling);
  const library = unpacked(URLS.library);
  hold(URLS.wheel, library);
  hold(URLS.micropip, library);
  return { compiling, library, pack: unpacked(URLS.micropip), downloaded: countDownloads(onProgress) };
}

function fromCache(onProgress, cachedWasm) {
  onProgress(SHARE_FOR_DOWNLOADS);
  // It fails if the host gave the file another media type.
  const compiling = cachedWasm.catch(() => compile(download(URLS.wasm)));
  return { compiling, library: unpacked(URLS.library), pack: packInWheel() };
}

// pyscript.toml has a fixed name, so its checksum keeps out the copy of any other release. Its
// paths suit the site's root alone. Elsewhere, and with no wheel to install, it is given inline.
async function configure({ installsWheel }) {
  const script = document.querySelector("script[type=py]");
  // PyScript would fetch its editors and terminals for MicroPython, which is never used.
  script.before(make("mpy-config", { hidden: true }, JSON.stringify({ plugins: release.config.plugins })));
  if (installsWheel && root.dataset.shows === "app") {
    const url = `${site}pyscript.toml`;
    held.set(url, download(`${url}?${encodeURIComponent(facts.config)}`, { integrity: facts.config }));
    script.setAttribute("config", url);
    // PyScript says nothing if its parser is missing.
    await Promise.all([held.get(url), import(URLS.runtime + release.tomlParser)]);
    return;
  }
  const packages = installsWheel ? [URLS.wheel] : undefined;
  script.setAttribute("config", JSON.stringify({ ...release.config, interpreter: import.meta.url, packages }));
}

// The worker is lent what the page has fetched and compiled, each as soon as it is here.
function startWorker(compiling) {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  const lend = (lent) => (value) => worker.postMessage({ lent, value });
  const copy = async (url) => held.has(url) && (await download(url)).arrayBuffer();
  compiling.then(lend("wasm"));
  for (const name of ["library", "wheel"]) copy(URLS[name]).catch(() => false).then(lend(name));
  return worker;
}

// A replay is reviewed at once, so its worker starts beside the page's Python, and not after it.
function workerStarter(compiling) {
  let early;
  try {
    if (link().get("view") === "replay" && !flipsideLoader.embedded) {
      early = startWorker(compiling);
      early.onerror = () => (early = undefined);
    }
  } catch {
    // Python will try again, and tell the player.
  }
  return () => {
    const worker = early ?? startWorker(compiling);
    early = undefined;
    return worker;
  };
}

// A host that lacks a file of this release has moved on to another. Some say 403 for that.
let isOutdated = false;

const noticingUpdate = (arriving) =>
  arriving.catch((error) => {
    isOutdated = [403, 404, 410].includes(error.cause);
    throw error;
  });

// All that Python's ui/browser asks of JavaScript, as the module `flipside_runtime`.
const servicesFor = (pyodide, takeWorker, messages) => ({
  address: site.href,
  languages: JSON.stringify(release.languages),
  first_language: messages === null || root.lang !== language ? "en" : language,
  first_messages: (root.lang === language && messages) || "",
  // A game's own page is written in one language.
  language_for: (...wanted) => (root.dataset.shows === "rules" ? language : languageFor(...wanted)),
  change_language: (code) => noticingUpdate(changeLanguage(code)),
  load_packs: (...packs) => noticingUpdate(Promise.all([messagesFor(packs), loadPacks(pyodide, packs)])).then(([more]) => more),
  script: (name) => scripts.get(name),
  is_outdated: () => isOutdated,
  elements,
  has_still: hasStill,
  keep_still: keepStill,
  keep_storage: () => void keepStorage(),
  may_clear_storage: (done) => void mayClearStorage().then(done),
  can_install: canInstall,
  install: installApp,
  start_worker: takeWorker,
});

// Settles when index.html's Python has run. A browser extension's errors are not ours.
function outcome(signal) {
  return new Promise((resolve, reject) => {
    const finished = () => ("ready" in root.dataset ? resolve() : reject(new StartFailed("Python stopped early.")));
    const rejected = ({ reason }) =>
      String(reason?.stack).includes(URLS.runtime) && reject(new StartFailed(reason.message));
    addEventListener("py:done", finished, { signal });
    addEventListener("unhandledrejection", rejected, { signal });
  });
}

// pyscript.toml names this module as its interpreter. Pyodide is under way before PyScript asks.
let offerToPyScript;
const forPyScript = new Promise((resolve) => (offerToPyScript = resolve));
export const loadPyodide = () => forPyScript;

export async function start({ cachedWasm, painted, onProgress }) {
  // The offline cache has checked the wheel already, and importing micropip is slow.
  const installsWheel = !cachedWasm;
  const { compiling, library, pack, downloaded } = installsWheel ? fromNetwork(onProgress) : fromCache(onProgress, cachedWasm);
  const messages = messagesOf(language).catch(() => null);
  const takeWorker = workerStarter(compiling);

  let onFailure;
  const failure = new Promise((_never, reject) => {
    const isBrowsers = (error) => error instanceof RangeError || error?.name?.match(/^(Compile|Link)Error/);
    onFailure = (error) => reject(isBrowsers(error) ? new StartFailed(error.message) : error);
  });
  compiling.catch(onFailure);
  const starting = new AbortController();
  const restore = install({ compiling, library, onFailure });

  async function startPyScript() {
    await configure({ installsWheel });
    // In turn: WebKit runs a module too soon if another import is awaiting the same dependency.
    await import(`${URLS.runtime}core.js`);
    await import(URLS.runtime + release.errorPlugin);
  }
  async function startPython() {
    const [pyodide] = await Promise.all([startPyodide({ pack, ready: painted }), startPyScript()]);
    pyodide.registerJsModule("flipside_runtime", servicesFor(pyodide, takeWorker, await messages));
    offerToPyScript(pyodide);
    return pyodide;
  }
  try {
    const steps = [startPython(), outcome(starting.signal), downloaded, library, pack];
    const [pyodide] = await Promise.race([failure, Promise.all(steps)]);
    finishStartUp(pyodide);
  } finally {
    starting.abort();
    restore();
  }
  held.delete(`${site}pyscript.toml`);
  if (top === self) keepOffline();
  else reportHeight();
}
