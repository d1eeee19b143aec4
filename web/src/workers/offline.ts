// The service worker: keeps one whole version of the site for use without a network.
//
// A version's files live in a folder named after their contents, and its page is part of this script, so whichever
// page is served finds exactly its own files.

declare const self: ServiceWorkerGlobalScope;
declare const RELEASE: { folder: string; files: string[]; page: string };

/** How long a slow network may keep the page waiting when there is a copy at hand. */
const PATIENCE_MS = 3000;

const NOTICES = "THIRD-PARTY-LICENSES.txt";

/** Several copies of the site may share an origin, and so its caches. */
const prefix = `gimplet ${self.registration.scope} `;
const current = prefix + RELEASE.folder;

async function install(): Promise<void> {
  const cache = await caches.open(current);
  await cache.addAll(RELEASE.files);
  const licences = await fetch(NOTICES, { cache: "no-cache" });
  // A development build has none.
  if (licences.ok) await cache.put(NOTICES, licences);
  await self.skipWaiting();
}

/** The version before this one stays, for tabs that still run it. */
async function activate(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== current);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function page(request: Request): Promise<Response> {
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const fresh = await Promise.race([fetch(request.url, { cache: "no-cache" }).catch(() => undefined), late]);
  if (fresh?.ok && !fresh.redirected) return fresh;
  return new Response(RELEASE.page, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

async function asset(request: Request): Promise<Response> {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

async function notices(request: Request): Promise<Response> {
  return (await caches.match(request, { cacheName: current, ignoreVary: true })) ?? fetch(request);
}

self.addEventListener("install", (event: ExtendableEvent) => event.waitUntil(install()));
self.addEventListener("activate", (event: ExtendableEvent) => event.waitUntil(activate()));
self.addEventListener("fetch", (event: FetchEvent) => {
  const path = new URL(event.request.url).pathname.slice(new URL(self.registration.scope).pathname.length);
  if (event.request.mode === "navigate" && (path === "" || path === "index.html")) {
    event.respondWith(page(event.request));
  } else if (path.startsWith("assets-")) {
    event.respondWith(asset(event.request));
  } else if (path === NOTICES) {
    event.respondWith(notices(event.request));
  }
});

export {};
