// The playground: one <maze-lab> in edit mode, with panels and dialogs around it.

import { engine } from "../element/engine.js";
import { MazeLab } from "../element/maze-lab.js";
import { toFault } from "../element/model/fault.js";
import { setUpExamples, showFirstExample } from "./examples.js";
import { setUpIntake } from "./intake.js";
import { Keeper } from "./keep/keeper.js";
import { setUpMazePanel } from "./maze-panel.js";
import { Playground } from "./playground.js";
import { setUpSearchPanel } from "./search-panel.js";
import { setUpShortcuts } from "./shortcuts.js";
import { setUpEmbed } from "./take/embed.js";
import { setUpExport } from "./take/export.js";
import { TextPanel } from "./text-panel.js";
import { setUpTheme } from "./theme.js";
import { warn } from "./ui.js";

customElements.define("maze-lab", MazeLab);
const playground = new Playground();
setUpTheme(playground.element);

try {
  await engine.load();
  const textPanel = new TextPanel(playground);
  setUpSearchPanel(playground);
  setUpMazePanel(playground);
  setUpExamples(playground);
  setUpIntake(textPanel);
  setUpShortcuts(playground);
  setUpEmbed(playground);
  setUpExport(playground);
  await new Keeper(playground, textPanel).start(() => showFirstExample(playground));
} catch (error) {
  warn(toFault(error).message);
}
