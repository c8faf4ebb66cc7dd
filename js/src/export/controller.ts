/** A saved page, which can only be stepped through. */

import { linePlayer } from "../analyse/line_player";
import { reason } from "../analyse/reason";
import { type Controller, section } from "../core/controller";
import type { Ui } from "../core/ui";
import { heading, standing } from "../play/heading";
import { escapeKey } from "../table/keys";

export function pageController(ui: Ui, signal: AbortSignal): Controller {
  const [line, why] = [linePlayer(ui, signal), reason(ui, signal)];
  return {
    heading: () => heading(ui),
    standing: () => standing(ui),
    panels: () => ({
      line: section(ui, ui.view.line_player, line.panel),
      reason: section(ui, ui.view.reason, why.panel),
    }),
    keys: [escapeKey(ui), ...line.keys, ...why.keys],
    afterRedraw() {
      line.afterRedraw();
      why.afterRedraw();
    },
  };
}
