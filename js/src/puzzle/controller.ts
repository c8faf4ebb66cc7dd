/** Puzzle mode. While a proof is open it has the panel, and the way on is beside the message. */

import { html } from "lit-html";
import { reason } from "../analyse/reason";
import { type Controller, section } from "../core/controller";
import { fields, offers, panel } from "../core/controls";
import type { Ui } from "../core/ui";
import { saveNewFile, savePictureTool } from "../export/downloads";
import { listedPiles } from "../play/aids";
import { heading, standing } from "../play/heading";
import type { PuzzleView } from "../protocol";
import { stockKey, tableKeys, undoKeys } from "../table/keys";

export function puzzleController(ui: Ui, signal: AbortSignal): Controller {
  const why = reason(ui, signal);
  ui.sheet = null;
  return {
    heading: () => heading(ui),
    standing: () => standing(ui),
    offers: () => [ui.view.way_back, ...((ui.view.reason && ui.view.puzzle?.offers) ?? [])],
    panels: () => ({
      puzzle: section(ui, ui.view.reason ? null : ui.view.puzzle, puzzlePanel),
      reason: section(ui, ui.view.reason, why.panel),
    }),
    options: () => ({ puzzles: () => fields(ui, "set_puzzles", ui.view.puzzle_menu ?? []) }),
    keys: [...tableKeys(ui), undoKeys(ui), stockKey(ui), ...why.keys],
    afterRedraw(before) {
      why.afterRedraw();
      saveNewFile(ui, before);
    },
  };
}

function puzzlePanel(ui: Ui, puzzle: PuzzleView): unknown {
  return panel(
    puzzle.title,
    html`<p>${puzzle.text}</p>${offers(ui, puzzle.moves)}${listedPiles(ui.scenery, puzzle.piles)}
      <div class="giza-puzzle-foot">${offers(ui, puzzle.offers)}</div>`,
    savePictureTool(ui),
  );
}
