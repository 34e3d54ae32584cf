// The page's side of working offline: it starts the service worker, and says when all is cached.
import { download, held } from "./downloads.js";

const { _, make, release, site } = flipsideLoader;
// On a first visit, the rest of the site waits this long, to keep out of the first move's way.
const DELAY_MS = 2000;

// The service worker is told this page's release, and any language that it should keep besides.
function introduce(worker) {
  const { lang } = document.documentElement;
  worker?.postMessage(lang === "en" ? release : `${release}#${lang}`);
}

export const keepLanguage = () => top === self && introduce(navigator.serviceWorker?.controller);

export function keepOffline() {
  // Without a service worker (plain HTTP, some private windows) the page simply stays online.
  register().catch(() => {});
}

async function register() {
  const { serviceWorker } = navigator;
  const returning = Boolean(serviceWorker.controller);
  serviceWorker.onmessage = ({ data }) => hear(data);
  serviceWorker.oncontrollerchange = () => introduce(serviceWorker.controller);
  if (returning) introduce(serviceWorker.controller);
  else await new Promise((resume) => setTimeout(resume, DELAY_MS)).then(donateDownloads);
  const registration = await serviceWorker.register(new URL("sw.js", site));
  // After a forced reload there is an active worker, but it does not control this page.
  if (!returning) introduce(registration.active);
}

// Saves the service worker from fetching again what the page has just fetched.
async function donateDownloads() {
  const cache = await caches.open(`flipside:${site.pathname}`);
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
  const offer = make(
    "aside",
    { className: "loader loader-offer" },
    make("p", {}, _("A new version is ready.")),
    make("button", { onclick: () => location.reload() }, _("Use it now")),
    make("button", { onclick: () => offer.remove() }, _("Later")),
  );
  offer.setAttribute("aria-label", _("A new version is ready."));
  document.body.append(offer);
}

let installOffer;
addEventListener("beforeinstallprompt", (offer) => (installOffer = offer));

export const canInstall = () => Boolean(installOffer);

export function installApp() {
  installOffer?.prompt();
  installOffer = undefined;
}

// Browsers spare the storage of an installed app, and of a site that they have promised to.
export async function mayClearStorage() {
  if (matchMedia("(display-mode: standalone)").matches) return false;
  return !(await navigator.storage?.persisted?.().catch(() => false));
}

export const keepStorage = () => navigator.storage?.persist?.().catch(() => {});
