/** A reason drawn over the table: its lines and tags, and a shelf for cards that are out of sight. */

import { html, svg, type TemplateResult } from "lit-html";
import { styleMap } from "lit-html/directives/style-map.js";
import type { Ui } from "../core/ui";
import type { Arrangement, Pens, SketchView, Stroke } from "../protocol";
import { chip, tableCards } from "./cards";

type Point = [x: number, y: number];

export function sketched(ui: Ui, sketch: SketchView, table: Arrangement): TemplateResult {
  const { pens, card } = ui.scenery;
  const shelf = sketch.shelf ?? [];
  const pitch = Math.min(pens.shelf[0], table.width / shelf.length);
  const corners = new Map(tableCards(ui.view).map(([code, place]) => [code, table.places[place]]));
  shelf.forEach(([code], along) => {
    const middle = table.width / 2 + (along - (shelf.length - 1) / 2) * pitch;
    corners.set(code, [middle - card[0] / 2, table.height]);
  });
  const corner = (code: string): Point => corners.get(code) ?? [0, 0];
  const end = (code: string): Point => {
    const isFree = tableCards(ui.view).some(([each, , state]) => each === code && state === "free");
    const [across, down] = isFree ? pens.on_face : pens.on_strip;
    return [corner(code)[0] + across, corner(code)[1] + down];
  };
  const at = ([x, y]: Point): unknown => styleMap({ "--giza-x": x, "--giza-y": y });
  return html`<div class="giza-sketch" aria-hidden="true" style="--giza-pitch:${pitch}">
    ${shelf.map(([code, where]) => html`<div class="giza-shelved" style=${at(corner(code))}>${chip(ui.scenery, code)}${where}</div>`)}
    <svg viewBox="0 0 ${table.width} ${heightWith(ui, sketch, table)}"
      >${sketch.links.map(([from, tie, to]) => line(end(from), end(to), pens.strokes[tie] as Stroke, pens.bow))}</svg>
    ${sketch.tags.map(([code, tag]) => html`<b class="giza-tag" style=${at(end(code))}>${tag}</b>`)}</div>`;
}

export function heightWith(ui: Ui, sketch: SketchView | undefined, table: Arrangement): number {
  return table.height + (sketch?.shelf ? ui.scenery.pens.shelf[1] : 0);
}

export function legend({ strokes }: Pens, ties: string[]): TemplateResult {
  const entry = (stroke: Stroke): TemplateResult =>
    html`<span><svg viewBox="0 0 72 28">${line([10, 14], [62, 14], stroke, 0)}</svg>${stroke.meaning}</span>`;
  return html`<div class="giza-legend giza-note" aria-hidden="true">${ties.map((tie) => entry(strokes[tie] as Stroke))}</div>`;
}

function line([x1, y1]: Point, [x2, y2]: Point, stroke: Stroke, bow: number): unknown {
  const [across, down] = [(y2 - y1) * bow, (x1 - x2) * bow];
  const [x, y] = [(x1 + x2) / 2 + across, (y1 + y2) / 2 + down];
  const angle = (Math.atan2(y2 - y, x2 - x) * 180) / Math.PI;
  const spots = [`${x1} ${y1}`, `${x - across / 2} ${y - down / 2}`, `${x2} ${y2}`];
  const inked = (ink: string, width: number): unknown =>
    svg`<g stroke=${ink} fill=${ink} stroke-width=${width}>
      <path d="M${x1} ${y1}Q${x} ${y} ${x2} ${y2}" fill="none" stroke-dasharray=${stroke.dashes} />
      ${stroke.marks.map((mark, at) => svg`<path d=${mark} transform="translate(${spots[at]}) rotate(${angle})" />`)}</g>`;
  return [inked("#fff", 9), inked(stroke.ink, 4.5)];
}
