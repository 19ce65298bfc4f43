// What the tests ask of each screen.

// Painting, and styling the shapes of drawings, are much of the browser's work, and few tests look.
// Layout and taps stay the same.
const MEANINGFUL = "text, title, a, [role], [tabindex], [aria-label], [data-do]";
const sheetOf = (rule) => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(rule);
  return sheet;
};
const unpainted = sheetOf("@media screen { html { opacity: 0 } }");
const shapeless = sheetOf(`svg > :not(${MEANINGFUL}):not(:has(${MEANINGFUL})) { display: none }`);
window.paint = (isWanted) => {
  document.adoptedStyleSheets = isWanted ? [] : [shapeless, unpainted];
};
paint(false);

// Axe indexes every node, and most are the shapes of drawings, about which it has no rule.
const takeOutShapes = () => {
  const drawings = [...document.querySelectorAll("svg, svg g, svg defs")].filter(
    (drawing) => !drawing.querySelector(MEANINGFUL)
  );
  const taken = drawings
    .filter((drawing) => !drawings.includes(drawing.parentNode))
    .map((drawing) => [drawing, [...drawing.childNodes]]);
  for (const [drawing] of taken) drawing.replaceChildren();
  return () => {
    for (const [drawing, shapes] of taken) drawing.append(...shapes);
  };
};

window.violations = async (runOnly) => {
  const putBack = takeOutShapes();
  // A card that is half faded has no contrast to speak of.
  for (const fade of document.querySelector(".brisk")?.getAnimations() ?? []) {
    fade.pause();
    fade.currentTime = 0;
  }
  unpainted.disabled = true;
  if (!document.body.checkVisibility({ opacityProperty: true }))
    throw new Error("Axe would skip an unpainted page.");
  const { violations } = await axe.run({
    runOnly: runOnly ?? undefined,
    iframes: false,
    resultTypes: ["violations"],
    selectors: false, // which it would work out for every element
  });
  unpainted.disabled = false;
  putBack();
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html.slice(0, 120)} ${node.any[0]?.message ?? ""}`)
  );
};

// Numerals on dice and sheets need not grow with the text. A preview is not there to be read.
const smallPrint = (within) => {
  const least = 0.81 * parseFloat(getComputedStyle(document.documentElement).fontSize);
  const texts = document.createTreeWalker(within, NodeFilter.SHOW_TEXT);
  const faults = [];
  while (texts.nextNode()) {
    const { data, parentElement: parent } = texts.currentNode;
    const drawn = parent.getScreenCTM?.();
    const scale = drawn ? Math.hypot(drawn.a, drawn.b) : 1;
    const size = scale * parseFloat(getComputedStyle(parent).fontSize);
    if (
      size &&
      size < (drawn ? 12.95 : least) &&
      data.trim() &&
      !parent.closest(".print, .poster, .unseen") &&
      parent.checkVisibility()
    )
      faults.push(`too small to read: ${parent.closest("[class]").classList}`);
  }
  return faults;
};

const cutTags = (within) =>
  [...within.querySelectorAll(".tag, .stake p")]
    .filter((tag) => {
      const [box, scene] = [tag, tag.closest(".scenery")].map((it) => it.getBoundingClientRect());
      const beyond = [scene.left - box.left, box.right - scene.right];
      return Math.max(...beyond, scene.top - box.top, box.bottom - scene.bottom) > 2;
    })
    .map((tag) => `the scene cuts off: ${tag.textContent}`);

window.misfits = () => {
  const within = document.querySelector("dialog[open]") ?? document.body;
  const leastOnASheet = innerWidth < 320 ? 12 : 24; // a narrower page is one that is zoomed twice
  const faults = [];
  for (const control of within.querySelectorAll(
    "button, select, input:not(.unseen), [role=button]"
  )) {
    const { width, height } = control.getBoundingClientRect();
    const isTooSmall =
      Math.round(Math.min(width, height)) < (control instanceof SVGElement ? leastOnASheet : 44);
    if (isTooSmall && control.checkVisibility() && !control.closest("[inert]")) {
      faults.push(`${control.dataset.do}: ${width | 0} x ${height | 0}`);
    }
  }
  if (
    document.querySelector(":root:not([data-large]) .table") &&
    document.documentElement.scrollHeight > innerHeight
  )
    faults.push("scrolls");
  faults.push(...smallPrint(within), ...cutTags(within));
  const scrollers = [document.documentElement, ...within.querySelectorAll(".body")];
  return scrollers.some((box) => box.scrollWidth > box.clientWidth + 1)
    ? ["too wide", ...faults]
    : faults;
};

// The key that someone would press who wants to get on with the game.
window.nextKey = () => {
  const wanted = [
    ".felt .lane:not(.kept):has(.icon)",
    ".dock .main:not(.waiting)",
    ".value",
    ".asked",
    ".loose button",
    '.palette [aria-pressed="false"]:not(.used)',
    '[data-do="tap-sketch"]',
    ".dock .even",
  ].find((what) => document.querySelector(what));
  const focus = document.activeElement;
  const ways = ".open:not(.picked)[role=button], .square.free";
  if (focus.matches(wanted ?? (document.querySelector(ways) ? ways : ".die-button:not(.used)")))
    return "Enter";
  if (!focus.closest(".stage, .dock")) return "Tab";
  const goal = document.querySelector(wanted ?? ways);
  return goal && goal.compareDocumentPosition(focus) & Node.DOCUMENT_POSITION_FOLLOWING
    ? "ArrowLeft"
    : "ArrowRight";
};
