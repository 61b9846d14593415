// Mouse, touch and pen on a board, reported as cells. What no listener takes pans and zooms.

/** How far a press may wander and still be a click. */
const CLICK_SLOP = 8;

/**
 * @typedef {object} PointerListener
 * @property {(x: number, y: number) => [number, boolean, number[]]} cellAt
 *   The cell that a point means, whether the point is on the maze, and its row and column with their fractions.
 * @property {() => import("./camera.js").Camera | null} camera Null while the board cannot be moved.
 * @property {() => void} moved The camera has.
 * @property {(cell: number) => void} point -1 when the pointer is on no cell.
 * @property {() => boolean} takesDrags
 * @property {(cell: number, isSecondary: boolean, point: number[]) => void} press
 * @property {(cells: number[], points: number[][]) => void} drag
 * @property {(offset?: number[]) => void} release With the pixels moved, unless the browser broke the drag off.
 * @property {() => void} cancel
 * @property {(cell: number) => void} pick A click that was not taken as a drag.
 * @property {() => boolean} ownsWheel Whether a plain wheel zooms.
 */

/**
 * @param {HTMLCanvasElement} canvas
 * @param {PointerListener} listener
 */
export function listenToPointers(canvas, listener) {
  /** @type {Map<number, [number, number]>} */
  const pressed = new Map();
  let [wandered, isDragging, origin] = [0, false, [0, 0]];

  /** @type {(event: MouseEvent) => [number, number]} */
  const pointOf = ({ clientX, clientY }) => {
    // Slide decks scale their content, so a client pixel is not always a CSS pixel.
    const { left, top, width } = canvas.getBoundingClientRect();
    const ratio = canvas.clientWidth / width;
    return [(clientX - left) * ratio, (clientY - top) * ratio];
  };
  const cellOf = (/** @type {MouseEvent} */ event) => listener.cellAt(...pointOf(event));
  const pinch = () => {
    const [[ax, ay], [bx, by] = [ax, ay]] = pressed.values();
    return [(ax + bx) / 2, (ay + by) / 2, Math.hypot(ax - bx, ay - by) || 1];
  };

  canvas.onpointerdown = (event) => {
    canvas.setPointerCapture(event.pointerId);
    origin = pointOf(event);
    pressed.set(event.pointerId, pointOf(event));
    const [cell, isInside, point] = cellOf(event);
    // A finger has not moved over the cell first.
    listener.point(isInside ? cell : -1);
    // A second finger means that the first was the start of a pinch, not of a stroke.
    if (pressed.size > 1 && isDragging) listener.cancel();
    isDragging = pressed.size === 1 && isInside && event.button !== 1 && listener.takesDrags();
    wandered = pressed.size > 1 || isDragging ? Infinity : 0;
    if (isDragging) listener.press(cell, event.button !== 0, point);
  };

  canvas.onpointermove = (event) => {
    const [cell, isInside] = cellOf(event);
    listener.point(isInside ? cell : -1);
    if (!pressed.has(event.pointerId)) return;
    const [fromX, fromY, fromSpread] = pinch();
    pressed.set(event.pointerId, pointOf(event));
    const [toX, toY, toSpread] = pinch();
    wandered += Math.hypot(toX - fromX, toY - fromY);
    if (isDragging) {
      const passed = [...(event.getCoalescedEvents?.() ?? []), event].map(cellOf);
      return listener.drag(
        passed.map(([cell]) => cell),
        passed.map(([, , point]) => point),
      );
    }
    listener.camera()?.pan(toX - fromX, toY - fromY);
    listener.camera()?.zoom(toSpread / fromSpread, toX, toY);
    listener.moved();
  };

  /** @param {PointerEvent} event */
  const release = (event) => {
    if (!pressed.delete(event.pointerId)) return;
    const offset = pointOf(event).map((to, axis) => to - origin[axis]);
    if (isDragging) listener.release(event.type === "pointerup" ? offset : undefined);
    isDragging = false;
    const [cell, isInside] = cellOf(event);
    if (event.type === "pointerup" && event.button === 0 && wandered < CLICK_SLOP && isInside) listener.pick(cell);
  };
  for (const type of /** @type {const} */ (["pointerup", "pointercancel", "lostpointercapture"])) {
    canvas.addEventListener(type, release);
  }
  canvas.onpointerleave = () => listener.point(-1);
  canvas.oncontextmenu = (event) => {
    if (listener.takesDrags()) event.preventDefault();
  };

  /** @param {WheelEvent} event */
  const zoomByWheel = (event) => {
    const camera = listener.camera();
    // A plain wheel scrolls the host page. A trackpad's pinch arrives as a wheel with Ctrl.
    if (!camera || isDragging || !(event.ctrlKey || event.metaKey || listener.ownsWheel())) return;
    event.preventDefault();
    const distance = event.deltaY * (event.deltaMode ? 30 : event.ctrlKey ? 4 : 1);
    if (event.shiftKey) camera.pan(-event.deltaX, -event.deltaY);
    else if (Math.abs(event.deltaX) > Math.abs(event.deltaY)) camera.pan(-event.deltaX, 0);
    else camera.zoom(2 ** (-Math.max(-120, Math.min(distance, 120)) / 300), ...pointOf(event));
    listener.moved();
  };
  canvas.addEventListener("wheel", zoomByWheel, { passive: false });
}
