// Under a board: the step in words, the real frontier, the pseudocode, the counts and the chart.

import { svgElement } from "../draw/pens.js";
import { describe } from "../model/algorithms.js";
import { GUARD, KEY, tileName } from "../model/tiles.js";
import { capitalised, figure, narrate, placeOf } from "../model/words.js";
import { h, rebuilder, set, setText } from "./dom.js";

const MOST_ENTRIES = 40;

/**
 * @param {import("./view.js").View} view
 * @param {number} index
 */
export function createInspector(view, index) {
  const { lab } = view;
  const [sentence, heading, counts] = [
    h("p", { class: "sentence", tabindex: 0 }),
    h("span", { class: "heading" }),
    h("p", { class: "counts" }),
  ];
  const entries = h("ol", { class: "entries", tabindex: 0, part: "frontier", onpointerleave: () => view.point(-1) });
  const code = h("ol", { class: "code", "aria-label": "Pseudocode" });
  const [curve, marker] = [svgElement("path", { class: "curve" }), svgElement("path", { class: "marker" })];
  const chart = svgElement("svg", { class: "chart", viewBox: "0 0 100 100", preserveAspectRatio: "none", role: "img" });
  chart.append(curve, marker);
  const element = h(
    "div",
    { class: "inspector", part: "inspector" },
    h("div", { class: "now" }, sentence, heading, entries),
    code,
    h("div", { class: "sizes" }, counts, chart, h("span", { class: "heading" }, "Frontier size over time")),
  );
  const [rebuildEntries, rebuildCode] = [rebuilder(entries), rebuilder(code)];
  /** @type {unknown} */
  let charted;

  /** @param {import("../model/solver.js").Contender} contender */
  function buildEntries({ run, algorithm }, size = 0) {
    const { summary, workbench } = lab;
    const pairs = run.frontier(MOST_ENTRIES);
    const items = Array.from({ length: pairs.length / 2 }, (_, place) => {
      const cell = pairs[place * 2];
      const tile = workbench?.tile(cell) ?? 0;
      const piece = tile === GUARD || tile >= KEY ? tileName(tile, "") : "";
      const extra = [piece, describe(algorithm).rank && figure(pairs[place * 2 + 1])].filter(Boolean).join(" ");
      const label = placeOf(cell, summary?.cols ?? 1).join(",");
      return h("li", { "data-cell": cell, onpointerenter: () => view.point(cell) }, label, extra && h("b", {}, extra));
    });
    return size > items.length ? [...items, h("li", { class: "more" }, `${figure(size - items.length)} more`)] : items;
  }

  /**
   * Every board's chart has the same two scales, so that they can be compared.
   * @param {import("../model/solver.js").Contender} contender
   */
  function drawChart({ run, steps }) {
    const sizes = [...run.chart()];
    const highest = Math.max(1, ...(lab.solver?.contenders.flatMap((other) => [...other.run.chart()]) ?? []));
    const span = (100 * (steps + 1)) / (lab.steps + 1) / sizes.length;
    set(curve, { d: `M0 100${sizes.map((size) => `V${100 - (96 * size) / highest}h${span}`).join("")}V100z` });
    set(chart, { "aria-label": `The frontier's size over time. It peaks at ${figure(Math.max(...sizes))}.` });
  }

  function update() {
    const { settings, player, summary } = lab;
    set(element, { hidden: !settings.inspect });
    const contender = lab.solver?.contenders[index];
    const moment = settings.inspect && lab.isSolved ? contender?.at(player.step) : null;
    const { frontier, rank, code: lines } = describe(settings.algorithms[index]);
    const [words, lit] = moment && contender ? narrate(lab, contender) : ["", []];
    setText(sentence, words);
    setText(
      heading,
      `${capitalised(frontier)}, ${rank ? `least ${rank}` : frontier === "stack" ? "top" : "front"} first`,
    );
    set(entries, { "aria-label": capitalised(frontier) });
    const foreignKinds = [summary?.puzzle === "rescue" ? [] : "fight", summary?.hasDoors ? [] : ["wait", "key"]].flat();
    const shownLines = lines.filter(([kinds]) => !foreignKinds.includes(kinds));
    rebuildCode(`${settings.algorithms[index]} ${foreignKinds}`, () => shownLines.map(([, line]) => h("li", {}, line)));
    for (const [at, [kinds]] of shownLines.entries()) {
      set(code.children[at], { "aria-current": kinds.split(" ").some((kind) => lit.includes(kind)) && "step" });
    }
    rebuildEntries(moment, () => (moment && contender ? buildEntries(contender, moment.frontier) : []));
    for (const entry of entries.children)
      entry.classList.toggle("lit", entry.getAttribute("data-cell") === `${lab.pointed}`);
    if (!moment || !contender) {
      set(curve, { d: "" });
      set(chart, { "aria-label": "No chart yet" });
      charted = null;
      return setText(counts, "");
    }
    const [measure, cost] =
      player.step >= contender.steps ? ["Route", contender.solution?.cost] : ["Distance", moment.cost];
    const sizes = `Frontier ${figure(moment.frontier)}, peak ${figure(moment.peak)}`;
    setText(
      counts,
      `Explored ${figure(moment.explored)} · ${measure} ${typeof cost === "number" ? figure(cost) : "–"}\n${sizes}`,
    );
    if (charted !== contender) drawChart(contender);
    charted = contender;
    set(marker, { d: `M${(100 * (Math.min(player.step, contender.steps) + 0.5)) / (lab.steps + 1)} 0v100` });
  }

  return { element, update };
}
