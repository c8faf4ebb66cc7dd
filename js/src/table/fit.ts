/** Choosing an arrangement for the room there is. The styles then scale it to fit exactly. */

import { styleMap } from "lit-html/directives/style-map.js";
import { type Frame, frameOf } from "../core/frame";
import type { Ui } from "../core/ui";
import type { Arrangement } from "../protocol";

/** The widths of a card, in ems. */
const [LARGE_ENOUGH, LARGEST] = [3.6, 10];

/** The arrangement in use, and about how many pixels one unit of it will take. */
export type Fit = { arrangement: Arrangement; scale: number };

/** A sheet shrinks the cards for as long as it is open, but does not rearrange them. */
export function bestFit(ui: Ui): Fit {
  const { arrangements, card } = ui.scenery;
  const scaleIn = ({ stage, em }: Frame, { width, height }: Arrangement): number =>
    Math.min(stage.width / width, stage.height / height, (LARGEST * em) / card[0]);
  const frame = frameOf(ui, null);
  const worth = (each: Arrangement): number => each.merit * scaleIn(frame, each);
  const best = (among: Arrangement[]): Arrangement =>
    among.reduce((one, other) => (worth(other) > worth(one) ? other : one));
  const usual = best(arrangements.filter(({ is_last_resort }) => !is_last_resort));
  const isCramped = scaleIn(frame, usual) * card[0] < LARGE_ENOUGH * frame.em;
  const arrangement = isCramped ? best(arrangements) : usual;
  return { arrangement, scale: scaleIn(frameOf(ui), arrangement) };
}

export function stageSize({ scenery }: Ui, fit: Fit, height: number): unknown {
  return styleMap({
    "--giza-scale": `${fit.scale}px`,
    "--giza-card-width": scenery.card[0],
    "--giza-card-height": scenery.card[1],
    "--giza-table-width": fit.arrangement.width,
    "--giza-table-height": height,
  });
}

export function at(fit: Fit, place: string, more: Record<string, string> = {}): unknown {
  const [x, y] = fit.arrangement.places[place] ?? [0, 0];
  return styleMap({ "--giza-x": x, "--giza-y": y, ...more });
}
