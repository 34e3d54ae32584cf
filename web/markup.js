// The styles, the artwork, the rules and the home screen, as the build drew them.
const { art, language, screens, screensOf, spoken, styled } = flipsideLoader;

// All that a still needs.
export async function placeArt() {
  const [sprite] = await Promise.all([art, styled]);
  if (!sprite) throw new Error("art.svg did not arrive");
  if (!getComputedStyle(document.documentElement).getPropertyValue("--ink")) throw new Error("styles.css did not arrive");
  document.querySelector("body > .sprite")?.remove();
  document.body.insertAdjacentHTML("afterbegin", sprite);
}

// The loader falls back on English if a language's words do not arrive.
export async function firstScreens() {
  const [wanted] = await Promise.all([screens, spoken]);
  return (document.documentElement.lang === language && wanted) || screensOf("en");
}
