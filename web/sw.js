// Keeps the whole site for offline use. The build puts three constants above: RELEASE, this
// release's folder; FILES, each path with its checksum; and OPTIONAL, the paths of each language,
// which are kept only once they have been used.
//
// One cache holds every file under a key that names its contents, so two releases can live side
// by side: a page that is open keeps getting its own files, and the next visit gets the new ones.

const SITE = new URL("./", location.href);
const CACHE = `flipside:${SITE.pathname}`;
const HASHED = /^(release|runtime)\//;
const PAGE_LOAD_MS = 5000;

function keyFor(path) {
  const version = HASHED.test(path) ? "" : `?${encodeURIComponent(FILES[path])}`;
  return new URL(path + version, SITE).href;
}

const KEYS = new Set(Object.keys(FILES).map(keyFor));

const groupOf = (path) => Object.keys(OPTIONAL).find((name) => OPTIONAL[name].includes(path));

// A group stays in use from one release to the next. Its first file is the sign of that.
function isInUse(group, present) {
  const ending = OPTIONAL[group][0].replace(/^\w+\/\w+/, "");
  return [...present].some((url) => url.endsWith(ending));
}

async function fetchChecked(path) {
  // A host may put its own scripts into a page, so a page cannot be held to its checksum.
  const isPage = path.endsWith(".html");
  const wanted = isPage ? { cache: "no-cache" } : { integrity: FILES[path] };
  // The browser's own cache may hold a captive portal's answer.
  const again = () => fetch(keyFor(path), { ...wanted, cache: "reload" });
  const response = await fetch(keyFor(path), wanted).catch(again);
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return isPage ? checkedPage(path, response) : response;
}

async function fetchMissing(group) {
  const cache = await caches.open(CACHE);
  const present = new Set((await cache.keys()).map(({ url }) => url));
  const unused = Object.keys(OPTIONAL).filter((name) => name !== group && !isInUse(name, present));
  const isMissing = (path) => !present.has(keyFor(path)) && !unused.includes(groupOf(path));
  const keep = async (path) => cache.put(keyFor(path), await fetchChecked(path));
  await Promise.all(Object.keys(FILES).filter(isMissing).map(keep));
}

// A copy, because browsers refuse a page that was reached by a redirect, as on hosts that drop
// "index.html" from addresses.
async function checkedPage(path, response) {
  const html = await response.text();
  const sign = path.startsWith("example/") ? "embed.js" : RELEASE;
  if (!html.includes(sign)) throw new Error(`${path} is not this release's`);
  return new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

// Only when the one open page is of this release, and no newer release is on its way in.
async function dropOlderReleases() {
  const cache = await caches.open(CACHE);
  const older = (await cache.keys()).filter(({ url }) => !KEYS.has(url));
  const windows = await self.clients.matchAll({ includeUncontrolled: true });
  const pages = windows.filter(({ url }) => url.startsWith(SITE.href));
  if (pages.length > 1 || self.registration.installing || self.registration.waiting) return;
  await Promise.all(older.map((request) => cache.delete(request)));
}

// A page says which release it runs, and hears whether the site is whole in the cache.
async function report(page, introduction) {
  const [releaseUrl, language] = introduction.split("#");
  const current = releaseUrl === new URL(RELEASE, SITE).href;
  const complete = await fetchMissing(language).then(() => true, () => false);
  if (complete && current) await dropOlderReleases();
  page.postMessage({ complete, current });
}

function keyOf(request) {
  const { pathname, search } = new URL(request.url);
  const path = pathname.slice(SITE.pathname.length).replace(/(^|\/)$/, "$1index.html");
  if (HASHED.test(path) || (path === "pyscript.toml" && search)) return request.url;
  return Object.hasOwn(FILES, path) ? keyFor(path) : null;
}

async function answer(event, key) {
  const kept = await caches.match(key, { cacheName: CACHE, ignoreVary: true }).catch(() => null);
  return kept ?? fetch(event.request);
}

// Where it can, the browser then reads the files that every start needs without asking this script.
// It would heed a Vary header, which `answer` does not, so only the harmless one is allowed.
async function routeToCache(event) {
  const paths = Object.keys(FILES).filter((path) => HASHED.test(path) && !groupOf(path));
  const kept = await Promise.all(paths.map((path) => caches.match(keyFor(path), { cacheName: CACHE })));
  if (!kept.every(({ headers }) => /^(accept-encoding)?$/i.test(headers.get("Vary") ?? ""))) return;
  const folders = new Set(paths.map((path) => path.split("/", 2).join("/")));
  const route = (folder) => ({ condition: { urlPattern: `${SITE}${folder}/*` }, source: { cacheName: CACHE } });
  await event.addRoutes([...folders].map(route));
}

async function install(event) {
  await fetchMissing();
  await routeToCache(event).catch(() => {});
  await self.skipWaiting();
  // Chromium leaves this worker waiting if a page's request wakes the old one as it stops.
  // It heeds one more call, so that is made when a page that was loading should have finished.
  setTimeout(() => self.skipWaiting(), PAGE_LOAD_MS);
}

// If any file fails, so does the install, and the release before it stays in charge.
addEventListener("install", (event) => event.waitUntil(install(event)));
addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
addEventListener("message", (event) => event.waitUntil(report(event.source, event.data)));
addEventListener("fetch", (event) => {
  const { request } = event;
  const key = request.method === "GET" && request.url.startsWith(SITE.href) && keyOf(request);
  if (key) event.respondWith(answer(event, key));
});
// A phone shows "your turn" through the service worker, so the tap on it comes here.
addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(self.clients.matchAll({ type: "window" }).then(([page]) => page?.focus()));
});
