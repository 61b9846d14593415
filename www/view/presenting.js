// Keeps all of a presentation on the screen, by making its type smaller until it fits.

const LEAST_SHARE = 0.6;
const SHRINKING = 0.95;

/**
 * Returns what to call after each update. The type grows again only for another layout, so that the boards keep still
 * as sentences come and go.
 * @param {HTMLElement} frame
 * @returns {(layout: unknown[] | null) => void} `layout` lists all that the layout depends on; null when not presenting.
 */
export function screenFitter(frame) {
  /** @type {unknown[]} */
  let fitted = [];
  let share = 1;
  const overflows = () => frame.scrollHeight > frame.clientHeight || frame.scrollWidth > frame.clientWidth;
  return (layout) => {
    if (!layout || layout.some((part, at) => part !== fitted[at])) share = 1;
    fitted = layout ?? [];
    frame.style.setProperty("--type", `${share}`);
    // A phone stacks its boards, and scrolls.
    while (layout && frame.clientWidth > 600 && share > LEAST_SHARE && overflows()) {
      share *= SHRINKING;
      frame.style.setProperty("--type", `${share}`);
    }
  };
}
