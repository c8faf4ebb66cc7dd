/** Play mode. */

import { linePlayer } from "../analyse/line_player";
import { reason } from "../analyse/reason";
import { retry } from "../analyse/retry";
import { searchViewer } from "../analyse/search_viewer";
import { type Controller, section } from "../core/controller";
import { panel } from "../core/controls";
import { ask, type Ui } from "../core/ui";
import { saveNewFile } from "../export/downloads";
import { stockKey, tableKeys, undoKeys } from "../table/keys";
import { aidSwitches, isMarkedPartner, seenCards, tracker } from "./aids";
import { aim } from "./aim";
import { clock } from "./clock";
import { cardEntry, cardEntryKeys, revealQuestion } from "./elsewhere";
import { heading, standing } from "./heading";
import { ownDeal } from "./own_deal";
import { statistics } from "./statistics";

export function playController(ui: Ui, signal: AbortSignal): Controller {
  const steppers = [linePlayer(ui, signal), searchViewer(ui, signal), reason(ui, signal)] as const;
  const [line, search, why] = steppers;
  const [deal, time] = [ownDeal(ui, signal), clock(ui, signal)];
  // The page may be about to close, and the time since the last move would go with it.
  const keepTime = (): void => {
    if (document.hidden && ui.kernel.stopwatch.count()) ui.kernel.send({ type: "keep_time" });
  };
  document.addEventListener("visibilitychange", keepTime, { signal });
  return {
    heading: () => heading(ui),
    standing: () => [standing(ui), time()],
    note: (card) => ({ isPartner: isMarkedPartner(ui, card) }),
    marks: () =>
      ui.view.card_entry?.question
        ? undefined
        : (ui.view.next_move?.marks ?? ui.view.first_move ?? undefined),
    offers: () => [ui.view.way_back, ui.view.way_to_search],
    panels: () => ({
      statistics: section(ui, ui.view.statistics, statistics),
      entry: section(ui, ui.view.card_entry, (_, view) =>
        cardEntry(ui, view, ui.view.next_move ?? null),
      ),
      // Without a line, the aim has no panel to stand in.
      aim: section(ui, !ui.view.line_player ? ui.view.aim : null, (_, view) =>
        panel("Solve", aim(ui, view)),
      ),
      line: section(ui, ui.view.line_player, line.panel),
      search: section(ui, ui.view.search_viewer, search.panel),
      retry: section(ui, ui.view.retry, retry),
      reason: section(ui, ui.view.reason, why.panel),
      seen: section(ui, ui.view.seen_cards, seenCards),
      tracker: section(ui, ui.view.tracker, tracker),
    }),
    panelSize: () => (ui.view.search_viewer ? "widest" : ui.view.statistics ? "wide" : "usual"),
    options: () => ({ aids: section(ui, ui.view.aids, aidSwitches) }),
    sheets: deal.sheets,
    keys: [
      ...cardEntryKeys(ui),
      {
        applies: () => Boolean(ui.view.statistics && !ui.sheet && !ui.picked),
        presses: { Escape: () => ask(ui, { type: "close_statistics" }) },
      },
      ...tableKeys(ui),
      undoKeys(ui),
      { listed: () => ["H", "Hint"], presses: { h: () => ask(ui, { type: "hint" }) } },
      stockKey(ui),
      ...steppers.flatMap(({ keys }) => keys),
    ],
    beforeRedraw: deal.beforeRedraw,
    afterRedraw(before) {
      for (const stepper of steppers) stepper.afterRedraw();
      revealQuestion(ui, before);
      saveNewFile(ui, before);
      deal.afterRedraw(before);
    },
  };
}
