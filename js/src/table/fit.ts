/** Choosing an arrangement for the room there is. The styles then scale it to fit exactly. */

import type { Ui } from "../core/ui";
import type { Arrangement } from "../protocol";

/** The widths of a card, in ems. */
const [LARGE_ENOUGH, LARGEST] = [3.6, 10];
/** An arrangement that reads better is worth cards this much smaller. */
const WORTH_GIVING_UP = 0.95;
const LAST_RESORT_GAIN = 1.15;

/** The arrangement in use, and about how many pixels one unit of it will take. */
export type Fit = { arrangement: Arrangement; scale: number };

export function bestFit({ scenery: { arrangements, card }, frame: { stage, em } }: Ui): Fit {
  const fits = arrangements.map((arrangement) => {
    const { width, height } = arrangement;
    const scale = Math.min(stage.width / width, stage.height / height, (LARGEST * em) / card[0]);
    return { arrangement, scale };
  });
  const usual = fits.filter(({ arrangement }) => !arrangement.is_last_resort);
  const largest = Math.max(...usual.map(({ scale }) => scale));
  const isCramped = largest * card[0] < LARGE_ENOUGH * em;
  const lastResort = isCramped
    ? fits.find(({ scale }) => scale > largest * LAST_RESORT_GAIN)
    : null;
  return lastResort ?? (usual.find(({ scale }) => scale >= largest * WORTH_GIVING_UP) as Fit);
}
