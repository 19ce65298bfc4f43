// morphdom calls these once a node, which is too often to cross over into Python.
import morphdom from "./morphdom.js";

const options = {
  childrenOnly: true,
  // Not the id: two drawings may well define the same shape.
  getNodeKey: (node) => node.getAttribute?.("data-key"),
  onBeforeElUpdated: (from, to) => !to.hasAttribute("data-same") && !from.isEqualNode(to),
};

export const morph = (region, markup) => void morphdom(region, `<div>${markup}</div>`, options);
