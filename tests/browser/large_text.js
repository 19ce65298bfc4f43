// What goes wrong when text is large, besides what out_of_place.js and cut_words.js find.
() => {
  const within = document.querySelector("dialog[open]") ?? document.body;
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const nameOf = (element) => element.dataset.do ?? element.dataset.field ?? element.textContent;
  const all = (selector) =>
    [...within.querySelectorAll(selector)]
      .filter((one) => one.checkVisibility() && !one.closest(".hand-over, .print, .unseen"))
      .map((one) => [one, one.getBoundingClientRect()]);
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > rem / 4 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > rem / 4;
  const faults = [];
  const controls = all("button:not(.pencil, .corner, .cell), input, select");
  for (const [place, [control, box]] of controls.entries()) {
    if (control.matches("input[type=text]") && box.width < 5 * rem)
      faults.push(`too narrow to type in: ${nameOf(control)}`);
    for (const [other, its] of controls.slice(0, place))
      if (overlap(box, its)) faults.push(`overlap: ${nameOf(control)} / ${nameOf(other)}`);
  }
  for (const [name, box] of all("bdi"))
    if (name.scrollWidth > box.width + 1 && box.width > 1 && box.width < 3.5 * rem)
      faults.push(
        `a name is cut to a few letters in ${name.parentElement.closest("[class]").className}`
      );
  const faces = all(".portrait");
  const texts = document.createTreeWalker(within, NodeFilter.SHOW_TEXT);
  for (const range = new Range(); texts.nextNode(); ) {
    const parent = texts.currentNode.parentElement;
    if (
      parent.closest(".unseen, .hand-over, .pad, svg, bdi") ||
      getComputedStyle(parent).clipPath !== "none"
    )
      continue;
    range.selectNode(texts.currentNode);
    if ([...range.getClientRects()].some((line) => faces.some(([, face]) => overlap(line, face))))
      faults.push(`a portrait covers: ${texts.currentNode.data}`);
  }
  const [stage, dock] = [".stage", ".dock"].map((part) => within.querySelector(part));
  for (const [control, box] of stage ? all(".stage :is(button, p, li)") : [])
    if (box.bottom > dock.getBoundingClientRect().top + rem / 4)
      faults.push(`it spills from the stage: ${control.className || control.tagName}`);
  return faults;
};
