// Homework: chooses the view, from the link and from what this tab was doing with it.

import { engine } from "../core/engine.js";
import { toFault } from "../core/fault.js";
import { carryFields, languageSwitch } from "../language/switch.js";
import { h, setText } from "../view/dom.js";
import { readLink } from "./assignment.js";
import { say } from "./page.js";
import { settingView } from "./setting.js";
import { storage } from "./storage.js";
import { idView, studentView } from "./student.js";
import { teacherView } from "./teacher.js";

const [warning, stage, sheets] = ["warning", "view", "sheets"].map(
  (id) => /** @type {HTMLElement} */ (document.getElementById(id)),
);

/** @returns {import("./page.js").View} */
function chooseView() {
  if (!location.hash) return settingView();
  try {
    const assignment = readLink(location.hash);
    /** @type {import("./page.js").Place} */
    const { isTeacher, id, index } = history.state ?? {};
    return isTeacher ? teacherView(assignment) : id ? studentView(assignment, id, index) : idView(assignment);
  } catch (error) {
    const reason = h("p", { class: "bad", role: "alert" }, say(toFault(error)));
    return { nodes: [h("h1", {}, say("homework.title")), reason] };
  }
}

await engine.load().catch((error) => {
  warning.textContent = say(toFault(error));
  throw error;
});
storage.onChange = () => setText(warning, storage.hasUnsaved() ? say("homework.unsaved") : "");
languageSwitch.hasUnsavedWork = storage.hasUnsaved;
addEventListener("beforeunload", (event) => {
  if (storage.hasUnsaved()) event.preventDefault();
});

let view = chooseView();
stage.replaceChildren(...view.nodes);
carryFields("form :is(input, select)");

addEventListener("popstate", () => {
  document.querySelector("dialog")?.close();
  view = chooseView();
  stage.replaceChildren(...view.nodes);
  sheets.replaceChildren();
  stage.focus({ preventScroll: true });
  scrollTo(0, 0);
});
// A page that comes back from the browser's cache has missed what other tabs stored.
for (const type of ["storage", "pageshow"]) addEventListener(type, () => view.refresh?.());
addEventListener("beforeprint", () => view.sheets && sheets.replaceChildren(...view.sheets()));
// Not on `afterprint`, which phones send while they are still laying out the pages.
for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => sheets.replaceChildren());
