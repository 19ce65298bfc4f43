// The service worker. The build puts Workbox, FILES and BUILD above this.

// A host may rewrite pages, so they have no hash to check; this one must be of the same build.
const sameBuild = {
  async cacheWillUpdate({ request, response }) {
    const isPage = new URL(request.url).pathname.endsWith("/index.html");
    return response.ok && (!isPage || (await response.clone().text()).includes(BUILD)) ? response : null;
  },
};

// Files are kept under their hashes, so an update fetches only what has changed, and is used only
// once all of it has arrived. Nothing outside this one cache is ever touched.
const { scope } = registration;
const precache = new workbox.precaching.PrecacheController({ cacheName: `snowday ${scope}`, plugins: [sameBuild] });
precache.precache(FILES);

const versioned = new Map(FILES.map(({ url }) => [new URL(url, scope).pathname, url]));

addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const url = origin === location.origin && versioned.get(pathname.replace(/\/$/, "/index.html"));
  if (url && event.request.method === "GET") {
    event.respondWith(precache.matchPrecache(url).then((kept) => kept ?? fetch(event.request)));
  }
});

addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("message", (event) => event.data === "update" && skipWaiting());
