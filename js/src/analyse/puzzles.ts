import { html } from "lit-html";
import { offers, panel } from "../core/controls";
import type { Feature } from "../core/feature";
import { listedPiles } from "../play/seen_cards";
import type { PuzzleView } from "../protocol";

/** While a proof is open it has the panel, and the way on is beside the message. */
const puzzles: Feature<PuzzleView> = (ui) => ({
  panel: (puzzle) =>
    puzzle.title &&
    panel(
      puzzle.title,
      html`<p>${puzzle.text}</p>${offers(ui, puzzle.moves)}${listedPiles(ui.scenery, puzzle.piles)}
        <div class="giza-puzzle-foot">${offers(ui, puzzle.offers)}</div>`,
    ),
  beforeRedraw(before) {
    if (!before.puzzles) ui.sheet = null;
  },
  offers: (puzzle) => (puzzle.title ? [] : puzzle.offers),
});
export default puzzles;
