// The playground: a session in edit mode and its view, with panels and dialogs around it.

import { engine } from "../core/engine.js";
import { toFault } from "../core/fault.js";
import { setUpAttempts } from "./attempts.js";
import { setUpDoubleClicks } from "./double-clicks.js";
import { setUpClipboard } from "./draw/clipboard.js";
import { setUpCopyAs } from "./export/copy-as.js";
import { setUpEmbed } from "./export/embed.js";
import { setUpExport } from "./export/export.js";
import { setUpExamples } from "./gallery.js";
import { setUpCarving } from "./generating.js";
import { setUpIntake } from "./input/intake.js";
import { setUpJudgeOutput } from "./input/judge-output.js";
import { setUpTextPanel } from "./input/text-panel.js";
import { setUpLibraryDialog } from "./library/dialog.js";
import { startNavigation } from "./library/navigation.js";
import { setUpSaving } from "./library/saving.js";
import { setUpShare } from "./library/share.js";
import { setUpMazePanel } from "./maze-panel.js";
import { clearMessage, warn } from "./message.js";
import { setUpModes } from "./modes.js";
import { Playground } from "./playground.js";
import { setUpPrint } from "./print/dialog.js";
import { setUpProblemPicker } from "./problem-picker.js";
import { setUpRulesPanel } from "./rules-panel.js";
import { setUpSearchPanel } from "./search-panel.js";
import { setUpShortcuts } from "./shortcuts.js";
import { setUpSidePanel } from "./side-panel.js";
import { setUpTheme } from "./theme.js";
import { say } from "./ui.js";
import { setUpWelcome, showScreen } from "./welcome.js";

const playground = new Playground();
// For the browser tests, the benchmark and the console.
Object.assign(globalThis, { session: playground.session, workspace: playground.workspace });
setUpTheme(playground.session);

try {
  await engine.load();
  // It reads the mazes of version 1's autosaves.
  await playground.library.refresh();
  playground.workspace.addEventListener("change", clearMessage);
  setUpDoubleClicks();
  setUpWelcome(playground);
  setUpModes(playground);
  setUpClipboard(playground);
  setUpSidePanel(playground);
  setUpCarving(playground);
  setUpSearchPanel(playground);
  setUpMazePanel(playground);
  setUpProblemPicker(playground);
  setUpRulesPanel(playground);
  setUpTextPanel(playground);
  setUpJudgeOutput(playground);
  setUpExamples(playground);
  setUpIntake(playground);
  setUpShortcuts(playground);
  setUpSaving(playground);
  setUpLibraryDialog(playground);
  setUpShare(playground);
  setUpEmbed(playground);
  setUpExport(playground);
  setUpCopyAs(playground);
  setUpPrint(playground);
  const resumeAttempt = setUpAttempts(playground);
  await startNavigation(playground);
  await resumeAttempt();
} catch (error) {
  showScreen("working");
  playground.session.refuse(toFault(error), "");
  warn(say(toFault(error)));
}
