/** A hand that taps one card of a pair and then the other. */

import type { Feature } from "../core/feature";
import type { Marks } from "../protocol";

const firstMove: Feature<Marks> = (ui) => ({
  marks: (pair) => pair,
  note({ cards }, card) {
    const left = cards.filter((each) => each !== ui.picked);
    return {
      hand: left.includes(card) ? `${left.indexOf(card) + 1} of ${left.length}` : undefined,
    };
  },
});
export default firstMove;
