// What a player sees until Python is ready: a still or the home screen, a game's rules, progress.
import { firstScreens, placeArt, placeRules } from "./markup.js";
import release from "./release.js";
import { findStill, showStill } from "./still.js";

const { _, embedded, facts, fail, failToDownload, link, make, obstacle, panel, preload, retryButton, spoken } =
  flipsideLoader;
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

// Dialogs open and close with no script at all, except in browsers without these attributes.
function obeyCommand({ target }) {
  const button = target.closest("button[commandfor]");
  const dialog = button && document.getElementById(button.getAttribute("commandfor"));
  if (button?.getAttribute("command") === "show-modal") dialog?.showModal();
  else dialog?.close();
}

function closeOnTapOutside({ target, clientX: x, clientY: y }) {
  if (!target.matches("dialog[closedby=any]")) return;
  const { left, right, top, bottom } = target.getBoundingClientRect();
  if (x < left || x > right || y < top || y > bottom) target.close();
}

// While a first visit waits, the game's rules lie open. Whoever has begun to read may finish.
let lesson;

function openRules() {
  lesson?.close();
  lesson = document.getElementById(`rules-${comingGame()}`);
  if (!lesson || lesson.open || bar.position >= ALMOST_THERE) return (lesson = null);
  lesson.classList.add("while-loading");
  lesson.show();
}

function closeRules() {
  for (const rules of document.querySelectorAll(".while-loading")) rules.classList.remove("while-loading");
  if (!lesson?.open) return;
  const body = lesson.querySelector(".sheet-body");
  const place = body.scrollTop;
  lesson.close();
  if (!place) return;
  lesson.showModal();
  body.scrollTop = place;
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

async function paint(dressed, loading) {
  const [hasStill, { home, rules }] = await Promise.all([dressed, firstScreens()]);
  placeRules(rules);
  if (embedded) return;

  function showWhatThereIs() {
    if (loading.aborted || "ready" in root.dataset || showStill(app, findStill())) return;
    if (app.querySelector("[data-still] [inert]")) app.replaceChildren();
    if (leadsOn() && bar.position >= ALMOST_THERE) return;
    if (!app.querySelector(".home")) app.innerHTML = home;
    if (!obstacle()) openRules();
  }
  addEventListener("hashchange", showWhatThereIs, { signal: loading });
  if (hasStill) return;
  if (leadsOn()) return void setTimeout(showWhatThereIs, LINK_PATIENCE_MS);
  showWhatThereIs();
  await nextPaint();
}

export async function open() {
  if (!("commandForElement" in HTMLButtonElement.prototype)) addEventListener("click", obeyCommand);
  if (!("closedBy" in HTMLDialogElement.prototype)) addEventListener("click", closeOnTapOutside);
  const loading = new AbortController();
  // The rules can be read without Python.
  if (obstacle()) return paint(dress(), loading.signal).catch(() => {});

  addEventListener("click", answerTap, { signal: loading.signal });
  addEventListener("hashchange", sayWhatIsComing, { signal: loading.signal });
  try {
    await spoken;
    const dressed = dress();
    // On a first visit the home screen has the line to itself. Any other is waiting for Python.
    const isHomeFirst = !leadsOn() && !flipsideLoader.compiling;
    if (!isHomeFirst) release.modules.forEach(preload);
    // A still has the thread to itself until it is painted.
    if (findStill()) await dressed;
    showPanel();
    const painted = paint(dressed, loading.signal);
    // Python hears of a failure here, a little later.
    painted.catch(() => {});
    if (isHomeFirst) await painted.then(() => release.modules.forEach(preload));
    const python = await import("./python.js");
    await python.start({ painted, onProgress: (share) => loading.signal.aborted || showProgress(share) });
    panel.remove();
    closeRules();
  } catch (error) {
    if (error?.name === "StartFailed") fail(_("Flipside could not start in this browser."), error);
    else failToDownload(error);
  }
  clearTimeout(stall);
  loading.abort();
}
