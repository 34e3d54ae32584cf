// Keeps the whole site for offline use. The build puts two constants above: RELEASE, this
// release's folder, and FILES, each path with its checksum.
//
// One cache holds every file under a key that names its contents, so two releases can live side
// by side: a page that is open keeps getting its own files, and the next visit gets the new ones.

const SITE = new URL("./", location.href);
const CACHE = `flipside:${SITE.pathname}`;
const HASHED = /^(release|runtime)\//;

function keyFor(path) {
  const version = HASHED.test(path) ? "" : `?${encodeURIComponent(FILES[path])}`;
  return new URL(path + version, SITE).href;
}

const KEYS = new Set(Object.keys(FILES).map(keyFor));

async function fetchMissing() {
  const cache = await caches.open(CACHE);
  const present = new Set((await cache.keys()).map(({ url }) => url));
  const fetchOne = async (path) => {
    // A host may put its own scripts into a page, so a page cannot be held to its checksum.
    const isPage = path.endsWith(".html");
    const response = await fetch(keyFor(path), isPage ? { cache: "no-cache" } : { integrity: FILES[path] });
    if (!response.ok) throw new Error(`${path}: ${response.status}`);
    await cache.put(keyFor(path), isPage ? await checkedPage(path, response) : response);
  };
  await Promise.all(Object.keys(FILES).filter((path) => !present.has(keyFor(path))).map(fetchOne));
}

// A copy, because browsers refuse a page that was reached by a redirect, as on hosts that drop
// "index.html" from addresses.
async function checkedPage(path, response) {
  const html = await response.text();
  if (path === "index.html" && !html.includes(RELEASE)) throw new Error("Another release's page");
  return new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

// Only when the one open page is of this release, and no newer release is on its way in.
async function dropOlderReleases() {
  const cache = await caches.open(CACHE);
  const older = (await cache.keys()).filter(({ url }) => !KEYS.has(url));
  const windows = await clients.matchAll({ includeUncontrolled: true });
  const pages = windows.filter(({ url }) => url.startsWith(SITE.href));
  if (pages.length > 1 || registration.installing || registration.waiting) return;
  await Promise.all(older.map((request) => cache.delete(request)));
}

// A page says which release it runs, and hears whether the site is whole in the cache.
async function report(page, releaseUrl) {
  const current = releaseUrl === new URL(RELEASE, SITE).href;
  const complete = await fetchMissing().then(() => true, () => false);
  if (complete && current) await dropOlderReleases();
  page.postMessage({ complete, current });
}

function keyOf(request) {
  const { pathname, search } = new URL(request.url);
  const path = pathname.slice(SITE.pathname.length).replace(/(^|\/)$/, "$1index.html");
  if (HASHED.test(path) || (path === "pyscript.toml" && search)) return request.url;
  return Object.hasOwn(FILES, path) ? keyFor(path) : null;
}

async function answer(request, key) {
  const kept = await caches.match(key, { cacheName: CACHE, ignoreVary: true }).catch(() => null);
  return kept ?? fetch(request);
}

// If any file fails, so does the install, and the release before it stays in charge.
addEventListener("install", (event) => event.waitUntil(fetchMissing().then(() => skipWaiting())));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("message", (event) => event.waitUntil(report(event.source, event.data)));
addEventListener("fetch", (event) => {
  const { request } = event;
  const key = request.method === "GET" && request.url.startsWith(SITE.href) && keyOf(request);
  if (key) event.respondWith(answer(request, key));
});
