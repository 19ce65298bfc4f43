// Words that are broken in two, cut short, over others, or larger than their place. A long name may be.
() => {
  const within = document.querySelector("dialog[open]") ?? document.body;
  const texts = document.createTreeWalker(within, NodeFilter.SHOW_TEXT);
  const [faults, lines] = [[], []];
  const ON_TOP = ".notice, .hand-over, main > footer, dialog footer, .counting, .door";
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > a.height / 2;
  const range = new Range();
  const isOutside = (inner, outer, slack) =>
    inner.left < outer.left - 1 ||
    inner.right > outer.right + 1 ||
    inner.top < outer.top - slack ||
    inner.bottom > outer.bottom + slack;
  while (texts.nextNode()) {
    const [node, parent] = [texts.currentNode, texts.currentNode.parentElement];
    if (
      !/[\p{L}\d]/u.test(node.data) ||
      parent.closest(".unseen, .names, textarea, option, .sprites")
    )
      continue;
    if (parent.closest(".die")) continue; // which may hang from its button
    if (innerWidth < 320 && parent.closest(".print")) continue; // too small for whole pixels
    if (getComputedStyle(parent).clipPath === "inset(50%)") continue; // for screen readers alone
    if (!parent.checkVisibility({ visibilityProperty: true })) continue;
    if (node.data.startsWith("https://")) continue; // an address may break anywhere
    const isAName = parent.matches("bdi");
    const words = parent.matches(".game h2, .text > b")
      ? /\p{L}{2,}/gu
      : /\p{Script=Latin}{2,}|\d{2,}/gu;
    for (const word of node.data.matchAll(words)) {
      // The first letter may share its box with a soft hyphen.
      range.setStart(node, word.index + (node.data[word.index - 1] === "\u00ad"));
      range.setEnd(node, word.index + word[0].length);
      if (
        new Set([...range.getClientRects()].map(({ top }) => top)).size > 1 &&
        word[0].length < (isAName ? 12 : 30)
      )
        faults.push(`broken: ${word[0]} in "${node.data}"`);
    }
    if (isAName) continue;
    range.selectNode(node);
    const box = range.getBoundingClientRect();
    if (box.left < -1 || box.right > innerWidth + 1)
      parent.closest(".turns") || faults.push(`off the screen: ${node.data}`);
    for (const line of parent.closest(ON_TOP) ? [] : range.getClientRects()) {
      const under = lines.find(([other, of]) => of !== node && overlap(line, other));
      if (under) faults.push(`overlap: ${node.data} / ${under[1].data}`);
      lines.push([line, node]);
    }
    const end = parent.closest(".turns") ?? within; // the score pad scrolls
    for (let holder = parent; holder !== end; holder = holder.parentElement) {
      const clips =
        /hidden|clip/.test(getComputedStyle(holder).overflowX) ||
        holder.matches("button:not(:has(.count, .offer)), .prompt, .print :is(td, th, li)");
      if (clips && box.width && isOutside(box, holder.getBoundingClientRect(), 4))
        faults.push(`cut short: ${node.data}`);
    }
  }
  return faults;
};
