/** Choosing the arrangement whose cards come out largest in the room there is. */

import type { Ui } from "../core/ui";
import type { Arrangement } from "../protocol";

/** The height that a notebook's own bars, the cell's code and our toolbar take from the window. */
const AROUND_TABLE_PX = 352;
const PHONE_PX = 440;
const LARGEST_SCALE = 1.1;
/** A later arrangement must be clearly better, or opening a panel would reshuffle the table. */
const WORTH_CHANGING = 1.12;

/** The arrangement in use, and pixels per unit of it. */
export type Fit = { arrangement: Arrangement; scale: number };

export function bestFit({ scenery: { arrangements }, width }: Ui): Fit {
  // On a phone, cards big enough for a finger matter more than a table that needs no scrolling.
  const onPhone = width < PHONE_PX;
  const room = Math.min(Math.max(window.innerHeight - AROUND_TABLE_PX, 350), 620);
  const height = onPhone ? 560 : room;
  return arrangements
    .slice(onPhone ? -1 : 0)
    .map((arrangement) => ({
      arrangement,
      scale: Math.min(width / arrangement.width, height / arrangement.height, LARGEST_SCALE),
    }))
    .reduce((best, next) => (next.scale > best.scale * WORTH_CHANGING ? next : best));
}
