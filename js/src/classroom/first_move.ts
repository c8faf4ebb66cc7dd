/** A hand that taps one card of a pair and then the other. */

import type { Feature } from "../core/feature";
import type { Marks } from "../protocol";

const firstMove: Feature<Marks> = (ui) => {
  /** With another card picked, following the hand would be a wrong answer. */
  const isShown = ({ cards }: Marks): boolean => !ui.picked || cards.includes(ui.picked);
  return {
    marks: (pair) => (isShown(pair) ? pair : undefined),
    note(pair, card) {
      const left = isShown(pair) ? pair.cards.filter((each) => each !== ui.picked) : [];
      return {
        hand: left.includes(card) ? `${left.indexOf(card) + 1} of ${left.length}` : undefined,
      };
    },
  };
};
export default firstMove;
