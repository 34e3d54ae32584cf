// The page's one bundle. loader.js calls `open`, and PyScript calls `loadPyodide`.
export { open } from "./opening.js";
export { loadPyodide } from "./python.js";
