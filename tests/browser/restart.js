// Lets a test stop the app in its tab, so that the next can start another in the same Python.
(() => {
  let listening = new AbortController();
  const timers = [];
  const repairs = [];
  const isPythons = (callback) => Boolean(callback?.destroy);

  const { addEventListener } = EventTarget.prototype;
  EventTarget.prototype.addEventListener = function (type, listener, options) {
    return addEventListener.call(
      this,
      type,
      listener,
      isPythons(listener) ? { signal: listening.signal } : options
    );
  };
  for (const name of ["setTimeout", "setInterval"]) {
    const set = window[name];
    window[name] = (callback, ...rest) => {
      const timer = set(callback, ...rest);
      if (isPythons(callback)) timers.push(timer);
      return timer;
    };
  }

  // Gives the target these properties until the app is stopped.
  window.pretend = (target, properties) => {
    for (const [name, value] of Object.entries(properties)) {
      const real = Object.getOwnPropertyDescriptor(target, name);
      Object.defineProperty(target, name, { value, configurable: true, writable: true });
      repairs.unshift(() =>
        real ? Object.defineProperty(target, name, real) : delete target[name]
      );
    }
  };

  window.stopApp = () => {
    for (const repair of repairs.splice(0)) repair();
    document.documentElement.removeAttribute("style");
    paint(false);
    listening.abort();
    listening = new AbortController();
    for (const timer of timers.splice(0)) clearTimeout(timer);
    document.getElementById("dialog").close();
    for (const region of document.querySelectorAll("#sprites, #screen, #dialog, #notice, #spoken"))
      region.replaceChildren();
    for (const motion of document.getAnimations()) motion.cancel();
    sessionStorage.clear();
    window.finishBoot = () => {};
    window.stills.handOver = () => "{}";
  };
})();
