// The service worker: offline play, and deploys that arrive whole.
//
// A release has a cache of its own, filled completely before its worker takes over. Assets are named for their
// content, so any cache may answer for one, and a page of an earlier release keeps working for as long as it is open.
// The build puts RELEASE above this text.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const HOME = worker.registration.scope;
// Other sites, and other copies of this one, may share the origin.
const PREFIX = `pysky ${HOME} `;
const CACHE = PREFIX + RELEASE.version;
const PAGES = ["", "notices.html", "manifest.webmanifest"];

// How long the network has to bring a newer page. A visit must show the board at once; a reload asks for what is new.
const VISIT_PATIENCE_MS = 100;
const RELOAD_PATIENCE_MS = 4000;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => {
  if (event.data === "take over") worker.skipWaiting();
  else event.waitUntil(dropEarlierReleases(String(event.data)));
});
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(HOME)) return;
  const path = request.url.slice(HOME.length).replace(/^index\.html|[?#].*/g, "");
  if (path.startsWith("assets/")) event.respondWith(asset(request));
  else if (PAGES.includes(path)) event.respondWith(page(request, path));
});

async function install() {
  const files = await Promise.all([
    ...PAGES.map(async (path) => ({ path, response: await downloadPage(path) })),
    ...Object.entries(RELEASE.assets).map(async ([path, hash]) => ({
      path,
      response: await downloadAsset(path, hash),
    })),
  ]);
  // Caches are listed as they were made, and a release that comes back must count as the newest.
  await caches.delete(CACHE);
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(({ path, response }) => cache.put(HOME + path, response)));
  await worker.skipWaiting();
}

/** @param {string} path */
async function downloadPage(path) {
  const response = await fetch(HOME + path, { cache: "reload" });
  const text = await response.text();
  // In the middle of a deploy a host may still give out the page of the release before.
  if (!response.ok || (path === "" && !text.includes(RELEASE.app))) throw new Error(`${response.url} is not ready`);
  return new Response(text, { headers: response.headers });
}

/**
 * @param {string} path
 * @param {string} integrity
 */
async function downloadAsset(path, integrity) {
  const url = HOME + path;
  return (await caches.match(url)) ?? fetch(url, { integrity }).catch(() => fetch(url, { integrity, cache: "reload" }));
}

/** @param {Request} request */
async function asset(request) {
  const kept = await caches.match(request.url, { ignoreVary: true });
  if (kept) return kept;
  // What is fetched only when first needed, as the digit model is, must be there offline from then on.
  const response = await fetch(request);
  if (response.status === 200) {
    const copy = response.clone();
    caches.open(CACHE).then((cache) => cache.put(request.url, copy));
  }
  return response;
}

/**
 * @param {Request} request
 * @param {string} path
 * @returns {Promise<Response>}
 */
async function page(request, path) {
  const newest = fetch(HOME + path, { cache: "no-cache", redirect: "manual" }).catch(() => Response.error());
  const kept = await caches.match(HOME + path, { cacheName: CACHE, ignoreVary: true });
  if (!kept) return newest;
  const patience = ["reload", "no-cache"].includes(request.cache) ? RELOAD_PATIENCE_MS : VISIT_PATIENCE_MS;
  return Promise.race([
    newest.then((response) => (response.ok ? response : kept)),
    new Promise((resolve) => setTimeout(resolve, patience, kept)),
  ]);
}

/**
 * Frees the caches of earlier releases, when the only open page runs this one.
 * @param {string} script The address of one of that page's scripts.
 */
async function dropEarlierReleases(script) {
  const windows = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const alone = windows.filter(({ url }) => url.startsWith(HOME)).length === 1;
  if (!alone || !script.startsWith(HOME + RELEASE.app)) return;
  const ours = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  const earlier = ours.filter((_, index) => index < ours.indexOf(CACHE));
  await Promise.all(earlier.map((name) => caches.delete(name)));
}
