/** Analyse mode: play, with each move's verdict or odds, the list of moves and the review. */

import { type Controller, section } from "../core/controller";
import type { Ui } from "../core/ui";
import { playController } from "../play/controller";
import { cardEntry } from "../play/elsewhere";
import { chances } from "./chances";
import { chartKeys, gameReview } from "./game_review";
import { followMoveList } from "./move_list";
import { moveTree, moveTreeKeys } from "./move_tree";
import { verdicts } from "./verdicts";

export function analyseController(ui: Ui, signal: AbortSignal): Controller {
  const play = playController(ui, signal);
  return {
    ...play,
    panels() {
      // Panels are drawn in the order of these keys, so three of play mode's are moved down.
      const { reason, seen, tracker, ...above } = play.panels?.() ?? {};
      return {
        ...above,
        entry: section(ui, ui.view.card_entry, cardEntry),
        review: section(ui, ui.view.game_review, gameReview),
        reason,
        verdicts: section(ui, ui.view.verdicts, verdicts),
        chances: section(ui, ui.view.chances, chances),
        moves: section(ui, ui.view.move_tree, moveTree),
        seen,
        tracker,
      };
    },
    marks: undefined,
    pointedMove: () =>
      (ui.view.verdicts ?? ui.view.chances)?.moves.find(({ label }) => label === ui.pointed),
    keys: [...play.keys, chartKeys(ui), moveTreeKeys(ui)],
    afterRedraw(before) {
      followMoveList(ui, ".giza-tree");
      play.afterRedraw?.(before);
    },
  };
}
