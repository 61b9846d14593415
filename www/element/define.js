// Defines <maze-lab> with what a script carries. Any number of scripts may, in any order.

import "../messages/translations.js";
import { watchCodeBlocks } from "./code-blocks.js";
import { Figure } from "./figure.js";
import { MazeLab, OFFER } from "./maze-lab.js";
import { whenParsed } from "./source.js";

/**
 * @param {import("./figure.js").Features["modes"]} modes
 * @param {import("./figure.js").Features["parts"]} parts
 * @param {boolean} isFull Otherwise, an element that asks for more names the full script.
 */
export function defineElement(modes, parts, isFull) {
  if (!globalThis.customElements) return;
  const Defined = /** @type {typeof MazeLab | undefined} */ (customElements.get("maze-lab"));
  (Defined ?? MazeLab)[OFFER]?.((host) => new Figure(host, { modes, parts, isFull }), isFull);
  if (!Defined) customElements.define("maze-lab", MazeLab);
  // Some site generators allow no attributes on a script, so its file name can ask too. They may add a hash to it.
  const asks = '[data-upgrade],[src*="mazelab.upgrade"],[src*="mazelab-"][src*=".upgrade."]';
  if (document.currentScript?.matches(asks)) whenParsed().then(watchCodeBlocks);
}
