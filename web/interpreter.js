// Starts Pyodide on our library, with no package index, for the page and for its worker.
import { URLS, download, inflated } from "./downloads.js";
import { addPack } from "./packs.js";
import { markMicropipLoaded } from "./patches.js";
import { release } from "./release.js";

// The page's wheel holds one pack, uncompressed by the zip, and the build says where it lies.
export async function packInWheel() {
  const wheel = await (await download(URLS.wheel)).arrayBuffer();
  return inflated(new Response(wheel.slice(...release.packInWheel)).body);
}

// `ready` holds back Python's own start, which blocks the thread. `pack` is the wheel's, or
// else micropip's, which is then to install the wheel. patches.js must be installed.
export async function startPyodide({ pack, ready }) {
  const [stock] = await Promise.all(
    ["pyodide.mjs", "pyodide.asm.mjs"].map((name) => import(URLS.runtime + name)),
  );
  await ready;
  const pyodide = await stock.loadPyodide({
    indexURL: URLS.runtime,
    stdLibURL: URLS.library,
    packageBaseUrl: URLS.runtime,
    lockFileContents: release.lock,
  });
  markMicropipLoaded(pyodide);
  addPack(pyodide, await pack);
  return pyodide;
}

// What start-up made lasts as long as the page, so the garbage collector need never look at it.
export function finishStartUp(pyodide) {
  const gc = pyodide.pyimport("gc");
  gc.freeze();
  gc.enable();
}
