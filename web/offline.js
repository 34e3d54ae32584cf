// The page's side of working offline: it starts the service worker, and says when all is cached.
import { download, held } from "./downloads.js";

const SITE = new URL("../../", import.meta.url);
const RELEASE = new URL("./", import.meta.url).href;
// On a first visit, the rest of the site waits this long, to keep out of the first move's way.
const DELAY_MS = 2000;

export const isServedOffline = () => performance.getEntriesByType("navigation")[0]?.workerStart > 0;

export function keepOffline() {
  // Without a service worker (plain HTTP, some private windows) the page simply stays online.
  register().catch(() => {});
}

async function register() {
  const { serviceWorker } = navigator;
  const returning = Boolean(serviceWorker.controller);
  serviceWorker.onmessage = ({ data }) => hear(data);
  serviceWorker.oncontrollerchange = () => serviceWorker.controller.postMessage(RELEASE);
  if (returning) serviceWorker.controller.postMessage(RELEASE);
  else await new Promise((resume) => setTimeout(resume, DELAY_MS)).then(donateDownloads);
  const registration = await serviceWorker.register(new URL("sw.js", SITE));
  // After a forced reload there is an active worker, but it does not control this page.
  if (!returning) registration.active?.postMessage(RELEASE);
}

// Saves the service worker from fetching again what the page has just fetched.
async function donateDownloads() {
  const cache = await caches.open(`flipside:${SITE.pathname}`);
  for (const url of held.keys()) await cache.put(url, await download(url));
}

function hear({ complete, current }) {
  document.documentElement.toggleAttribute("data-offline", complete);
  if (complete && navigator.serviceWorker.controller) held.clear();
  if (complete && !current) offerReload();
}

// The running page keeps its own release. The offer hides itself while a table is showing.
function offerReload() {
  if (document.querySelector(".loader-offer")) return;
  const offer = document.createElement("aside");
  offer.className = "loader loader-offer";
  offer.ariaLabel = "Update";
  offer.innerHTML = "<p>A new version is ready.</p><button>Use it now</button><button>Later</button>";
  const [now, later] = offer.querySelectorAll("button");
  now.onclick = () => location.reload();
  later.onclick = () => offer.remove();
  document.body.append(offer);
}
