// One algorithm's column: its caption, its canvas and its inspector.

import { drawOnCanvas } from "../draw/scene.js";
import { listenToPointers } from "../input/pointer.js";
import { describe } from "../model/algorithms.js";
import { costInWords, describeCell, figure } from "../model/words.js";
import { button, h, icon, set, setText } from "./dom.js";
import { createInspector } from "./inspector.js";

/** iOS draws nothing on a larger canvas. */
const MOST_PIXELS_A_SIDE = 4096;
/** Zoom buttons appear outside the editor only when cells are smaller than this. */
const SMALL_CELL = 12;

/**
 * What a board shows now, apart from where and in which colours.
 * @param {import("../model/lab.js").Lab} lab
 * @param {number} index
 */
export function sceneOf({ solver, summary, player, settings, steps, isSolved, showsBest }, index) {
  if (!solver || !summary) return null;
  const contender = solver.contenders[index] ?? solver.ownBest;
  const isBeaten = (contender.solution?.cost ?? 0) > (solver.best.solution?.cost ?? Infinity);
  return {
    summary,
    contender,
    step: isSolved ? player.step : null,
    walked:
      !isSolved || player.step < contender.steps ? null : contender.steps < steps ? 1 : Math.min(player.walked, 1),
    best: showsBest && isBeaten ? solver.best : null,
    overlay: settings.overlay,
  };
}

/**
 * @param {import("./view.js").View} view
 * @param {number} index
 */
export function createBoard(view, index) {
  const { lab, camera } = view;
  const [name, result, place] = [h("b"), h("span"), h("span", { class: "place" })];
  const canvas = h("canvas", {
    tabindex: 0,
    role: "application",
    "aria-roledescription": "maze",
    "data-board": index,
    part: "canvas",
  });
  /** @type {(label: string, key: string, face: Node | string, change: () => void) => HTMLElement} */
  const zoomButton = (label, key, face, change) => {
    const onclick = () => {
      change();
      lab.redraw();
    };
    return button(label, key, onclick, face);
  };
  const zoom = h(
    "span",
    { class: "zoom", hidden: "" },
    zoomButton("Zoom out", "-", icon("M6 12h12"), () => camera.zoom(1 / 1.5)),
    zoomButton("Zoom in", "+", icon("M6 12h12M12 6v12"), () => camera.zoom(1.5)),
    zoomButton("Fit", "0", "Fit", () => camera.fit()),
  );
  const stage = h("div", { class: "stage" }, canvas);
  const inspector = createInspector(view, index);
  const caption = h("div", { class: "caption" }, name, result, place, zoom);
  listenToPointers(canvas, index, view);

  function update() {
    const { summary, settings, player, editor } = lab;
    const contender = lab.solver?.contenders[index];
    const title = describe(settings.algorithms[index]).name;
    const moment = lab.isSolved ? contender?.at(player.step) : null;
    const isOver = contender?.solution && player.step >= contender.steps;
    const outcome =
      isOver && contender.solution && summary ? `${costInWords(contender.solution, summary.puzzle)} · ` : "";
    setText(name, title);
    setText(result, contender?.error ? "gave up" : moment ? `${outcome}${figure(moment.explored)} explored` : "");
    const isLast = index === settings.algorithms.length - 1;
    setText(place, isLast ? describeCell(lab, lab.pointed < 0 ? lab.cursor : lab.pointed) : "");
    const draws = view.isEditing && editor.tool !== "pan";
    const grabs = draws ? lab.pointed >= 0 && editor.wouldCarry(lab.pointed) : !camera.isFitted;
    const keys =
      view.isEditing || settings.mode === "predict"
        ? "Arrows move the cursor, and Enter acts on its cell."
        : "Space plays, and arrows step.";
    set(canvas, {
      "aria-label": `${title} on a maze${summary ? ` of ${summary.rows} rows and ${summary.cols} columns` : ""}. ${keys}`,
      class: `${draws ? "draws" : ""} ${grabs ? "grabs" : ""}`,
    });
    inspector.update();
  }

  function rings() {
    const { colours } = view;
    const [solution] = lab.solutions;
    const showsBlame =
      solution && !solution.solved && (lab.settings.mode !== "predict" || lab.player.step === lab.steps);
    const blamed = showsBlame ? solution.notes.flatMap(({ cells }) => cells) : [];
    return [
      ...[...blamed, lab.quiz.feedback?.wrongCell ?? -1].map((cell) => ({ cell, colour: colours.error, dash: 1 })),
      ...[lab.pointed, lab.cursor].map((cell) => ({ cell, colour: colours.accent })),
    ].filter(({ cell }) => cell >= 0);
  }

  function draw() {
    const { clientWidth: width, clientHeight: height } = stage;
    const scene = sceneOf(lab, index);
    if (!scene || !width || !height) return;
    // The maze must not slip from under a stroke when a note appears and takes room from the board.
    if (index === 0 && !lab.editor.isDrawing)
      camera.frame(scene.summary, width, Math.min(...view.boards.map((board) => board.stage.clientHeight)));
    const canZoom = view.isEditing || !camera.isFitted || (camera.scale < SMALL_CELL && !view.isPresenting);
    set(zoom, { hidden: !canZoom || index < view.boards.length - 1 });
    const ratio = Math.min(devicePixelRatio, MOST_PIXELS_A_SIDE / Math.max(width, height));
    const size = { width: Math.round(width * ratio), height: Math.round(height * ratio) };
    if (canvas.width !== size.width || canvas.height !== size.height) {
      Object.assign(canvas, size);
      Object.assign(canvas.style, { width: `${size.width / ratio}px`, height: `${size.height / ratio}px` });
    }
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    context.setTransform(ratio, 0, 0, ratio, 0, 0);
    context.clearRect(0, 0, width + 1, height + 1);
    const { x, y, scale } = camera;
    drawOnCanvas(context, { ...scene, rings: rings(), colours: view.colours, x, y, scale, width, height });
  }

  return {
    element: h("div", { class: "board", part: "board" }, caption, stage, inspector.element),
    stage,
    canvas,
    update,
    draw,
  };
}
