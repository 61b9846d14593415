// The tree view: the search tree, growing beside the board. It is laid out whole, so that no node ever moves.

import { cellAt, extentOf } from "../board/geometry.js";
import { hasShape } from "../board/pieces.js";
import { drawRulers, roomForRulers } from "../board/rulers.js";
import { drawScene } from "../board/scene.js";
import { drawTree, fitTree } from "../board/tree.js";
import { layOutTree } from "../board/tree-layout.js";
import { coordinatesOf } from "../core/words.js";
import "../messages/en/tree.js";
import { h, set, setText } from "./dom.js";
import { sceneOf } from "./scenes.js";

/** @typedef {import("./scenes.js").Shown} Shown */
/** @typedef {import("../board/layers-layout.js").Box} Box */
/** @typedef {import("../pkg/mazelab.js").TreeNode} TreeNode */

const MOST_CELLS = 625;
const MOST_NODES = 400;
const LARGEST_CELL = 72;
/** The most that the board takes, of the width or else of the height. */
const BOARD_SHARE = 0.42;
const GAP = 12;

/** @param {Shown["summary"]} summary */
const isSmall = ({ rows, cols }) => rows * cols <= MOST_CELLS;

/**
 * The board stands left of the tree, or on a tall surface above it.
 * @param {Shown["summary"]} summary
 * @param {Box} box
 * @param {number} rulerSize
 */
function split(summary, box, rulerSize) {
  const { rows, cols } = extentOf(summary);
  const { left, top } = roomForRulers(summary, rulerSize);
  const isWide = box.width > box.height * 1.15;
  const [width, height] = isWide ? [box.width * BOARD_SHARE, box.height] : [box.width, box.height * BOARD_SHARE];
  const exact = Math.max(0.01, Math.min((width - left - GAP) / cols, (height - top - GAP) / rows, LARGEST_CELL));
  const scale = exact < 3 ? exact : Math.floor(exact);
  const [across, down] = [cols * scale + left + GAP, rows * scale + top + GAP];
  const x = Math.round(box.x + left + (isWide ? GAP : box.width - across + GAP) / 2);
  const y = Math.round(box.y + top + (isWide ? box.height - down + GAP : GAP) / 2);
  const [right, below] = isWide ? [across, 0] : [0, down];
  const room = {
    x: box.x + right + 4,
    y: box.y + below + 4,
    width: box.width - right - GAP,
    height: box.height - below - 4,
  };
  return { corner: { x, y, scale }, room };
}

/** @type {(nodes: TreeNode[], ends: (TreeNode | undefined)[]) => Set<TreeNode>} Those nodes, and all above them. */
function withAncestors(nodes, ends) {
  const found = new Set();
  for (let node of ends) for (; node; node = nodes[node.parent]) found.add(node);
  return found;
}

/** @type {(nodes: TreeNode[], route: Uint32Array) => Set<TreeNode>} The branch that is the search's route. */
function branchOf(nodes, route) {
  const goals = nodes.filter(({ isGoal }) => isGoal).sort((a, b) => a.cost - b.cost);
  if (goals.length) return withAncestors(nodes, [goals[0]]);
  // A search from both ends meets in the middle, and has a branch from each root.
  const branch = new Set();
  for (const node of nodes)
    if (!node.isDropped && route.includes(node.cell) && (node.parent < 0 || branch.has(nodes[node.parent])))
      branch.add(node);
  return branch;
}

/**
 * @param {Shown} shown
 * @param {TreeNode[]} nodes
 * @param {import("../board/scene.js").Scene} scene
 * @returns {import("../board/tree.js").Node[]}
 */
