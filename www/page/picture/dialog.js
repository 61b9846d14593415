// Asks which pixels of a picture are wall and where its ends are, over a live preview.

import "../../messages/en/picture.js";
import { say } from "../../language/page.js";
import { h, set, setText } from "../../view/dom.js";
import { Preview } from "./preview.js";

/** @typedef {import("./reading.js").Point} Point */

/** @type {Record<string, Point>} */
const ARROWS = { ArrowUp: [0, -1], ArrowRight: [1, 0], ArrowDown: [0, 1], ArrowLeft: [-1, 0] };

/**
 * Resolves to the start's and the goal's cells in the picture's last reading, or to null if the user cancels.
 * @param {{ runner: import("../jobs/runner.js").Runner, size: number[], info: import("../../pkg/mazelab.js").PictureInfo }} source
 * @param {string} name
 * @returns {Promise<number[] | null>}
 */
export function askAboutPicture(source, name) {
  const { runner, info: first } = source;
  const preview = new Preview(source.size);
  const { canvas } = preview;
  /** @type {(Point | null)[]} The user's own ends. They are points, since cells change with each reading. */
  const placed = [null, null];
  /** @type {(number | undefined)[]} */
  let cells = [];
  /** @type {(Point | null)[]} */
  let shown = [];
  /** @type {Point | null} */
  let cursor = null;
  /** Which end the next click places, and which one is being dragged. */
  let [next, held] = [0, -1];
  let [isStale, isThresholdChosen, failure] = [false, false, ""];
  /** The readings that are under way, one after another, and whether one is waiting for its turn. */
  let [turn, isWaiting, hasBackdrop] = [Promise.resolve(), false, false];
  /** @type {unknown} Why the picture's jobs have stopped. */
  let cause;

  const threshold = h("input", { type: "range", min: 10, max: 95, value: first.threshold });
  const [light, traced] = [first.hasLightWalls, first.isTraced].map((checked) =>
    Object.assign(h("input", { type: "checkbox" }), { checked }),
  );
  const status = h("p", { role: "status", id: "picture-status" });
  const about = h("p", { class: "hint" });
  const open = h("button", { type: "submit", class: "primary", value: "open" }, say("picture.open"));
  const tracedLabel = Object.assign(h("label", {}, traced, say("picture.traced")), { hidden: first.isTraced });
  const dialog = h("dialog", { id: "picture-dialog", class: "wide", "aria-labelledby": "picture-title" });
  const form = h(
    "form",
    { method: "dialog" },
    h("h2", { id: "picture-title" }, say("picture.title", name)),
    status,
    canvas,
    about,
    h("label", { class: "picture-threshold" }, say("picture.threshold"), threshold),
    h("div", { class: "line" }, h("label", {}, light, say("picture.light")), tracedLabel),
    h(
      "div",
      { class: "line end" },
      h("button", { type: "button", onclick: () => dialog.close() }, say("picture.cancel")),
      open,
    ),
  );
  dialog.append(form);
  set(canvas, { "aria-label": say("picture.canvas"), "aria-describedby": status.id });

  async function show() {
    const chosen = isThresholdChosen ? threshold.valueAsNumber : undefined;
    const choices = isStale ? { hasLightWalls: light.checked, threshold: chosen, isTraced: traced.checked } : undefined;
    const backdropSize = isStale || !hasBackdrop ? [canvas.width, canvas.height] : undefined;
    [isStale, isWaiting, hasBackdrop] = [false, false, true];
    const view = await runner.run("viewPicture", { choices, backdropSize, placed });
    const { info, error, hasEnds, route, backdrop } = view;
    [cells, shown] = [view.cells, view.ends];
    if (choices) failure = error ? say("picture.failed", say(error)) : "";
    const refusal = failure || (info.unclear ? say("picture.unclear", info.unclear) : "");
    // The slider may have moved on meanwhile.
    if (choices && !error && !isStale) threshold.valueAsNumber = info.threshold;
    if (backdrop) preview.setBackdrop(backdrop);
    const click = next ? "picture.clickGoal" : "picture.clickStart";
    setText(status, refusal || say(!hasEnds ? click : route.length ? "picture.routeFound" : "picture.noRoute"));
    status.classList.toggle("error", Boolean(refusal) || (hasEnds && !route.length));
    setText(about, say(info.isTraced ? "picture.aboutTraced" : "picture.aboutGrid", info.rows, info.cols));
    open.disabled = !hasEnds || Boolean(refusal);
    preview.draw(route, shown, cursor);
  }

  function showSoon() {
    if (isWaiting) return;
    isWaiting = true;
    turn = turn.then(show).catch((error) => {
      cause = error;
      dialog.close();
    });
  }

  /** @type {(end: number, point: Point) => void} */
  const place = (end, point) => {
    [placed[end], next] = [point, 1 - end];
    showSoon();
  };
  canvas.addEventListener("pointerdown", (event) => {
    if (event.button) return;
    const point = preview.pointOf(event);
    const grabbed = shown.findIndex((end) => end && preview.isOn(point, end));
    [held, cursor] = [grabbed < 0 ? next : grabbed, null];
    canvas.setPointerCapture(event.pointerId);
    place(held, point);
  });
  canvas.addEventListener("pointermove", (event) => {
    if (canvas.hasPointerCapture(event.pointerId)) place(held, preview.pointOf(event));
  });
  canvas.addEventListener("keydown", (event) => {
    const [arrow, isPlacing] = [ARROWS[event.key], event.key === "Enter" || event.key === " "];
    if (!arrow && !isPlacing) return;
    event.preventDefault();
    const step = arrow && cursor ? (event.shiftKey ? 40 : 5) * preview.zoom : 0;
    const from = cursor ?? shown[next] ?? source.size.map((side) => side / 2);
    const wasShown = Boolean(cursor);
    cursor = preview.within(from.map((at, axis) => at + step * (arrow?.[axis] ?? 0)));
    if (isPlacing && wasShown) place(next, cursor);
    showSoon();
  });
  form.addEventListener("input", ({ target }) => {
    isThresholdChosen = target === threshold;
    isStale = true;
    showSoon();
  });
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    await turn;
    if (!open.disabled) dialog.close(open.value);
  });

  document.body.append(dialog);
  dialog.showModal();
  showSoon();
  return new Promise((resolve, reject) =>
    dialog.addEventListener("close", () => {
      dialog.remove();
      if (cause) reject(cause);
      else resolve(dialog.returnValue === open.value ? /** @type {number[]} */ (cells) : null);
    }),
  );
}
