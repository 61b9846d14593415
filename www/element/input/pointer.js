// Mouse, touch and pen on a board: drawing, picking, panning and zooming.

/** How far a press may wander and still be a click. */
const CLICK_SLOP = 8;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {number} board
 * @param {import("../view/view.js").View} view
 */
export function listenToPointers(canvas, board, view) {
  const { lab, camera } = view;
  const { editor } = lab;
  /** @type {Map<number, [number, number]>} */
  const pressed = new Map();
  let [wandered, isDrawing] = [0, false];

  /** @type {(event: MouseEvent) => [number, number]} */
  const pointOf = ({ clientX, clientY }) => {
    // Slide decks scale their content, so a client pixel is not always a CSS pixel.
    const { left, top, width } = canvas.getBoundingClientRect();
    const ratio = canvas.clientWidth / width;
    return [(clientX - left) * ratio, (clientY - top) * ratio];
  };
  const pinch = () => {
    const [[ax, ay], [bx, by] = [ax, ay]] = pressed.values();
    return [(ax + bx) / 2, (ay + by) / 2, Math.hypot(ax - bx, ay - by) || 1];
  };

  canvas.onpointerdown = (event) => {
    if (!lab.summary) return;
    canvas.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, pointOf(event));
    const [cell, isInside] = camera.cellAt(...pointOf(event));
    [wandered, lab.cursor] = [pressed.size > 1 ? Infinity : 0, -1];
    // A second finger means that the first was the start of a pinch, not of a stroke.
    if (pressed.size > 1 && isDrawing) editor.cancel();
    isDrawing = pressed.size === 1 && view.isEditing && isInside && event.button !== 1 && editor.tool !== "pan";
    if (isDrawing) editor.begin(cell, event.button === 0 ? "draw" : "erase");
  };

  canvas.onpointermove = (event) => {
    const point = pointOf(event);
    const [cell, isInside] = camera.cellAt(...point);
    view.point(isInside ? cell : -1);
    if (!pressed.has(event.pointerId)) return;
    const [fromX, fromY, fromSpread] = pinch();
    pressed.set(event.pointerId, point);
    const [toX, toY, toSpread] = pinch();
    wandered += Math.hypot(toX - fromX, toY - fromY);
    if (isDrawing) {
      const passed = [...(event.getCoalescedEvents?.() ?? []), event].map(
        (sample) => camera.cellAt(...pointOf(sample))[0],
      );
      editor.extend(passed);
    } else {
      camera.pan(toX - fromX, toY - fromY);
      camera.zoom(toSpread / fromSpread, toX, toY);
      lab.redraw();
    }
  };

  /** @param {PointerEvent} event */
  const release = (event) => {
    if (!pressed.delete(event.pointerId)) return;
    if (isDrawing) editor.end();
    isDrawing = false;
    const [cell, isInside] = camera.cellAt(...pointOf(event));
    const isClick = event.type === "pointerup" && event.button === 0 && wandered < CLICK_SLOP && isInside;
    if (isClick && lab.settings.mode === "predict") lab.quiz.pick(board, cell);
  };
  for (const type of /** @type {const} */ (["pointerup", "pointercancel", "lostpointercapture"])) {
    canvas.addEventListener(type, release);
  }
  canvas.onpointerleave = () => view.point(-1);
  canvas.oncontextmenu = (event) => {
    if (view.isEditing) event.preventDefault();
  };

  /** @param {WheelEvent} event */
  const zoomByWheel = (event) => {
    // A plain wheel scrolls the host page. A trackpad's pinch arrives as a wheel with Ctrl.
    if (!(event.ctrlKey || event.metaKey || view.ownsWheel()) || editor.isDrawing) return;
    event.preventDefault();
    const distance = event.deltaY * (event.deltaMode ? 30 : event.ctrlKey ? 4 : 1);
    if (event.shiftKey) camera.pan(-event.deltaX, -event.deltaY);
    else if (Math.abs(event.deltaX) > Math.abs(event.deltaY)) camera.pan(-event.deltaX, 0);
    else camera.zoom(2 ** (-Math.max(-120, Math.min(distance, 120)) / 300), ...pointOf(event));
    lab.redraw();
  };
  canvas.addEventListener("wheel", zoomByWheel, { passive: false });
}
