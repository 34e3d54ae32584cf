// The styles, the artwork, the rules and the home screen, as the build drew them.
const { get, language, make, release, spoken } = flipsideLoader;
const app = document.getElementById("app");

function fetchStyles() {
  // A game's own page has them already.
  if (document.querySelector("link[rel=stylesheet]")?.sheet?.cssRules.length) return undefined;
  const styles = make("link", { rel: "stylesheet", href: `${release}styles.css` });
  document.head.append(styles);
  return new Promise((resolve, reject) => {
    styles.onerror = () => reject(new Error("styles.css did not arrive"));
    styles.onload = () => (styles.sheet.cssRules.length ? resolve() : styles.onerror());
  });
}

export const screensOf = async (code) => (await get(`${code}/screens.json`)).json();

export async function fetchMarkup() {
  const art = get("art.svg").then((response) => response.text());
  const wanted = screensOf(language).catch(() => null);
  // The loader falls back on English if a language's words do not arrive.
  const screens = spoken.then(async () => (document.documentElement.lang === language && (await wanted)) || screensOf("en"));
  const [{ home, rules }, sprite] = await Promise.all([screens, art, fetchStyles()]);
  return { home, rules, sprite };
}

export function placeRules(rules) {
  for (const dialog of document.querySelectorAll("body > dialog[id^=rules-]")) dialog.remove();
  app.insertAdjacentHTML("afterend", rules);
}

export function placeMarkup({ rules, sprite }) {
  document.querySelector("body > .sprite")?.remove();
  document.body.insertAdjacentHTML("afterbegin", sprite);
  placeRules(rules);
}
