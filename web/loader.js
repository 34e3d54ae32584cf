// Everything that happens before Python: the theme, the home screen or an embed's poster,
// progress, and a plain message if Python cannot start. The build puts this inside index.html.
(() => {
  const root = document.documentElement;
  const app = document.getElementById("app");
  const facts = JSON.parse(document.getElementById("site-facts").textContent);
  const link = () => new URLSearchParams(location.hash.slice(1));
  const embedded = !/^(0|false)$/i.test(link().get("embed") ?? "0");
  const titles = new Map(Object.entries(facts.titles));
  const title = () => titles.get(link().get("game"));

  function make(tag, properties, ...children) {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
  }

  async function get(name) {
    const response = await fetch(facts.release + name);
    if (!response.ok) throw new Error(`${name}: ${response.status}`);
    return response;
  }

  function applyTheme() {
    let theme = link().get("theme");
    try {
      theme ??= JSON.parse(localStorage.getItem("flipside:settings")).theme;
    } catch {
      // Storage is blocked or empty, so the system's theme applies.
    }
    if (theme === "light" || theme === "dark") root.dataset.theme = theme;
  }

  const words = make("span", { role: "status" });
  const bar = make("progress", { value: 0, ariaLabel: "Downloading the games" });
  const panel = make("aside", { className: "loader", ariaLabel: "Loading" }, words, bar);
  const retry = make("button", { onclick: () => location.reload() }, "Try again");
  const STALL_MS = 20000;
  let stall;

  function sayWhatIsComing() {
    const tapped = title() || root.dataset.pendingTap;
    panel.classList.toggle("loader-tapped", Boolean(tapped));
    words.textContent = tapped ? `Opening ${title() || "it in a moment"}…` : "Setting the table…";
  }

  function rememberTap({ target }) {
    const tapped = target.closest("[data-tap], #app a[href^='#']");
    if (!tapped) return;
    if (tapped.dataset.tap) root.dataset.pendingTap = tapped.dataset.tap;
    else delete root.dataset.pendingTap;
    sayWhatIsComing();
  }

  function showProgress(share) {
    bar.value = share;
    retry.remove();
    clearTimeout(stall);
    stall = setTimeout(() => panel.append(retry), STALL_MS);
  }

  function fail(message, cause = "") {
    clearTimeout(stall);
    const details = cause && make("small", {}, String(cause).trim().split("\n").pop());
    panel.className = "loader loader-failed";
    panel.replaceChildren(make("p", { role: "alert" }, message), details, retry);
    document.body.append(panel);
  }

  function obstacle() {
    if (location.protocol === "file:")
      return "Flipside cannot run from a file. Put it on a web server, or run “flipside serve”.";
    if (origin === "null")
      return "This frame lacks a permission. Add allow-same-origin to its sandbox attribute.";
    if (!globalThis.WebAssembly)
      return "Flipside needs WebAssembly, which this browser lacks or has switched off.";
    return "";
  }

  // Dialogs open and close with no script at all, except in browsers without invoker commands.
  function obeyCommand({ target }) {
    const button = target.closest("button[commandfor]");
    const dialog = button && document.getElementById(button.getAttribute("commandfor"));
    if (button?.getAttribute("command") === "show-modal") dialog?.showModal();
    else dialog?.close();
  }

  async function fetchScreen() {
    const styles = make("link", { rel: "stylesheet", href: `${facts.release}styles.css` });
    const styled = new Promise((resolve, reject) => {
      styles.onload = resolve;
      styles.onerror = () => reject(new Error("styles.css did not arrive"));
    });
    document.head.append(styles);
    const [screen] = await Promise.all([get("home.json").then((reply) => reply.json()), styled]);
    return screen;
  }

  function paint({ art, home, rules }) {
    app.insertAdjacentHTML("beforebegin", art);
    app.insertAdjacentHTML("afterend", rules);
    if (embedded) return;
    const showHome = () => root.matches("[data-ready]") || (app.innerHTML = home);
    if (!location.hash) showHome();
    // A link leads elsewhere, so home is shown only if there is a download to wait for.
    else setTimeout(() => bar.position < 0.9 && showHome(), 500);
  }

  function startPython() {
    for (const href of facts.modules)
      document.head.append(make("link", { rel: "modulepreload", href }));
    return import(`./${facts.release}python.js`);
  }

  async function start() {
    const loading = new AbortController();
    addEventListener("click", rememberTap, { signal: loading.signal });
    addEventListener("hashchange", sayWhatIsComing, { signal: loading.signal });
    sayWhatIsComing();
    showProgress(0);
    document.body.append(panel);
    try {
      const painted = fetchScreen().then(paint);
      // Python hears of a failure here, a little later.
      painted.catch(() => {});
      // The home screen has the line to itself. Any other screen is waiting for Python.
      if (!location.hash) await painted;
      const python = await startPython();
      const onProgress = (share) => loading.signal.aborted || showProgress(share);
      await python.start({ configChecksum: facts.config, painted, onProgress });
      panel.remove();
    } catch (error) {
      if (error?.name === "StartFailed") fail("Flipside could not start in this browser.", error);
      else fail("Flipside could not be downloaded. Check your connection.", error);
    }
    loading.abort();
  }

  // The rules can be read without Python, so long as files can be fetched.
  function explain(obstacle) {
    fail(obstacle);
    if (!embedded && origin !== "null") fetchScreen().then(paint, () => {});
  }

  async function showPoster() {
    const verb = link().get("view") === "replay" ? "Step through" : "Play";
    const label = link().has("puzzle") ? "Try the puzzle" : `${verb} ${title() || "Flipside"}`;
    const picture = make("div", { className: "poster-art", ariaHidden: "true" });
    const button = make("button", {}, label);
    button.dataset.start = "";
    button.onclick = () => {
      button.remove();
      start();
    };
    app.append(make("main", { className: "poster" }, picture, button));
    if (!title()) return;
    const poster = get(`poster-${link().get("game")}.svg`);
    picture.innerHTML = await poster.then((reply) => reply.text(), () => "");
  }

  applyTheme();
  root.toggleAttribute("data-embed", embedded);
  if (!("commandForElement" in HTMLButtonElement.prototype)) addEventListener("click", obeyCommand);
  if (obstacle()) explain(obstacle());
  else if (embedded) showPoster();
  else start();
})();
