/** GizaWidget's front end. */

import "./core/styles.css";
import "./table/styles.css";
import "./play/styles.css";
import "./edit/styles.css";
import "./analyse/styles.css";
import "./learn/styles.css";
import type { InitializeProps, RenderProps } from "@anywidget/types";
import { analyseController } from "./analyse/controller";
import { showBoard } from "./core/board";
import type { Traits } from "./core/kernel";
import type { Ui } from "./core/ui";
import { applyWorkarounds } from "./core/workarounds";
import { editController } from "./edit/controller";
import { learnController } from "./learn/controller";
import { playController } from "./play/controller";
import { puzzleController } from "./puzzle/controller";

const MODES = {
  play: playController,
  learn: learnController,
  analyse: analyseController,
  puzzle: puzzleController,
  edit: editController,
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
