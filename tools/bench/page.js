// Runs in the page, so that a timing holds no round trip to Playwright.
let state = 1;
const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
const nextFrame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));

function pickControl() {
  const main = document.querySelector('.dock .main:not(.waiting, [data-do^="keep"])');
  if (main && random() < 0.4) return main;
  const inPlay = ':is(button, [role=button]):is([data-do^="tap"], [data-do="roll"], [data-do="rematch"])';
  const controls = document.querySelectorAll(inPlay);
  return controls[Math.floor(random() * controls.length)];
}

new MutationObserver(() => (window.readyAt ??= performance.now()))
  .observe(document, { subtree: true, attributeFilter: ["data-ready"] });

// From the click to the new layout: Python, saving, the DOM, style and layout, but not paint.
window.timeTap = (control) => {
  const start = performance.now();
  control.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  document.body.getBoundingClientRect();
  return performance.now() - start;
};

window.tapAtRandom = async (count) => {
  const times = [];
  while (times.length < count) {
    times.push(timeTap(pickControl()));
    if (document.querySelector("[role=alert]")) throw new Error(document.body.innerText);
    await nextFrame();
  }
  return times;
};

window.runPython = (source) =>
  new Promise((done) => {
    const script = Object.assign(document.createElement("script"), { type: "py", text: source });
    script.addEventListener("py:done", () => done(window.answer));
    document.body.append(script);
  });
