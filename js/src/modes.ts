/** The modes of a player's board, in a notebook and on the site. */

import "./core/styles.css";
import "./table/styles.css";
import "./play/styles.css";
import "./chooser/styles.css";
import "./edit/styles.css";
import "./analyse/styles.css";
import "./learn/styles.css";
import { analyseController } from "./analyse/controller";
import { chooser } from "./chooser/chooser";
import type { Modes } from "./core/controller";
import { editController } from "./edit/controller";
import { learnController } from "./learn/controller";
import { playController } from "./play/controller";
import { puzzleController } from "./puzzle/controller";

function withChooser(makeController: Modes[string]): Modes[string] {
  return (ui, signal) => ({ ...makeController(ui, signal), chooser: () => chooser(ui) });
}

export const MODES: Modes = {
  play: withChooser(playController),
  learn: withChooser(learnController),
  analyse: withChooser(analyseController),
  puzzle: withChooser(puzzleController),
  edit: withChooser(editController),
};
