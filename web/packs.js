// The one way that code arrives after the start, in the page and in its worker: see site/packs.py.
// Every request is an ordinary one, for a file of this page's own release, so the service worker
// can answer it.
import { download, resolved, unpacked } from "./downloads.js";
import { release } from "./release.js";

// The scripts that have arrived, by name.
export const scripts = new Map();
const arriving = new Map();
let imports = 0;

export const addPack = (pyodide, bytes) => pyodide.pyimport("flipside_bundles").add_pack(bytes);

async function fetchFile(pyodide, name) {
  const url = resolved(name);
  if (name.endsWith(".pack")) return addPack(pyodide, await unpacked(url));
  // An import would not say why it failed. The browser would also remember that it had, so each
  // try goes by another name.
  await (await download(url)).blob();
  scripts.set(name, await import(`${url}#${++imports}`));
}

function fetchOnce(pyodide, name) {
  if (!arriving.has(name)) {
    arriving.set(name, fetchFile(pyodide, name));
    arriving.get(name).catch(() => arriving.delete(name));
  }
  return arriving.get(name);
}

// A game that has no opponents of its own has no pack, and needs none.
export const loadPacks = (pyodide, packs) =>
  Promise.all(packs.flatMap((pack) => release.packs[pack] ?? []).map((name) => fetchOnce(pyodide, name)));
