/** A saved page, which can only be stepped through. */

import { linePlayer } from "../analyse/line_player";
import { reason } from "../analyse/reason";
import { searchViewer } from "../analyse/search_viewer";
import { type Controller, section } from "../core/controller";
import type { Ui } from "../core/ui";
import { heading, standing } from "../play/heading";
import { escapeKey } from "../table/keys";

export function pageController(ui: Ui, signal: AbortSignal): Controller {
  const steppers = [linePlayer(ui, signal), searchViewer(ui, signal), reason(ui, signal)] as const;
  const [line, search, why] = steppers;
  return {
    heading: () => heading(ui),
    standing: () => standing(ui),
    panels: () => ({
      line: section(ui, ui.view.line_player, line.panel),
      search: section(ui, ui.view.search_viewer, search.panel),
      reason: section(ui, ui.view.reason, why.panel),
    }),
    panelSize: () => (ui.view.search_viewer ? "widest" : "usual"),
    keys: [escapeKey(ui), ...steppers.flatMap(({ keys }) => keys)],
    afterRedraw() {
      for (const stepper of steppers) stepper.afterRedraw();
    },
  };
}
