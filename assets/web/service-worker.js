// Keeps one whole build for offline play. `cargo xtask web` fills in the build's name and its files.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const BUILD = "{{build}}";
const FILES = "{{files}}".split(" ");
/** Other copies of the game may live in other folders of the same host. */
const CACHE_PREFIX = `nightglint ${worker.registration.scope} `;
const CACHE = CACHE_PREFIX + BUILD;
const PAGE = "./";
const NETWORK_PATIENCE_MS = 6000;

async function keepBuild() {
  const page = await fetch(PAGE, { cache: "no-cache" });
  if (!(await page.clone().text()).includes(BUILD)) throw new Error("The host has moved on to another build");
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
  await cache.put(PAGE, page);
  await worker.skipWaiting();
}

async function dropOlderBuilds() {
  const older = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * The page names its build, so it comes from the host whenever the host answers in time.
 * @param {Request} request
 */
async function newestPage(request) {
  const fresh = fetch(request.url, { cache: "no-cache", redirect: "manual" });
  const kept = await caches.match(PAGE, { cacheName: CACHE });
  if (!kept) return fresh;
  /** @type {Promise<Response>} */
  const patience = new Promise((resolve) => setTimeout(resolve, NETWORK_PATIENCE_MS, kept));
  const answered = fresh.then((response) => (response.status < 400 ? response : kept)).catch(() => kept);
  return Promise.race([answered, patience]);
}

/** @param {Request} request */
async function keptFile(request) {
  return (await caches.match(request, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(keepBuild()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderBuilds()));
worker.addEventListener("fetch", (event) => {
  const folder = new URL(worker.registration.scope).pathname;
  const isPage = [folder, `${folder}index.html`].includes(new URL(event.request.url).pathname);
  event.respondWith(isPage ? newestPage(event.request) : keptFile(event.request));
});
