/** GizaWidget's front end. */

import type { InitializeProps, RenderProps } from "@anywidget/types";
import { showBoard } from "./core/board";
import type { Traits } from "./core/kernel";
import type { Ui } from "./core/ui";
import { applyWorkarounds } from "./core/workarounds";
import { MODES } from "./modes";

function render(props: RenderProps<Traits>): void {
  let reported: string | null | undefined;
  const reportPick = ({ kernel, picked }: Ui): void => {
    if (reported !== picked) kernel.reportPick(picked);
    reported = picked;
  };
  showBoard(props, MODES, reportPick);
}

export default { initialize: ({ model }: InitializeProps) => applyWorkarounds(model), render };
