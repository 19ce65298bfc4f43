// PyScript's interpreter: Pyodide, started from this device's snapshot of its memory if there is one.
import { loadPyodide as load } from "./pyodide/pyodide.js";

export { version } from "./pyodide/pyodide.js";

const absolute = (url) => new URL(url, import.meta.url).href;
const CACHE = `snowday snapshot ${absolute(".")}`;
const REFUSED = "refused";
let parts, snapshot, snapshotHasFailed, starting, giveUp;

// With this, Pyodide runs each asyncio task on a stack of its own, where Chrome now and then crashes:
// https://github.com/pyodide/pyodide/issues/6106. Only `run_sync` needs it.
delete WebAssembly.Suspending;

// A real response takes several turns of the event loop to read, and the page draws a frame at each.
// With those a later launch takes 3% longer.
function atOnce(bytes) {
  const text = async () => new TextDecoder().decode(bytes);
  return Object.assign(new Response(), {
    arrayBuffer: async () => bytes,
    text,
    json: () => text().then(JSON.parse),
  });
}

// Pyodide and PyScript fetch their files one after another. This gives them what is here already:
// `files` by their paths, and the compiled `wasm`, or promises of those. Returns what undoes it.
// Without it a first visit takes 5% longer, and a wasm that cannot start hangs the page.
export function provide({ files, wasm }) {
  const [{ fetch }, { instantiateStreaming }] = [globalThis, WebAssembly];
  const known = new Map(Object.entries(files).map(([path, bytes]) => [absolute(path), bytes]));
  known.set(absolute("pyodide/pyodide.asm.wasm"), "");
  globalThis.fetch = async (url, options) =>
    known.has(absolute(url)) ? atOnce(await known.get(absolute(url))) : fetch(url, options);
  WebAssembly.instantiateStreaming = async (_, imports) => ({
    module: await wasm,
    instance: await WebAssembly.instantiate(await wasm, imports).catch((error) =>
      Promise.reject(giveUp(error))
    ),
  });
  return () => {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  };
}

// Pyodide itself would only log that its wasm could not be started, and then wait for ever.
export const start = (options) =>
  new Promise((done, fail) => {
    giveUp = fail;
    load({ ...options, indexURL: absolute("pyodide/") }).then(done, fail);
  });

export async function giveWords(pyodide, files) {
  if (files["words.mo"]) pyodide.FS.writeFile("words.mo", new Uint8Array(await files["words.mo"]));
  return pyodide;
}

// A snapshot belongs to one build, one language, and one browser, whose features Pyodide has noted in it.
function key() {
  const build = document.querySelector("meta[name=snowday-build]").content;
  return absolute(
    `snapshot?${new URLSearchParams({ build, language: window.language.region, browser: navigator.userAgent })}`
  );
}

// Against damage alone. SHA-256 would take a tenth of the launch.
function digestOf(buffer) {
  const words = new Int32Array(buffer, 0, buffer.byteLength >> 2);
  let sum = 0;
  for (let n = 0; n < words.length; n++)
    sum = (Math.imul(sum, 0x01000193) + words[n] + (sum >>> 31)) | 0;
  return `${buffer.byteLength} ${sum}`;
}

const stored = async () => caches.match(key(), { cacheName: CACHE });

export async function store(key, bytes) {
  await caches.delete(CACHE);
  const digest = bytes ? digestOf(bytes) : REFUSED;
  await (await caches.open(CACHE)).put(key, new Response(bytes, { headers: { digest } }));
}

async function read() {
  const response = await stored();
  const digest = response?.headers.get("digest");
  if (!response || digest === REFUSED) return null;
  // By way of a blob, which Chrome copies once rather than twice.
  const bytes = await response
    .blob()
    .then((blob) => blob.arrayBuffer())
    .catch(() => new ArrayBuffer());
  if (digestOf(bytes) === digest) return bytes;
  await caches.delete(CACHE); // so that it is made anew
  return null;
}

// A note from this tab's last start, if that went wrong with this snapshot. It is read only once.
function takeDoubt() {
  try {
    const doubt = JSON.parse(sessionStorage.getItem(CACHE));
    sessionStorage.removeItem(CACHE);
    return doubt?.key === key() ? doubt : null;
  } catch {
    return null;
  }
}

export function prepare(downloads, mayUseSnapshot) {
  parts = downloads;
  const doubt = mayUseSnapshot && takeDoubt();
  snapshotHasFailed = Boolean(doubt?.hasFailed);
  snapshot = mayUseSnapshot && !doubt && read().catch(() => null);
}

// Makes this tab's next start go without the snapshot. True if this one used it, and lacked no file.
export async function doubtSnapshot({ hasFailed }) {
  const haveArrived = () =>
    Promise.all([parts?.wasm, ...Object.values(parts?.files ?? {})]).catch(() => false);
  if (!((await snapshot) && (await haveArrived()))) return false;
  try {
    sessionStorage.setItem(CACHE, JSON.stringify({ key: key(), hasFailed }));
    return true;
  } catch {
    return hasFailed && caches.delete(CACHE).catch(() => false); // only a start that works makes another
  }
}

// Call once the app has started. A snapshot is to blame only if a start without it has now worked.
export async function judgeSnapshot() {
  if (snapshot) takeDoubt(); // it was only slow
  if (!snapshotHasFailed) return;
  parts = null; // another one of this build would fail too
  await store(key(), null);
}

async function resume() {
  const [bytes] = await Promise.all([snapshot, parts.emscripten]);
  if (!bytes) return start();
  try {
    const pyodide = await start({ _loadSnapshot: bytes });
    performance.mark("snowday-snapshot");
    snapshot = true; // its bytes can go
    return pyodide;
  } catch {
    snapshot = null;
    snapshotHasFailed = "_createPyodideModule" in globalThis; // or else Emscripten's script did not arrive
    return start();
  }
}

// The page calls this before PyScript does, so that the two load side by side.
export async function loadPyodide({ stdout, stderr } = {}) {
  starting ??= resume().then((pyodide) => giveWords(pyodide, parts.files));
  const pyodide = await starting;
  if (stdout) pyodide.setStdout({ batched: stdout });
  if (stderr) pyodide.setStderr({ batched: stderr });
  return pyodide;
}

// In a worker, and from what this page has loaded, so that it costs no download.
export async function makeSnapshot() {
  const { files, wasm } = parts ?? {};
  parts = null; // once is enough
  if (!files || (await stored())) return;
  const bytes = await Promise.all(
    Object.keys(files).map(async (path) => [path, await files[path]])
  );
  const worker = new Worker(absolute("snapshot.js"), { type: "module" });
  const { userAgent, platform, maxTouchPoints } = navigator;
  const page = {
    key: key(),
    numbers: window.language.numbers(),
    device: { userAgent, platform, maxTouchPoints },
  };
  worker.postMessage({ ...page, files: Object.fromEntries(bytes), wasm: await wasm });
}