function looksOf({ summary, search, step, walked, rings, origin }, nodes, scene) {
  const pieces = scene
    .pieces(Uint32Array.of(0, 0, summary.rows, summary.cols), true)
    .filter(({ piece }) => hasShape(piece));
  const ringOn = (/** @type {TreeNode} */ { cell }) => rings.findLast((ring) => ring.cell === cell)?.colour;
  const pointed = nodes.filter((node) => node.status !== "unseen" && ringOn(node) === "accent");
  const toPointed = withAncestors(nodes, pointed);
  const route = walked !== null && search.solution?.solved ? branchOf(nodes, search.solution.route) : undefined;
  const isSearching = (step ?? 0) < search.steps;
  return nodes.map((node) => {
    const own = route?.has(node) ? "route" : isSearching && node.status === "path" ? "frontier" : undefined;
    return {
      ...node,
      label: coordinatesOf(node.cell, summary, origin).join(","),
      piece: pieces.find(({ cell }) => cell === node.cell)?.piece,
      ring: ringOn(node) ?? (isSearching && node.isCurrent ? "text" : own),
      edge: toPointed.has(node) ? "accent" : own,
    };
  });
}

/** @type {import("./view.js").Diagram} */
export const tree = {
  place: "stage",
  name: "tree",
  suits: ({ summary }) => isSmall(summary),

  draw(pen, shown, box, colours, say) {
    const { summary, search, step, rings, origin } = shown;
    const rulerSize = Math.max(11, Math.min(box.height / 26, box.width / 50, 16));
    const { corner, room } = split(summary, box, rulerSize);
    const placement = { ...corner, width: box.x + box.width, height: box.y + box.height };
    const scene = sceneOf(shown);
    const isLegible = drawScene(pen, scene, placement, colours);
    const pointed = rings.find(({ colour }) => colour === "accent")?.cell;
    drawRulers(pen, summary, placement, colours, rulerSize, { pointed, origin });

    const nodes = step === null ? [] : search.run.tree(step, MOST_NODES);
    const characters = `${coordinatesOf(summary.rows * summary.cols - 1, summary, 1)}`.length;
    const fit = nodes.length ? fitTree(layOutTree(nodes), room, characters) : null;
    if (fit) {
      drawTree(pen, looksOf(shown, nodes, scene), fit, colours);
    } else if (step !== null && search.steps) {
      const note = say("tree.tooLarge");
      const size = Math.min(15, (room.width * 1.6) / note.length);
      pen.text(note, room.x + room.width / 2, room.y + room.height / 2, size, colours.muted);
    }

    /** @type {(x: number, y: number) => [number, boolean]} */
    function cellUnder(x, y) {
      const reach = (fit?.width ?? 0) / 2 + 6;
      const near = (fit?.points ?? [])
        .map(([nodeX, nodeY], index) => ({ ...nodes[index], distance: Math.hypot(x - nodeX, y - nodeY) }))
        .filter(({ status, distance }) => status !== "unseen" && distance < reach)
        .sort((a, b) => a.distance - b.distance);
      return near.length ? [near[0].cell, true] : cellAt(x, y, summary, corner);
    }
    return [{ ...corner, isLegible, cellAt: cellUnder }];
  },
};

/** @type {import("./view.js").Part} What the tree shows, or why it is not there, and the way back to the board. */
export const treeNote = {
  place: "below",
  styles: /* css */ `
.tree-note { display: flex; align-items: center; gap: 0.6em; color: var(--muted); }
.tree-note button { flex: none; height: 2.1em; padding: 0 0.55em; border-color: var(--border); color: var(--text); }
.failed .tree-note, :is(.bare, .inspecting) :is(.tree-note button, .tree-note.fits) { display: none; }
@container (max-width: 38em) { .tree-note.fits p { display: none; } }
@media print { .tree-note button { display: none; } }
`,
  create({ session }) {
    const { say } = session;
    const onclick = () => session.configure({ view: "board" });
    const text = h("p");
    const element = h("div", { hidden: "" }, h("button", { type: "button", onclick }, say("tree.hide")), text);
    function update() {
      const { summary, settings, solver } = session;
      const fits = !summary || isSmall(summary);
      set(element, { hidden: settings.view !== "tree", class: fits ? "tree-note fits" : "tree-note" });
      const drops = solver?.searches.some(
        ({ descriptor }) => descriptor?.rank || /stack|deque/.test(`${descriptor?.frontier}`),
      );
      const meaning = [say("tree.meaning"), drops ? say("tree.dropped") : []].flat();
      setText(text, fits ? say("sentences", ...meaning) : say("tree.mazeTooLarge", MOST_CELLS));
    }
    return { element, update };
  },
};
