// The page's session, the view of it, and the workspace that keeps what is made in it.

import { ALL_MODES } from "../core/modes/all.js";
import { Session } from "../core/session.js";
import { workspaceFor } from "../library/board.js";
import { Library } from "../library/library.js";
import { DrawMode } from "./draw/mode.js";
import { PageView } from "./page-view.js";
import { byId, say } from "./ui.js";

export class Playground {
  session = new Session({ ...ALL_MODES, edit: DrawMode });
  draw = /** @type {DrawMode} */ (this.session.modes.edit);
  view = new PageView(byId("lab", HTMLElement), this.session);
  library = new Library({ storage: () => localStorage, say });
  /** @type {import("../library/workspace.js").Workspace} Mazes are opened through this, never through the session. */
  workspace = workspaceFor(this.session, this.library, () => {
    this.view.camera.fit();
    // An example or a link is there for its search.
    if (!this.workspace.shown.version) this.draw.isDrawing = false;
  });

  constructor() {
    this.session.configure({ mode: "edit", lang: document.documentElement.lang });
    const main = /** @type {HTMLElement} */ (this.view.host.parentElement);
    const scrolls = (/** @type {HTMLElement} */ box) => box.scrollHeight > box.clientHeight + 1;
    this.view.ownsWheel = () => !scrolls(document.documentElement) && !scrolls(main);
    this.view.connect();
    addEventListener("pagehide", () =>
      this.library.pauseUntil(new Promise((resume) => addEventListener("pageshow", resume, { once: true }))),
    );
  }

  /** The page always has a maze, from before its controls are set up. */
  get maze() {
    return /** @type {NonNullable<Session["maze"]>} */ (this.session.maze);
  }

  get summary() {
    return /** @type {NonNullable<Session["summary"]>} */ (this.session.summary);
  }
}
