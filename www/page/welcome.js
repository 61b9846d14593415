// The first screen: what a visitor with no work and no link sees, until they do anything but watch.

import { Cases } from "../pkg/mazelab.js";
import { chooseMode } from "./modes.js";
import { byId, onClick } from "./ui.js";

const BLANK_SIDE = 15;

export const isWelcoming = () => document.body.dataset.screen === "welcome";

/** @param {"welcome" | "working"} screen */
export function showScreen(screen) {
  document.body.dataset.screen = screen;
  byId("lab", HTMLElement).classList.toggle("welcome", screen === "welcome");
}

/** @param {import("./playground.js").Playground} playground */
export function setUpWelcome(playground) {
  const { session, view, workspace } = playground;
  const leave = () => isWelcoming() && showScreen("working");
  workspace.addEventListener("change", leave);
  session.on("settings", (names) => names.some((name) => name !== "theme" && name !== "lang") && leave());

  /** @param {string} mode */
  function enter(mode) {
    leave();
    chooseMode(playground, mode);
    view.focus();
  }
  onClick("draw", () => {
    workspace.addCases(Cases.blank("grid", BLANK_SIDE, BLANK_SIDE));
    enter("edit");
  });
  onClick("walk", () => enter("play"));
}
