// Joins a workspace to a session, both ways.

import { DEFAULT_SETTINGS, OwnSettings } from "./settings.js";
import { Workspace } from "./workspace.js";

/**
 * @param {import("../core/session.js").Session} session
 * @param {() => void} onOpen
 * @returns {import("./types.js").Board}
 */
function boardOf(session, onOpen) {
  const maze = () => /** @type {NonNullable<typeof session.maze>} */ (session.maze);
  return {
    open(cases, { case: index, settings, step }) {
      // A link may name a mode that the page has no way out of.
      const isOffered = settings.mode !== "view" && Object.hasOwn(session.modes, settings.mode);
      session.configure({ ...settings, mode: isOffered ? settings.mode : DEFAULT_SETTINGS.mode });
      session.open(cases, index);
      onOpen();
      const plays = step === undefined && !session.mode.hidesAnswer;
      const stop = step === Infinity && session.mode.hidesAnswer ? 0 : (step ?? 0);
      session.player.stopAt(plays && session.player.prefersStillness() ? Infinity : stop);
      if (plays) session.player.autoplay(true);
    },
    replace(cases, index) {
      session.edit((maze) => {
        maze.replace(cases);
        if (index !== undefined) maze.select(index);
      });
    },
    finishStroke: () => session.mode.interrupt(),
    mazes: () => maze().mazes(),
    text: () => maze().judge_input(),
    case: () => session.summary?.current ?? 0,
    settings() {
      const given = Object.entries(DEFAULT_SETTINGS).map(([name, usual]) => [
        name,
        Reflect.get(session.settings, name) ?? usual,
      ]);
      return Object.fromEntries(given);
    },
  };
}

/**
 * From now on, whatever changes the session's maze or settings is saved, and its Undo is the workspace's.
 * @param {import("../core/session.js").Session} session
 * @param {import("./library.js").Library} library
 * @param {() => void} onOpen Called when another maze is put on the board.
 */
export function workspaceFor(session, library, onOpen = () => {}) {
  const workspace = new Workspace(library, boardOf(session, onOpen), new OwnSettings(library.storage));
  session.on("change", () => workspace.boardChanged());
  session.on("settings", () => workspace.settingsChanged());
  workspace.addEventListener("change", () => session.redraw());
  /** @type {import("../core/modes/edit.js").EditMode} */ (session.modes.edit).editor.history = workspace;
  return workspace;
}
