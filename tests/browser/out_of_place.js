// What test_long_words.py asks of each screen.
() => {
  const within = document.querySelector("dialog[open]") ?? document.body;
  const isTooWide = (box) => box.scrollWidth > box.clientWidth + 1;
  const faults = [];
  scrollTo(0, 0);
  for (const button of within.querySelectorAll("button, label.pill")) {
    if (!button.checkVisibility() || button.closest("[inert]")) continue;
    if (button.matches(".turns .cell")) button.scrollIntoView({ inline: "nearest" }); // eight columns scroll
    const { left, right, top, bottom } = button.getBoundingClientRect();
    const name = button.dataset.do ?? button.textContent;
    const mustBeInView =
      !document.documentElement.matches("[data-large]") &&
      button.closest(".bar, .dock, .dialog > :is(header, footer)");
    if (
      left < -1 ||
      right > innerWidth + 1 ||
      (mustBeInView && (top < -1 || bottom > innerHeight + 1))
    ) {
      faults.push(`off the screen: ${name}`);
    }
    const words = document.createTreeWalker(button, NodeFilter.SHOW_TEXT);
    for (const range = new Range(); words.nextNode(); ) {
      range.selectNode(words.currentNode);
      const box = range.getBoundingClientRect();
      const mayReachOut = words.currentNode.parentElement.closest(
        ".unseen, .count, .text, bdi, svg"
      ); // or is cut short
      if (box.width && !mayReachOut && (box.left < left - 1 || box.right > right + 1))
        faults.push(`its words spill: ${name}`);
    }
  }
  const wide = [document.documentElement, ...within.querySelectorAll(".body, .card")].filter(
    isTooWide
  );
  return [...wide.map((box) => `too wide: ${box.className || "the page"}`), ...faults];
};
