// The service worker: keeps one whole release of the site, and answers from that alone.
// The build defines RELEASE above this, so that a change to any file changes this one.
/* global RELEASE */

const keeper = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = keeper.registration;
/** Copies under other paths of one host share its caches. */
const PREFIX = `jaula ${scope} `;
const CACHE = PREFIX + RELEASE.version;

/**
 * Many hosts redirect `index.html` to its folder.
 * @param {string} name
 */
function address(name) {
  return new URL(name, scope).href.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
}

/** @param {string[]} names */
async function keep(names) {
  const requests = names.map((name) => new Request(address(name), { cache: "no-cache" }));
  await (await caches.open(CACHE)).addAll(requests);
}

/** The reader of pictures is kept from its first use on, through later releases too. */
async function fetchRelease() {
  const hasReader = await caches.match(address(RELEASE.reader[0]));
  await keep([...RELEASE.files, ...(hasReader ? RELEASE.reader : [])]);
}

async function dropOthers() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
  await keeper.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const kept = () => caches.match(address(request.url), { cacheName: CACHE, ignoreVary: true });
  if (RELEASE.reader.map(address).includes(request.url) && !(await kept())) await keep(RELEASE.reader);
  return (await kept()) ?? fetch(request);
}

keeper.addEventListener("install", (event) => event.waitUntil(fetchRelease()));
keeper.addEventListener("activate", (event) => event.waitUntil(dropOthers()));
keeper.addEventListener("message", () => keeper.skipWaiting());
keeper.addEventListener(
  "fetch",
  (event) => event.request.method === "GET" && event.respondWith(answer(event.request)),
);
