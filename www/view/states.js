// The controls of a search over states: the switch between states and cells, and the layers view.

import "../messages/en/states.js";
import { h, icon, set, setText } from "./dom.js";
import { searchesStates } from "./holding.js";
import { partsInWords } from "./pseudocode.js";

const SPACES = ["states", "cells"];

/** @type {import("./view.js").Part} */
export const states = {
  place: "below",
  styles: /* css */ `
.states { display: flex; flex-wrap: wrap; align-items: center; gap: 0.2em 0.5em; }
.states .row { gap: 0; }
.states button { height: 2.1em; padding: 0 0.55em; border-color: var(--border); }
.states .row :first-child { border-radius: 0.55em 0 0 0.55em; }
.states .row :last-child { border-radius: 0 0.55em 0.55em 0; }
.states button[aria-pressed="true"] { border-color: var(--accent); }
.states p { flex: 1 1 18em; color: var(--muted); }
.failed .states { display: none; }
@container (max-width: 38em) {
  .states { font-size: 0.92em; }
  .states .row { flex: 1 1 0; }
  .states .row button { flex: 1; height: 2.6em; line-height: 1.1; white-space: normal; }
}
@container (max-width: 23em) { .states svg { display: none; } }
@media print { .states { display: none; } }
`,
  create({ session }) {
    const { say } = session;
    const choices = SPACES.map((space) => {
      const onclick = () => session.configure({ space });
      return h("button", { type: "button", title: say(`space.${space}.meaning`), onclick }, say(`space.${space}`));
    });
    const group = h("div", { class: "row", role: "group", "aria-label": say("space.label") }, ...choices);
    const toggle = () => session.configure({ view: session.settings.view === "layers" ? "board" : "layers" });
    const picture = icon("M12 4l9 4.5-9 4.5-9-4.5zM3 12.5l9 4.5 9-4.5M3 16.5l9 4.5 9-4.5");
    const layers = h("button", { type: "button", title: say("layers.hint"), onclick: toggle }, picture);
    layers.append(say("layers.toggle"));
    const meaning = h("p");
    const element = h("div", { class: "states", part: "states", hidden: "" }, group, layers, meaning);

    function update() {
      const { summary, settings, mode } = session;
      // It must not come or go in the middle of a stroke, and so move the board.
      if (mode.isBusy) return;
      // The switch is for those who have been given a space; the others' figures stay as their authors made them.
      const canSwitch = Boolean(summary?.hasStates && SPACES.includes(settings.space ?? ""));
      const hasLayers = searchesStates(session);
      const isLayered = hasLayers && settings.view === "layers";
      set(element, { hidden: !canSwitch && !hasLayers });
      set(group, { hidden: !canSwitch });
      for (const [at, space] of SPACES.entries()) set(choices[at], { "aria-pressed": settings.space === space });
      set(layers, { hidden: !hasLayers, "aria-pressed": isLayered });
      const searches = session.solver?.searches ?? [];
      const parts = searches.map(partsInWords).find(({ length }) => length) ?? [];
      const comesBack = settings.space === "cells" && searches.some((search) => search.shows("repeats"));
      const ofSpace = comesBack ? "space.cells.meaningWithRepeats" : `space.${settings.space}.meaning`;
      setText(
        meaning,
        say(
          isLayered ? "layers.meaning" : canSwitch || settings.space === "cell-marks" ? ofSpace : "layers.overlaid",
          parts,
        ),
      );
    }

    return { element, update };
  },
};
