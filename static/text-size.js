// Follows iOS's system text size, and marks a page whose text is large for its window.
// A media query could not: its rem ignores any size that is set on the root.
(() => {
  const root = document.documentElement;
  const USUAL_ON_IOS = 17; // pixels
  const NARROWEST = 180; // the width, at the usual text size, that every screen holds at
  const UPRIGHT_REMS = "embed" in root.dataset ? 17 : 19.9; // a post leaves a frame less than a phone
  const SIDEWAYS_REMS = 34;
  const ruler = root.appendChild(Object.assign(document.createElement("i"), { id: "ruler" }));

  function measure() {
    const size = (side) => Math.abs(parseFloat(getComputedStyle(ruler)[side]));
    // Not innerWidth, which a pinch changes in Safari.
    const [systemSize, rem, width, height] = ["width", "height", "left", "top"].map(size);
    const most = Math.min(2, width / NARROWEST);
    const scale = Math.max(1, Math.min(systemSize / USUAL_ON_IOS, most));
    const least = width > 1.2 * height ? SIDEWAYS_REMS : UPRIGHT_REMS;
    root.toggleAttribute("data-large", width / rem < least);
    // In the next frame, since it changes the ruler's height, which is being observed.
    if (scale !== Number(root.style.getPropertyValue("--text-scale") || 1))
      requestAnimationFrame(() => root.style.setProperty("--text-scale", scale));
  }

  new ResizeObserver(measure).observe(ruler);
  addEventListener("resize", measure);
})();
