// The player's controls, with a row that opens with the inspector.

import { CHOICES } from "../core/settings.js";
import "../messages/en/inspector.js";
import { measureOf, overlayFor } from "./captions.js";
import { h, menu, set, setText } from "./dom.js";
import { transportWith } from "./transport.js";

/** @type {(view: import("./view.js").View) => import("./view.js").Widget} */
function createMore(view) {
  const { session } = view;
  const { player, say } = session;
  const overlay = menu(say("player.overlay"), (overlay) => session.configure({ overlay }));
  const landmark = view.button("player.nextKey", "N", () => player.jump(false, true));
  const toggleCode = () => {
    view.codeChoice = !view.showsCode;
    session.redraw();
  };
  const code = view.button("player.pseudocode", "", toggleCode, say("player.pseudocode"));
  const toggleTree = () => session.configure({ view: session.settings.view === "tree" ? "board" : "tree" });
  const tree = view.button("player.tree", "", toggleTree, say("player.tree"));
  const element = h(
    "div",
    { class: "row more" },
    view.button("player.previousLevel", "[", () => player.jump(true, false), say("player.previousLevelFace")),
    view.button("player.nextLevel", "]", () => player.jump(true, true), say("player.nextLevelFace")),
    landmark,
    overlay.element,
    tree,
    code,
  );
  function update() {
    const { settings, summary } = session;
    const hasGuards = summary?.brushes.includes("guard");
    const next = say(hasGuards ? "player.nextGuard" : "player.nextKey");
    setText(landmark, next);
    const hidden = !hasGuards && !summary?.hasDoors && !summary?.hasKeys;
    set(landmark, { hidden, "aria-label": next, title: say("shortcut", next, "N") });
    // Where the boards count differently, their captions say how.
    const measures = new Set(session.solver?.searches.map((search) => measureOf(session, search)));
    const [distance] = measures.size === 1 ? measures : ["distance"];
    const label = (/** @type {string} */ name) => say(`overlay.${name === "distance" ? distance : name}`);
    // A fill always shows its distances, and no overlay is offered that no board would show.
    const chosen = summary?.question === "fill" && settings.overlay === "none" ? "distance" : settings.overlay;
    const isOfUse = (/** @type {string} */ name) =>
      name === "none"
        ? summary?.question !== "fill"
        : session.solver?.searches.some((search) => overlayFor(search, name) !== "none");
    overlay.show(
      chosen,
      CHOICES.overlay.filter((name) => name === chosen || isOfUse(name)),
      label,
      distance,
    );
    set(tree, { "aria-pressed": settings.view === "tree" });
    set(code, { "aria-pressed": view.showsCode });
    set(element, { hidden: !settings.inspect });
  }
  return { element, update };
}

export const transport = transportWith(createMore);
