// The styles, the artwork, the rules and the home screen, as the build drew them.
const { art, get, language, spoken, styled } = flipsideLoader;

// All that a still needs.
export async function placeArt() {
  const [sprite] = await Promise.all([art, styled]);
  if (!sprite) throw new Error("art.svg did not arrive");
  if (!getComputedStyle(document.documentElement).getPropertyValue("--ink")) throw new Error("styles.css did not arrive");
  document.querySelector("body > .sprite")?.remove();
  document.body.insertAdjacentHTML("afterbegin", sprite);
}

export const screensOf = async (code) => (await get(`${code}/screens.json`)).json();

// The loader falls back on English if a language's words do not arrive.
export async function firstScreens() {
  const [screens] = await Promise.all([screensOf(language).catch(() => null), spoken]);
  return (document.documentElement.lang === language && screens) || screensOf("en");
}
