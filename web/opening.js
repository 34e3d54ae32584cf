// What a player sees until Python is ready: a still or the home screen, a game's rules, progress.
import { firstScreens, placeArt } from "./markup.js";
import { start } from "./python.js";
import { release } from "./release.js";
import { setRules, showRules } from "./rules.js";
import { findStill, showStill } from "./still.js";

const { _, embedded, facts, fail, failToDownload, link, make, obstacle, panel, retryButton, site, spoken } = flipsideLoader;
const root = document.documentElement;
const app = document.getElementById("app");
const STALL_MS = 20000;
// A link leads elsewhere, so home and the rules are shown only if there is a download to wait for.
const LINK_PATIENCE_MS = 500;
const ALMOST_THERE = 0.9;

const status = make("span", {});
const bar = make("progress", { value: 0 });
let stall;

// The game that the address leads to, where it says.
function comingGame() {
  if (root.dataset.shows === "rules") return undefined;
  const named = ["game", "learn", "puzzles", "analyse"].map((name) => link().get(name));
  return [...named, facts.game].find((game) => game && Object.hasOwn(facts.titles, game));
}

function sayWhatIsComing() {
  const game = facts.titles[comingGame()];
  panel.classList.toggle("loader-tapped", Boolean(game || root.dataset.pendingTap));
  status.textContent = game ? _("Opening {game}…", { game }) : _("Setting the table…");
}

function showProgress(share) {
  bar.value = share;
  panel.querySelector("button")?.remove();
  clearTimeout(stall);
  stall = setTimeout(() => panel.append(retryButton()), STALL_MS);
}

function showPanel() {
  status.setAttribute("role", "status");
  panel.setAttribute("aria-label", _("Loading"));
  bar.setAttribute("aria-label", _("Downloading the games"));
  panel.replaceChildren(status, bar);
  sayWhatIsComing();
  showProgress(0);
  document.body.append(panel);
}

// A link or a button of the home screen is obeyed once Python is ready. A tap on a table is not.
function answerTap({ target }) {
  const tapped = target.closest("[data-tap], #app a[href^='#']");
  if (!tapped && !(app.contains(target) && app.querySelector("[data-still] [inert]"))) return;
  if (tapped?.dataset.tap) root.dataset.pendingTap = tapped.dataset.tap;
  else delete root.dataset.pendingTap;
  status.textContent = tapped ? _("Opening it in a moment…") : _("Not ready yet. Tap again in a moment.");
  panel.classList.add("loader-tapped");
}

// While a first visit waits, the game's rules lie open. Whoever has begun to read may finish.
let lesson;

function openLesson() {
  lesson?.close();
  lesson = bar.position < ALMOST_THERE && comingGame() ? showRules(comingGame()) : null;
}

function closeUnreadLesson() {
  if (!lesson?.querySelector(".sheet-body").scrollTop) lesson?.close();
}

const nextPaint = () =>
  new Promise((painted) => {
    requestAnimationFrame(() => setTimeout(painted));
    // A tab in the background is never painted.
    setTimeout(painted, 100);
  });

const leadsOn = () => [...link().keys()].some((name) => !["lang", "theme", "speed"].includes(name));

// Returns whether a still is on show.
async function dress() {
  await placeArt();
  const hasStill = showStill(app, findStill());
  if (hasStill) await nextPaint();
  return hasStill;
}

const withScreens = (dressed) => Promise.all([dressed, firstScreens()]);

async function paint(arrived, loading) {
  const [hasStill, { home, rules }] = await arrived;
  setRules(rules);
  if (embedded) return;

  function showWhatThereIs() {
    if (loading.aborted || "ready" in root.dataset || showStill(app, findStill())) return;
    if (app.querySelector("[data-still] [inert]")) app.replaceChildren();
    if (leadsOn() && bar.position >= ALMOST_THERE) return;
    if (!app.querySelector(".home")) app.innerHTML = home;
    if (!obstacle()) openLesson();
  }
  addEventListener("hashchange", showWhatThereIs, { signal: loading });
  if (hasStill) return;
  if (leadsOn()) return void setTimeout(showWhatThereIs, LINK_PATIENCE_MS);
  showWhatThereIs();
  await nextPaint();
}

const preload = (path) => document.head.append(make("link", { rel: "modulepreload", href: new URL(path, import.meta.url) }));

// The slowest step does not wait for python.js, which hears of a failure.
function compileCached() {
  const compiling = WebAssembly.compileStreaming(fetch(site + facts.wasm));
  compiling.catch(() => {});
  return compiling;
}

export async function open() {
  const loading = new AbortController();
  // The rules can be read without Python.
  if (obstacle()) return paint(withScreens(dress()), loading.signal).catch(() => {});

  addEventListener("click", answerTap, { signal: loading.signal });
  addEventListener("hashchange", sayWhatIsComing, { signal: loading.signal });
  try {
    await spoken;
    showPanel();
    const dressed = dress();
    // A still has the processor to itself until it is painted, and a first visit's home screen
    // goes ahead of Python's scripts. Anyone else is waiting for Python.
    if (findStill()) await dressed;
    const isReturn = !flipsideLoader.wasm;
    const isHomeFirst = !isReturn && !leadsOn();
    if (!isHomeFirst) release.modules.forEach(preload);
    const cachedWasm = isReturn ? compileCached() : undefined;
    const arrived = withScreens(dressed);
    const painted = paint(arrived, loading.signal);
    // Python hears of a failure here, a little later.
    painted.catch(() => {});
    if (isHomeFirst) await arrived.then(() => release.modules.forEach(preload));
    const onProgress = (share) => loading.signal.aborted || showProgress(share);
    await start({ cachedWasm, painted, onProgress });
    panel.remove();
    closeUnreadLesson();
  } catch (error) {
    if (error?.name === "StartFailed") fail(_("Flipside could not start in this browser."), error);
    else failToDownload(error);
  }
  clearTimeout(stall);
  loading.abort();
}
