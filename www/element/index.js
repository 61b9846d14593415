// Defines <maze-lab>. This is the entry point of dist/mazelab.js and of `mazelab/element`.

import { upgradeCodeBlocks } from "./code-blocks.js";
import { MazeLab } from "./maze-lab.js";
import { whenParsed } from "./source.js";

if (globalThis.customElements) {
  if (!customElements.get("maze-lab")) customElements.define("maze-lab", MazeLab);
  if (document.currentScript?.hasAttribute("data-upgrade")) whenParsed().then(() => upgradeCodeBlocks());
}

export { MazeLab, upgradeCodeBlocks };
