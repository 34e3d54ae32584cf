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

const stillOf = (fragment, language) =>
  NAMES.map(freshStill).find((still) => still?.fragment === fragment && still.language === language);

export const hasStill = (fragment, language) => Boolean(stillOf(fragment, language));

export const findStill = () => (embedded ? undefined : stillOf(location.hash || "#", document.documentElement.lang));

export function showStill(app, still) {
  if (!still) return false;
  app.innerHTML = still.html;
  app.dataset.stillOf = still.fragment;
  // The security policy forbids style attributes.
  for (const element of app.querySelectorAll("[data-style]")) element.style.cssText = element.dataset.style;
  return true;
}

// `drawn` is JSON: {fragment, language, html, keys, listed}, or null. Returns whether it is kept.
export function keepStill(name, drawn) {
  const still = JSON.parse(drawn);
  try {
    localStorage.removeItem(PREFIX + name);
    if (still) localStorage.setItem(PREFIX + name, JSON.stringify({ ...still, stamp: stampOf(still) }));
    return Boolean(still);
  } catch {
    // There is no room, and saves come first.
    return false;
  }
}
