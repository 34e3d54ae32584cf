// Stills: the home screen and the last table, as Python would draw them on the next visit.
// Each is stamped with all that it was drawn from, and is dropped once any of that has changed.
const { embedded, facts } = flipsideLoader;
const PREFIX = "flipside:still:";
const NAMES = ["home", "table"];

// FNV-1a. A still must not hold a second copy of the saves.
function digest(text) {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash;
}

function stampOf({ keys, listed }) {
  const isOurs = (key) => key.startsWith("flipside:") && !key.startsWith(PREFIX);
  const listing = listed ? Object.keys(localStorage).filter(isOurs).sort() : [];
  return digest(JSON.stringify([facts.release, listing, keys.map((key) => localStorage.getItem(key))]));
}

function freshStill(name) {
  try {
    const still = JSON.parse(localStorage.getItem(PREFIX + name));
    if (!still || still.stamp === stampOf(still)) return still;
    localStorage.removeItem(PREFIX + name);
  } catch {
    // Storage is blocked, or holds something else. A still is only a convenience.
  }
  return null;
}

const freshStills = () => NAMES.map(freshStill).filter(Boolean);

export function findStill() {
  const fits = ({ fragment, language }) =>
    fragment === (location.hash || "#") && language === document.documentElement.lang;
  return embedded ? undefined : freshStills().find(fits);
}

export function showStill(app, still) {
  if (!still) return false;
  app.innerHTML = still.html;
  // The security policy forbids style attributes.
  for (const element of app.querySelectorAll("[data-style]")) element.style.cssText = element.dataset.style;
  return true;
}

// `drawn` is JSON: {fragment, html, keys, listed}, or null to drop the still.
export function keepStill(name, drawn) {
  const still = JSON.parse(drawn);
  freshStills();
  try {
    localStorage.removeItem(PREFIX + name);
    if (!still) return;
    const stamped = { ...still, language: document.documentElement.lang, stamp: stampOf(still) };
    localStorage.setItem(PREFIX + name, JSON.stringify(stamped));
  } catch {
    // There is no room, and saves come first.
  }
}
