/** A child's own board in a class: learn mode, with a hand that shows how a first move is made. */

import type { Controller } from "../core/controller";
import type { Ui } from "../core/ui";
import { learnController } from "../learn/controller";
import type { Marks } from "../protocol";

export function classController(ui: Ui, signal: AbortSignal, tools: () => unknown): Controller {
  const learn = learnController(ui, signal);
  /** With another card picked, following the hand would be a wrong answer. */
  const shownPair = (): Marks | undefined => {
    const pair = ui.view.first_move;
    return pair && (!ui.picked || pair.cards.includes(ui.picked)) ? pair : undefined;
  };
  return {
    ...learn,
    tools,
    marks: shownPair,
    note(card) {
      const left = shownPair()?.cards.filter((each) => each !== ui.picked) ?? [];
      const hand = left.includes(card) ? `${left.indexOf(card) + 1} of ${left.length}` : undefined;
      return { ...learn.note?.(card), hand };
    },
  };
}
