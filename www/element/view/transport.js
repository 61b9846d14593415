// The player's controls, shared by all boards.

import { figure } from "../model/words.js";
import { button, h, icon, menu, rebuilder, set, setText } from "./dom.js";

const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4, 10];
/** Past this many cases the picker lists only those around the current one. */
const MOST_CASES_LISTED = 200;

/** @type {(path: string) => SVGElement} */
const solidIcon = (path) => icon((pen) => pen.path(path, { fill: "currentColor", stroke: "currentColor", width: 2 }));

/** @param {import("./view.js").View} view */
export function createTransport(view) {
  const { lab, host } = view;
  const { player } = lab;
  const play = button("Play", "P", () => player.toggle());
  play.className = "play";
  const scrubber = h("input", {
    type: "range",
    min: 0,
    "aria-label": "Step",
    oninput: (event) => player.stopAt(event.target.valueAsNumber),
  });
  const position = h("span", { class: "position" });
  const speed = menu("Speed", [], (value) => host.setAttribute("speed", value));
  const cases = menu("Case", [], (value) => lab.selectCase(Number(value)));
  const inspect = button(
    "Inspect",
    "I",
    () => view.toggleInspector(),
    icon("M4 7h16M4 12h10M4 17h13"),
    h("span", {}, "Inspect"),
  );
  const present = button(
    "Present",
    "",
    () => view.present(!view.isPresenting),
    icon("M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5"),
  );
  const overlays = { none: "No overlay", distance: "Distances", order: "Visit order", tree: "Search tree" };
  const overlay = menu("Overlay", Object.entries(overlays), (value) => host.setAttribute("overlay", value));
  const landmark = button("", "", () => player.jump(false, true));
  const toggleCode = () => {
    view.codeChoice = !view.showsCode;
    lab.redraw();
  };
  const code = button("Pseudocode", "", toggleCode, "Pseudocode");
  const more = h(
    "div",
    { class: "row more" },
    button("Previous layer", "[", () => player.jump(true, false), "‹ Layer"),
    button("Next layer", "]", () => player.jump(true, true), "Layer ›"),
    landmark,
    overlay,
    code,
  );
  const element = h(
    "div",
    { class: "transport", part: "transport", role: "group", "aria-label": "Player" },
    h(
      "div",
      { class: "row" },
      button("Back to the start", "Home", () => player.stopAt(0), solidIcon("M6 6v12M18 7v10l-8-5z")),
      button("Step back", ",", () => player.stopAt(player.step - 1), icon("M15 6l-6 6 6 6")),
      play,
      button("Step forward", ".", () => player.stopAt(player.step + 1), icon("M9 6l6 6-6 6")),
      button("Skip to the result", "End", () => player.stopAt(Infinity), solidIcon("M18 6v12M6 7v10l8-5z")),
    ),
    h("div", { class: "row scrub" }, scrubber, position),
    h("div", { class: "row" }, cases, speed, inspect, present),
    more,
  );
  const [rebuildPlay, rebuildSpeeds, rebuildCases] = [play, speed, cases].map(rebuilder);

  function update() {
    const { settings, summary, steps } = lab;
    const action = player.isPlaying ? "Pause" : "Play";
    rebuildPlay(action, () => [solidIcon(player.isPlaying ? "M7 6h2v12H7zM15 6h2v12h-2z" : "M8 6v12l10-6z")]);
    set(play, { "aria-label": action, title: `${action} (P)` });
    const step = Math.min(player.step, steps);
    set(scrubber, { max: steps, "aria-valuetext": `Step ${step} of ${steps}` });
    scrubber.valueAsNumber = step;
    setText(position, `${figure(step)} / ${figure(steps)}`);
    position.style.minWidth = `${figure(steps).length * 2 + 2}ch`;
    const speeds = [...new Set([...SPEEDS, settings.speed])].sort((a, b) => a - b);
    rebuildSpeeds(`${speeds}`, () => speeds.map((value) => h("option", { value }, `${value}×`)));
    const { cases: count = 0, current = 0, puzzle } = summary ?? {};
    const first = Math.max(0, Math.min(current - MOST_CASES_LISTED / 2, count - MOST_CASES_LISTED));
    rebuildCases(`${count} ${first}`, () =>
      Array.from({ length: Math.min(count, MOST_CASES_LISTED) }, (_, at) =>
        h("option", { value: first + at }, `Case ${first + at + 1} of ${count}`),
      ),
    );
    for (const [select, value] of new Map([
      [speed, `${settings.speed}`],
      [cases, `${current}`],
      [overlay, settings.overlay],
    ])) {
      if (select.value !== value) select.value = value;
    }
    const next = puzzle === "rescue" ? "Next guard" : "Next key or door";
    setText(landmark, next);
    set(landmark, { hidden: puzzle !== "rescue" && !summary?.hasDoors, "aria-label": next, title: `${next} (N)` });
    set(cases, { hidden: count < 2 });
    set(inspect, { "aria-pressed": settings.inspect });
    set(present, { "aria-pressed": view.isPresenting });
    set(code, { "aria-pressed": view.showsCode });
    set(more, { hidden: !settings.inspect });
  }

  return { element, update };
}
