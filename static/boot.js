// Loads and starts Python, and shows how far that has got.
// A classic script at the top of the page, so that the downloads begin before anything is laid out.
(() => {
  const root = document.documentElement;
  const { words, fail } = window.startUp;
  const downloads = [
    ...JSON.parse(document.currentScript.dataset.downloads),
    ...window.language.downloads,
  ];
  const DOWNLOAD_SHARE = 0.8; // of the bar; starting Python is the rest
  const LEAST_STEP = 0.04; // since each costs a frame
  const PATIENCE_MS = 60_000;
  const SAFARI_LOST_MODULE = "Importing a module script failed"; // other browsers give its address
  const booting = new AbortController();
  const isParsed = new Promise((done) => document.addEventListener("DOMContentLoaded", done));
  // In a sandbox this script counts as foreign, and has no address to be relative to.
  const loadModule = (address) => import(new URL(address, location.href));
  const isBinary = (path) => /\.(bin|wasm)$/.test(path);
  const interpreter = document.currentScript.dataset.interpreter;
  // The timer is for a hidden tab, which draws no frame.
  const nextPaint = () =>
    new Promise((done) => {
      requestAnimationFrame(() => setTimeout(done));
      setTimeout(done, 300);
    });
  const stillIsPainted = window.stills?.onShow.then((isNew) => isNew && nextPaint());
  const workers = serviceWorkers();
  const isInstalled = Boolean(workers?.controller);
  let python, watchdog, stopProviding;

  function serviceWorkers() {
    try {
      return navigator.serviceWorker;
    } catch {
      return null; // a sandbox may not even ask
    }
  }

  function crash(error) {
    const lastLine = String(error?.message ?? error)
      .trim()
      .split("\n")
      .pop();
    fail(`${words.failed} ${lastLine.replace(/\w$/, "$&.")} ${words.retry}`);
  }

  // The snapshot may be to blame. The reload goes without it, and so cannot lead to another.
  async function crashInPython(error) {
    if (await python?.doubtSnapshot({ hasFailed: true })) location.reload();
    else crash(error);
  }

  // The start goes on. The player's own reload goes without the snapshot, in case that hangs.
  function stall() {
    crash(words.stalled);
    python?.doubtSnapshot({ hasFailed: false });
  }

  // PyScript reports its failures in no other way. But any script may cause one, such as an extension's.
  function sortRejection({ reason }) {
    const folder = new URL(".", location.href).href;
    const isLostModule = [folder, SAFARI_LOST_MODULE].some((text) =>
      String(reason?.message).includes(text)
    );
    const isInRuntime = ["pyodide/", "pyscript/"].some((part) =>
      String(reason?.stack).includes(folder + part)
    );
    if (reason?.name === "TypeError" && isLostModule) crash(reason);
    else if (isInRuntime) crashInPython(reason);
  }

  function advance(share) {
    if (booting.signal.aborted) return;
    const progress = document.getElementById("boot-progress");
    if (progress && share > progress.value + LEAST_STEP) progress.value = share;
    clearTimeout(watchdog);
    watchdog = setTimeout(stall, PATIENCE_MS);
  }

  // Gives a file's content by way of reader.js, or null if that fails.
  const readWith = (reader, file) =>
    new Promise((done) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = port1.onmessageerror = ({ data }) => done(data);
      reader.addEventListener("error", () => done(null));
      reader.postMessage(file, [port2]);
    });

  // Starts every download at once, and counts their bytes.
  function prefetch() {
    const total = downloads.reduce((sum, file) => sum + file.size, 0);
    let arrived = 0;
    const show = () => advance((DOWNLOAD_SHARE * arrived) / total);
    isParsed.then(show); // bytes may come before the bar does

    async function count(response, { path, size }) {
      const chunks = response.body.getReader();
      let bytes = 0;
      for (let chunk = await chunks.read(); !chunk.done; chunk = await chunks.read()) {
        bytes += chunk.value.length;
        arrived += chunk.value.length;
        show();
      }
      // Only for binary files: a host or a checkout may rewrite the line ends of text.
      if (bytes !== size && isBinary(path)) throw new Error(words.damaged.replace("{path}", path));
    }

    // Only from the offline copy: on the network, the worker's own script would hold up the rest.
    const reader = isInstalled ? new Worker("reader.js") : null;
    booting.signal.addEventListener("abort", () => reader?.terminate());

    async function download(file, use) {
      const content = reader && isBinary(file.path) && (await readWith(reader, file));
      if (content) return content;
      const response = await fetch(file.url).catch(() => null);
      if (!response?.ok) throw new Error(words.missing.replace("{path}", file.path));
      await stillIsPainted; // the bytes go on arriving meanwhile
      const isWhole = isInstalled || count(response.clone(), file); // the service worker has checked it
      const used = use(response).catch(async (error) => {
        await isWhole;
        throw error;
      });
      return (await Promise.all([used, isWhole]))[0];
    }

    function compile(response) {
      // Browsers compile WebAssembly only under its proper type, which some hosts do not know.
      const headers = { "content-type": "application/wasm" };
      const isTyped = response.headers.get("content-type") === headers["content-type"];
      return WebAssembly.compileStreaming(
        isTyped ? response : new Response(response.body, { headers })
      );
    }

    const read = (response) => response.arrayBuffer();
    const inflate = ({ body }) =>
      read(new Response(body.pipeThrough(new DecompressionStream("deflate"))));
    const [wasmFile, ...others] = downloads;
    const wasm = download(wasmFile, compile);
    const files = Object.fromEntries(
      others.map((file) => [file.name, download(file, file.path.endsWith(".bin") ? inflate : read)])
    );
    wasm.catch((error) =>
      error instanceof WebAssembly.CompileError && !isInstalled ? fail(words.tooOld) : crash(error)
    );
    for (const bytes of Object.values(files)) bytes.catch(crash);
    return { files, wasm };
  }

  // PyScript opens IndexedDB as it starts, and waits for ever where storage is blocked. It keeps
  // nothing there for us, so it always gets an empty stand-in.
  function standInForIndexedDB() {
    const answer = (result) => {
      const request = { result };
      queueMicrotask(() => request.onsuccess?.({ target: request }));
      return request;
    };
    const store = { getAllKeys: () => answer([]), clear: () => answer() };
    const database = { transaction: () => ({ objectStore: () => store }), close() {} };
    Object.defineProperty(window, "indexedDB", {
      configurable: true,
      value: { open: () => answer(database) },
    });
  }

  // Python cannot so much as hold another site's window, so all that touches one is JavaScript.
  function reportHeight() {
    const screen = document.getElementById("screen");
    const report = () => {
      const fillsTheFrame = "elsewhere" in root.dataset || screen.querySelector(".table");
      parent.postMessage({ snowdayHeight: fillsTheFrame ? 0 : document.body.offsetHeight }, "*");
    };
    new ResizeObserver(report).observe(document.body);
  }

  // Pyodide would import this as a module, for which Chrome throws away the bytecode that it made as
  // the service worker stored it, and a later launch would take 6% longer. If it does not load,
  // Pyodide tries again, and reports that.
  function loadEmscripten() {
    const script = Object.assign(document.createElement("script"), {
      src: "pyodide/pyodide.asm.js",
    });
    return new Promise(
      (done) => (document.head.appendChild(script).onload = script.onerror = done)
    );
  }

  async function startPython() {
    const parts = prefetch();
    await Promise.all([isParsed, stillIsPainted]);
    // Not sooner, since compiling these would hold up the first screen, and all else waits for that.
    document.head.append(document.getElementById("preloads").content);
    parts.emscripten = loadEmscripten();
    python = await loadModule(interpreter);
    stopProviding = python.provide(parts);
    python.prepare(parts, !("embed" in root.dataset));
    python.loadPyodide().catch(crash);
    standInForIndexedDB();
    const { hooks } = await loadModule("pyscript/core.js");
    // PyScript builds its worker hooks with Function(), which a strict CSP forbids.
    for (const hook of Object.values(hooks.worker)) hook.clear();
    hooks.main.onReady.add((wrap, script) => {
      if (!script.src) return;
      // PyScript would begin by writing its package out as source. Our archive has it compiled.
      wrap.interpreter.pyimport("sys").path.insert(0, "app.zip");
      wrap.runAsync = async (code) => {
        try {
          wrap.interpreter.runPython(code);
        } catch (error) {
          console.error(error);
          if (!booting.signal.aborted) crashInPython(error);
        }
      };
      advance(0.95);
    });
  }

  // For Python, which has no import(), and cannot hold a window.
  window.loadModule = loadModule;
  window.openTab = (link) => Boolean(open(link, "_blank"));
  window.makeSnapshot = () => void python.makeSnapshot().catch(console.warn);

  window.finishBoot = () => {
    booting.abort();
    clearTimeout(watchdog);
    stopProviding();
    python.judgeSnapshot().catch(console.warn);
    document.getElementById("boot").remove();
    for (const mark of ["waiting", "elsewhere", "first", "aged", "failed"])
      delete root.dataset[mark];
    root.dataset.ready = "";
  };

  root.dataset.booting = "";
  if (!window.stills)
    fail(`${words.failed} ${words.missing.replace("{path}", "stills.js")} ${words.retry}`);
  if ("failed" in root.dataset) return;
  const { signal } = booting;
  addEventListener("unhandledrejection", sortRejection, { signal });
  // This may come before Python does.
  window.installOffer = false;
  addEventListener("beforeinstallprompt", (offer) => {
    offer.preventDefault();
    window.installOffer = offer;
  });
  // Another tab may take an update while this one is still fetching the old files.
  if (isInstalled)
    workers.addEventListener("controllerchange", () => location.reload(), { signal });
  if (parent !== window) isParsed.then(reportHeight);
  advance(0);
  startPython().catch(crash);
})();
