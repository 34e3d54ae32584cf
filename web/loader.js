// The first script, which the build puts inside every page. It settles the address, the theme and
// the language, then shows an embed's poster or hands over to opening.js. Every embed fetches it,
// so it holds only what cannot wait, and the means to say that nothing else arrived.
(() => {
  const root = document.documentElement;
  const facts = JSON.parse(document.getElementById("site-facts").textContent);
  const site = new URL(facts.root, location.href);
  const release = site + facts.release;
  const link = () => new URLSearchParams(location.hash.slice(1));

  function make(tag, properties, ...children) {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
  }

  function settings() {
    try {
      return JSON.parse(localStorage.getItem("flipside:settings")) ?? {};
    } catch {
      return {};
    }
  }

  // A captive portal answers every request with its own page, and the browser may cache that.
  const isPortal = (response) => /html/.test(response.headers.get("Content-Type"));

  async function get(name, options) {
    const url = new URL(name, release);
    let response = await fetch(url, options);
    if (isPortal(response)) response = await fetch(url, { cache: "reload" });
    if (!response.ok || isPortal(response)) throw new Error(`${name}: ${response.status}`, { cause: response.status });
    return response;
  }

  // The address

  // Mail filters escape a fragment, some of them twice.
  function repaired(hash) {
    for (let times = 2; times && !hash.includes("="); times--)
      hash = hash.replace(/%(23|25|26|3d)/gi, decodeURIComponent);
    return hash.replace(/^#+/, "#").replaceAll("&amp;", "&");
  }

  const isAway = () => location.pathname.replace(/index\.html$/, "") !== site.pathname;

  // The language that was chosen on a game's page goes with every link that leads on from it.
  let chosen = facts.language !== "en" && facts.language;

  // A game's own page shows its rules until a link leads on. All else happens at the site's root.
  function settleAddress(event) {
    let hash = repaired(location.hash);
    // A pairing link is a password. Unlike replaceState, a redirect hides it among visited pages.
    if (/[#&]devices=[^&]/i.test(hash)) {
      root.pairingLink = hash;
      event?.stopImmediatePropagation();
      location.replace((hash = hash.replace(/devices=[^&]*/gi, "devices")));
    }
    const away = isAway();
    const landing = away && facts.game && /^#?(&?(lang|theme|speed)=[^&]*)*$/.test(hash);
    root.dataset.shows = landing ? "rules" : "app";
    if (landing) return (chosen = link().get("lang") ?? chosen);
    if (away && chosen && !link().has("lang")) hash += `${hash ? "&" : "#"}lang=${chosen}`;
    if (away || hash !== location.hash)
      history.replaceState(null, "", (away ? site + location.search : "") + hash);
  }

  // The language

  // The first of these that the site speaks, or else the first of the browser's.
  function languageFor(...wanted) {
    for (const tag of [...wanted, ...navigator.languages]) {
      const parts = String(tag).toLowerCase().split(/[-_]/);
      for (; parts.length; parts.pop())
        if (facts.languages.includes(parts.join("-"))) return parts.join("-");
    }
    return "en";
  }

  let words = {};
  const _ = (text, values) => (words[text] ?? text).replace(/{(\w+)}/g, (_blank, name) => values[name]);
  const wordsOf = async (code) => (code === "en" ? {} : (await get(`${code}/words.json`)).json());
  const screensOf = async (code) => (await get(`${code}/screens.json`)).json();

  function speak(code, translated) {
    root.lang = code;
    words = translated;
  }

  // When nothing else arrives

  const panel = make("aside", { className: "loader" });
  const retryButton = () => make("button", { onclick: tryAgain }, _("Try again"));

  // A reload alone would take a portal's answers from the cache again.
  async function tryAgain({ target }) {
    target.disabled = true;
    const files = performance.getEntriesByType("resource").map(({ name }) => get(name));
    await Promise.race([Promise.allSettled(files), new Promise((on) => setTimeout(on, 3000))]);
    location.reload();
  }

  function fail(message, cause = "") {
    const details = cause && make("small", {}, String(cause).trim().split("\n").pop());
    const alert = make("p", {}, message);
    alert.setAttribute("role", "alert");
    panel.className = "loader loader-failed";
    panel.replaceChildren(alert, details, retryButton());
    document.body.append(panel);
  }

  const failToDownload = (cause) =>
    fail(_("Flipside could not be downloaded. Check your connection, or sign in to the Wi-Fi."), cause);

  function obstacle() {
    if (location.protocol === "file:")
      return "Flipside cannot run from a file. Put it on a web server, or run “flipside serve”.";
    if (origin === "null")
      return "This frame lacks a permission. Add allow-same-origin to its sandbox attribute.";
    if (!globalThis.WebAssembly)
      return _("Flipside needs WebAssembly, which this browser lacks or has switched off.");
    const hasStyles = CSS.supports("selector(:has(a))") && CSS.supports("color: color-mix(in srgb, red, red)");
    if (!(hasStyles && globalThis.DecompressionStream && WebAssembly.Tag))
      return _("This browser is too old for Flipside. It needs Safari 16.4, Chrome 112, Firefox 121 or later.");
  }

  // Starting

  function start() {
    const styles = make("link", { rel: "stylesheet", href: `${release}styles.css` });
    loader.styled = new Promise((done) => (styles.onload = styles.onerror = done));
    document.head.append(styles);
    loader.art = get("art.svg").then((svg) => svg.text(), () => "");
    loader.screens = screensOf(language).catch(() => null);
    import(`${release}page.js`).then(({ open }) => open(), (error) => obstacle() || failToDownload(error));
    if (obstacle() || navigator.serviceWorker?.controller) return;
    // Most of a first visit's wait is this one file. It queues behind what the home screen needs.
    loader.wasm = get(site + facts.wasm, { priority: "low" });
    loader.wasm.catch(() => {});
  }

  async function showPoster() {
    const asked = link();
    const game = asked.get("game") ?? asked.get("analyse") ?? facts.game;
    const title = new Map(Object.entries(facts.titles)).get(game);
    let label = _("Play {game}", { game: title ?? "Flipside" });
    if (asked.get("view") === "replay") label = _("Step through {game}", { game: title ?? "Flipside" });
    if (asked.has("analyse")) label = _("Analyse");
    if (asked.has("study")) label = _("Open the study");
    if (asked.has("puzzle") || asked.get("view") === "puzzle") label = _("Try the puzzle");
    const picture = make("div", { className: "poster-art" });
    picture.setAttribute("aria-hidden", true);
    const button = make("button", {}, label);
    button.dataset.start = "";
    button.onclick = () => {
      button.remove();
      start();
    };
    const poster = make("main", { className: "poster" }, picture, button);
    document.getElementById("app").replaceChildren(poster);
    if (["study", "picture", "caption", "position"].some((name) => asked.has(name))) {
      const showing = import(`${release}poster.js`).then((m) => m.showAuthors(asked, poster, picture));
      if (await showing.catch(() => false)) return;
    }
    if (title) picture.innerHTML = await get(`poster-${game}.svg`).then((svg) => svg.text(), () => "");
  }

  document.querySelector(".loader-note").remove();
  // These are relative to an address that may now change.
  for (const element of document.querySelectorAll("link")) element.href += "";
  if (origin !== "null" && location.protocol !== "file:") settleAddress();
  addEventListener("hashchange", settleAddress, true);
  // Going back to a game's page changes the path too, and so fires no hashchange.
  addEventListener("popstate", () => {
    if (isAway() !== (root.dataset.shows === "rules")) dispatchEvent(new Event("hashchange"));
  });

  // A `theme` may instead be one of puzzles.
  const isColours = (name) => ["auto", "light", "dark"].includes(name);
  const theme = link().getAll("theme").find(isColours) ?? settings().theme;
  if (theme === "light" || theme === "dark") root.dataset.theme = theme;
  const embedded = !/^(0|false)$/i.test(link().get("embed") ?? "0");
  root.toggleAttribute("data-embed", embedded);

  const language = languageFor(link().get("lang"), facts.language !== "en" && facts.language, settings().language);
  if (root.dataset.shows === "rules" && language !== facts.language) {
    root.hidden = true;
    return location.replace(`${site}${language === "en" ? "" : `${language}/`}${facts.game}/${location.hash}`);
  }
  // If its words cannot be had, the page goes on in English, and says so once it has started.
  const spoken = wordsOf(language).then((found) => speak(language, found), () => speak("en", {}));

  const loader = { facts, site, release, embedded, language, spoken, panel };
  Object.assign(loader, { _, fail, failToDownload, get, languageFor, link, make, obstacle, retryButton, screensOf, speak, wordsOf });
  globalThis.flipsideLoader = loader;
  spoken.then(() => (obstacle() ? fail(obstacle()) : embedded && showPoster()));
  if (!embedded && origin !== "null" && location.protocol !== "file:") start();
})();
