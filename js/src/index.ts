/** GizaWidget's front end. */

import "./core/styles.css";
import "./table/styles.css";
import "./play/styles.css";
import "./chooser/styles.css";
import "./edit/styles.css";
import "./analyse/styles.css";
import "./learn/styles.css";
import type { InitializeProps, RenderProps } from "@anywidget/types";
import { analyseController } from "./analyse/controller";
import { chooser } from "./chooser/chooser";
import { showBoard } from "./core/board";
import type { Modes } from "./core/controller";
import type { Traits } from "./core/kernel";
import type { Ui } from "./core/ui";
import { applyWorkarounds } from "./core/workarounds";
import { editController } from "./edit/controller";
import { learnController } from "./learn/controller";
import { playController } from "./play/controller";
import { puzzleController } from "./puzzle/controller";

function withChooser(makeController: Modes[string]): Modes[string] {
  return (ui, signal) => ({ ...makeController(ui, signal), chooser: () => chooser(ui) });
}

const MODES = {
  play: withChooser(playController),
  learn: withChooser(learnController),
  analyse: withChooser(analyseController),
  puzzle: withChooser(puzzleController),
  edit: withChooser(editController),
};

function render(props: RenderProps<Traits>): void {
  let reported: string | null | undefined;
  const reportPick = ({ kernel, picked }: Ui): void => {
    if (reported !== picked) kernel.reportPick(picked);
    reported = picked;
  };
  showBoard(props, MODES, reportPick);
}

export default { initialize: ({ model }: InitializeProps) => applyWorkarounds(model), render };
